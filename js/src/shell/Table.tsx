import { Editor } from "../editor/Editor";
import type { Board } from "../kit/board";
import { useSession } from "../kit/context";
import icons from "../kit/icons.svg";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { Chooser } from "./Chooser";
import { FinalScore } from "./FinalScore";
import { Header } from "./Header";
import { Menu } from "./Menu";
import { Panel } from "./Panel";
import { Prompt } from "./Prompt";
import type { Session } from "./session";
import { Timeline } from "./Timeline";

export function Table({ board }: { board?: Board }) {
  const session = useSession();
  const { view, fixed, sheet } = session;
  if (!board) return <p>{t("{title} has no board to draw.", { title: fixed.title })}</p>;
  const seats = view.players.length;
  const rivals = view.players.slice(1).map((_, index) => (view.near + 1 + index) % seats);
  const over = view.winners !== null;
  return (
    <section
      class="tw-table"
      aria-label={fixed.title}
      tabIndex={-1}
      data-tw-game={fixed.game}
      data-ply={view.ply}
      data-over={String(over)}
      data-busy={String(session.busy)}
      data-lm-suppress-shortcuts="true"
      onKeyDown={(event) => onKey(session, event)}
      onClick={(event) => {
        const inside = (event.target as Element).closest("[aria-haspopup], .tw-chooser");
        if (session.chooser && !inside) session.set({ chooser: null });
      }}
    >
      {/* The markup is our own icon files, never anyone's text. */}
      <div class="tw-sprites" dangerouslySetInnerHTML={{ __html: icons + board.icons }} />
      <Header emblem={board.emblem} />
      {view.editor ? (
        <Editor art={board.editor} />
      ) : (
        <>
          <Prompt />
          {sheet === "menu" ? <Menu /> : over && sheet === null ? <FinalScore /> : <board.Board />}
          <div class={classes("tw-dock", session.desk.roomy ? "tw-roomy" : seats > 3 && "tw-crowded")}>
            <board.Mat seat={view.near} near />
            <div class="tw-rivals">
              {rivals.map((seat) => (
                <board.Mat key={seat} seat={seat} near={false} />
              ))}
            </div>
            <Panel />
          </div>
          <Timeline />
          <div class="tw-marks" aria-hidden="true" />
          <Chooser />
        </>
      )}
      <div class="tw-sky" aria-hidden="true" />
    </section>
  );
}

function onKey(session: Session, event: KeyboardEvent): void {
  // The notebook would take the arrows and letters as commands.
  event.stopPropagation();
  if (session.view.editor) return;
  if (event.key === "Escape") {
    if (session.chooser || session.sheet === "menu") session.set({ chooser: null, sheet: null });
    else if (session.playback) session.skipSteps();
    else if (session.view.draft.length) session.act({ type: "cancel" });
  } else if (!(event.target as Element).matches("input:not([type=range]), select, textarea")) {
    const to = event.key === "ArrowLeft" ? "back" : event.key === "ArrowRight" ? "forward" : null;
    if (to) {
      event.preventDefault();
      if (to === "forward" && session.playback) session.playback.next();
      else session.act({ type: "step", to });
    }
  }
}
