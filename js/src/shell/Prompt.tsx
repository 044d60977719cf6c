/** Who decides what, and the buttons for it. */

import { Clamped } from "../kit/Clamped";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon, SeatMark } from "../kit/Icon";
import { plays } from "../kit/Piece";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { Words } from "../kit/Words";
import { Asked } from "../teaching/Asked";
import { HelpLine, hasHelp } from "../teaching/Coach";
import { Verdict } from "../teaching/Verdict";
import { AfterTheGame, Resume } from "./buttons";
import { Guide } from "./Guide";
import { Timeline } from "./Timeline";

export function Prompt() {
  const { view, playback, notice, asking, silent, explaining, judged, phone, panels } = useSession();
  const { lesson } = view;
  // A score sheet's keys need the room, and say enough.
  const terse = phone && view.transcript && !view.transcript.on_board && panels.hintAt !== view.at && !panels.mistake;
  const alerted = notice || asking || typeof view.take_back?.asker === "number" || silent || explaining || playback;
  const seat = playback ? (view.log.at(-1)?.seat ?? null) : (view.to_move ?? view.winners?.[0] ?? 0);
  return (
    <div class={classes("tw-asking", seat === null ? "tw-nobody" : `tw-seat-${seat}`)}>
      {view.replay && (
        <div class="tw-foot">
          <Timeline />
        </div>
      )}
      {lesson && judged ? (
        <Verdict lesson={lesson} />
      ) : (
        <div class="tw-prompt">
          {view.winners ? <Icon name="crown" /> : seat === null ? <Icon name="play" /> : <SeatMark seat={seat} />}
          <p aria-live="polite">
            <Words spans={view.prompt.question} />
          </p>
          <div class="tw-answers">
            <Resume />
            {lesson?.question ? (
              <Asked key={view.sitting} question={lesson.question} />
            ) : view.moves.length ? (
              <Answers />
            ) : (
              !playback && (!view.transcript || (view.winners && !view.transcript.palette)) && <Waiting />
            )}
          </div>
        </div>
      )}
      {phone && lesson && hasHelp(lesson) && !alerted ? (
        <HelpLine lesson={lesson} />
      ) : (
        (alerted || !(judged || view.excerpt || terse)) && <Guide />
      )}
      {view.excerpt && <Comment />}
    </div>
  );
}

export function Comment() {
  const { view, phone } = useSession();
  if (!view.comment) return null;
  return (
    <p class="tw-comment tw-scrolls" dir={view.excerpt ? undefined : "auto"}>
      {phone ? <Clamped key={view.at}>{view.comment}</Clamped> : view.comment}
    </p>
  );
}

function Answers() {
  const session = useSession();
  const { prompt, draft, may_reveal, may_hide, at, transcript } = session.view;
  const hint = () => {
    if (transcript?.mine) {
      session.act({ type: "entry", do: "skip", decider: transcript.mine }, undefined, () => {
        session.panels.hintAt = session.view.at;
      });
    } else {
      session.notice = null;
      session.show({ hintAt: session.panels.hintAt === at ? null : at });
    }
  };
  return (
    <>
      {session.allows("hints") && !session.view.lesson && transcript?.mine !== null && (
        <Control action="hint" kind="tw-quiet" onClick={hint}>
          <Icon name="hint" />
          <span class={session.phone || session.size.upright ? "tw-spoken" : undefined}>{t("Hint")}</span>
        </Control>
      )}
      <Takings />
      {may_hide && <Hide kind="tw-quiet" />}
      {may_reveal && (
        <Control action="peek" kind="tw-quiet" onClick={() => session.act({ type: "reveal" })}>
          <Icon name="eye" />
          {t("See my hand")}
        </Control>
      )}
      {prompt.suggestion && (
        <Control action="suggest" kind="tw-quiet" onClick={() => session.act({ type: "suggest" })}>
          <Icon name="check" />
          <Words spans={prompt.suggestion} />
        </Control>
      )}
      {draft.length > 0 && (
        <Control action="cancel" onClick={() => session.act({ type: "cancel" })}>
          {t("Cancel")}
        </Control>
      )}
      {prompt.buttons.map(({ move, label, primary, icons }) => (
        <button
          key={move}
          type="button"
          class={classes("tw-button", primary && "tw-primary")}
          {...plays(session, move)}
        >
          {icons.length > 0 && (
            <span class="tw-pictured">
              {icons.map((name) => (
                <Icon name={name} />
              ))}
            </span>
          )}
          <span class={icons.length ? "tw-spoken" : undefined}>
            <Words spans={label} />
          </span>
        </button>
      ))}
    </>
  );
}

function Hide({ kind }: { kind: string }) {
  const session = useSession();
  return (
    <Control action="hide" kind={kind} onClick={() => session.act({ type: "hide" })}>
      <Icon name="cards" />
      {t("Hide my hand")}
    </Control>
  );
}

function Takings() {
  const session = useSession();
  const { taker, players } = session.view;
  if (taker === null) return null;
  return (
    <Control action="takings" kind="tw-quiet" onClick={() => session.act({ type: "takings" })}>
      <SeatMark seat={taker} />
      {t("{name}: see what you took", { name: players[taker]?.name ?? "" })}
    </Control>
  );
}

/** The way on, when nobody at this table can play. */
function Waiting() {
  const session = useSession();
  const { to_move, players, may_reveal, may_hide, bot_due } = session.view;
  if (to_move === null) {
    return (
      <>
        <AfterTheGame />
        {session.allows("menu") && (
          <Control action="again" kind="tw-primary" onClick={() => session.set({ sheet: "menu" })}>
            {t("New game")}
          </Control>
        )}
      </>
    );
  }
  if (session.view.replay || session.view.counts) return null;
  const { name = "", bot = null } = players[to_move] ?? {};
  if (may_hide) return <Hide kind="tw-primary" />;
  if (may_reveal) {
    return (
      <>
        <Takings />
        <Control action="reveal" kind="tw-primary" onClick={() => session.act({ type: "reveal" })}>
          <Icon name="eye" />
          {t("Show {name}’s hand", { name })}
        </Control>
      </>
    );
  }
  if (session.view.hosted) return <Latest />;
  if (!bot) {
    return (
      (session.allows("viewpoint") || session.allows("all")) && (
        <Control action="take-seat" onClick={() => session.act({ type: "viewpoint", viewpoint: to_move })}>
          {t("Look as {name}", { name })}
        </Control>
      )
    );
  }
  if (bot_due) return <Takings />;
  return (
    <>
      <Control action="release" onClick={() => session.act({ type: "release" })}>
        {t("Let it play")}
      </Control>
      <Latest />
    </>
  );
}

function Latest() {
  const session = useSession();
  if (session.view.ply === session.view.last_ply || !session.allows("timeline")) return null;
  return (
    <Control action="latest" onClick={() => session.act({ type: "step", to: "last" })}>
      {t("Back to the latest move")}
    </Control>
  );
}
