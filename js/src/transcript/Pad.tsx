/** A score sheet's keys: one tap for whatever happened next on the real table, and one to take it back. */
import { useState } from "preact/hooks";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { MoveBox } from "../kit/MoveBox";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { Words } from "../kit/Words";
import type { Pause, TranscriptView } from "../protocol/transcripts.gen";
import { Deciders, Outcomes } from "./Keys";

export function Pad({ transcript }: { transcript: TranscriptView }) {
  const session = useSession();
  const { view, phone, pane, sheet } = session;
  const { deciders, palette, pause, latest, may_undo, away, unnamed } = transcript;
  const [text, setText] = useState("");
  // What someone has asked to see on a phone needs the keys' room.
  const folded = phone && session.size.upright && (pane !== null || (sheet !== null && sheet !== "none"));
  const uncover = () => session.set({ sheet: session.sheet === "entries" || phone ? null : session.sheet, pane: null });
  return (
    <section class="tw-pad" aria-label={t("Score sheet")}>
      {!folded && (
        <>
          {pause && !away && <Paused pause={pause} />}
          <div class="tw-pad-keys tw-scrolls" key={palette?.columns || view.at}>
            {away && (
              <Control action="latest" kind="tw-primary" onClick={() => session.act({ type: "entry", do: "latest" })}>
                {t("Back to the latest move")}
              </Control>
            )}
            {unnamed && !palette && !away && (
              <Control action="name" onClick={() => session.act({ type: "entry", do: "name" })}>
                {t("Name the face-down pieces")}
              </Control>
            )}
            <Deciders deciders={deciders} />
            {palette && <Outcomes palette={palette} typed={text} onEntered={() => setText("")} />}
          </div>
        </>
      )}
      <div class="tw-pad-bar">
        <Control
          action="undo"
          kind={classes(!may_undo && "tw-spent")}
          repeats
          onClick={() => session.act({ type: "entry", do: "undo" })}
        >
          {t("Undo")}
        </Control>
        <button
          type="button"
          class="tw-button tw-quiet tw-latest"
          data-action="entries"
          title={t("See and correct the entries")}
          aria-expanded={sheet === "entries"}
          onClick={() => (sheet === "entries" ? uncover() : session.set({ sheet: "entries", notice: null }))}
        >
          <Icon name="edit" />
          <span class="tw-clamped">{latest.length ? <Words spans={latest} /> : t("Entries")}</span>
        </button>
        {folded ? (
          <Control action="keys" kind="tw-primary" onClick={uncover}>
            {t("Go on")}
          </Control>
        ) : (
          <MoveBox
            dir="auto"
            aria-label={t("Type a move, or what came")}
            placeholder={t("Type")}
            text={text}
            onText={setText}
            onEnter={() =>
              text.trim() && session.act({ type: "entry", do: "type", text }, undefined, () => setText(""))
            }
          />
        )}
      </div>
    </section>
  );
}

function Paused({ pause: { text, misfit, entry, changing, removable } }: { pause: Pause }) {
  const session = useSession();
  const correct = (how: "change" | "insert" | "remove", words: string) => (
    <Control key={how} action={`${how}-entry`} onClick={() => session.act({ type: "entry", do: how, entry })}>
      {words}
    </Control>
  );
  return (
    <div class={classes("tw-pause", misfit && "tw-misfit")} role={misfit ? "alert" : "status"}>
      <p class="tw-scrolls">
        <Words spans={text} />
      </p>
      <div class="tw-row">
        {removable && correct("remove", t("Take out"))}
        {removable && (changing ? correct("insert", t("Put in before")) : correct("change", t("Change")))}
        {!misfit && (
          <Control action="keep-entry" onClick={() => session.act({ type: "entry", do: "resume" })}>
            {t("Cancel")}
          </Control>
        )}
      </div>
    </div>
  );
}
