import icons from "../../../tablewidgets/drawing/picture/icons.svg";
import { Editor } from "../editor/Editor";
import type { Board } from "../kit/board";
import { useSession } from "../kit/context";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { Book } from "../teaching/Book";
import { Story } from "../teaching/Coach";
import { Shelf } from "../teaching/Shelf";
import { Announcer } from "./Announcer";
import { Chooser } from "./Chooser";
import { FileBar } from "./FileBar";
import { FinalScore } from "./FinalScore";
import { Foot } from "./Foot";
import { Header } from "./Header";
import { claimKeys, onKey } from "./keys";
import { Menu } from "./Menu";
import { Panel } from "./Panel";
import { Prompt } from "./Prompt";
import { ToCopy } from "./ToCopy";

export function Table() {
  const session = useSession();
  const { view, fixed, board } = session;
  if (view.excerpt?.still) {
    return (
      <div class="tw-table tw-excerpt" data-board={fixed.game} inert>
        <Play board={board} />
      </div>
    );
  }
  return (
    <section
      class={classes("tw-table", view.excerpt && "tw-excerpt", session.explaining && "tw-explaining")}
      aria-label={view.excerpt ? t("Example") : view.lesson?.title || fixed.title}
      tabIndex={-1}
      lang={fixed.lang}
      dir={fixed.rtl ? "rtl" : "ltr"}
      data-board={fixed.game}
      data-tw-game={fixed.game}
      data-ply={view.ply}
      data-over={String(view.winners !== null)}
      data-lesson={view.lesson?.state}
      data-lesson-id={view.lesson?.id}
      data-lesson-home={view.lesson?.home}
      data-done={view.lesson && String(view.lesson.passed.every(Boolean))}
      data-lm-suppress-shortcuts="true"
      onFocusIn={claimKeys}
      onKeyDown={(event) => onKey(session, event)}
      onClickCapture={(event) => {
        const target = event.target as Element;
        if (!session.explaining || !target.closest(".tw-board, .tw-mat") || target.closest(".tw-panel")) return;
        event.stopPropagation();
        session.explain(target);
      }}
      onClick={(event) => {
        const inside = (event.target as Element).closest("[aria-haspopup], .tw-chooser");
        if (session.chooser && !inside) session.set({ chooser: null });
      }}
    >
      {/* The markup is our own icon files, never anyone's text. */}
      {!view.excerpt && <div class="tw-sprites" dangerouslySetInnerHTML={{ __html: icons + board.icons }} />}
      {!view.excerpt && <Header emblem={board.emblem} />}
      {view.lesson && session.sheet === "lessons" && <Shelf lesson={view.lesson} />}
      {view.unsaved && (
        <p class="tw-unsaved tw-warning" role="alert">
          {view.unsaved}
        </p>
      )}
      {view.reading ? (
        <Book />
      ) : view.editor ? (
        <Editor art={board.editor} />
      ) : (
        <>
          <Announcer />
          {view.lesson && <Story lesson={view.lesson} />}
          <Prompt />
          <Play board={board} />
          {!view.replay && <Foot />}
          <Chooser />
        </>
      )}
      {session.file && !view.reading && <FileBar file={session.file} />}
      {session.toCopy && <ToCopy file={session.toCopy} />}
      <div class="tw-sky" aria-hidden="true" />
    </section>
  );
}

/** The board, the mats and the tabs. An excerpt has only the parts that it is about. */
function Play({ board }: { board: Board }) {
  const session = useSession();
  const { view, sheet, panels } = session;
  const seats = view.players.length;
  const shown = (seat: number) => session.shows(`mat-${seat}`);
  const rivals = view.players.slice(1).map((_, index) => (view.near + 1 + index) % seats);
  const hasBoard = view.excerpt?.only?.some((place) => !place.startsWith("mat-")) ?? true;
  const hasPanel = session.tabs.length > 0;
  const scored = view.winners !== null && sheet === null;
  return (
    <>
      {sheet === "menu" ? <Menu /> : scored ? <FinalScore /> : hasBoard && <board.Board />}
      {[view.near, ...rivals].some(shown) && (
        <div
          class={classes(
            "tw-dock",
            !hasPanel ? "tw-bare" : panels.roomy ? "tw-roomy" : seats > 3 && "tw-crowded",
            hasPanel && panels.tab === "rules" && "tw-studious",
          )}
        >
          {shown(view.near) && <board.Mat seat={view.near} near />}
          {rivals.some(shown) && (
            <div class="tw-rivals">
              {rivals.filter(shown).map((seat) => (
                <board.Mat key={seat} seat={seat} near={false} />
              ))}
            </div>
          )}
          {hasPanel && <Panel />}
        </div>
      )}
      <div class="tw-marks" aria-hidden="true" />
    </>
  );
}
