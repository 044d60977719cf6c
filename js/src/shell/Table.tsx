import icons from "../../../tablewidgets/drawing/picture/icons.svg";
import { Editor } from "../editor/Editor";
import { useSession } from "../kit/context";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { Sample } from "../panels/Sample";
import { Book, BookOverTheBoard } from "../teaching/Book";
import { Coach, Narrator, TaskStrip } from "../teaching/Coach";
import { HandIn } from "../teaching/HandIn";
import { Shelf } from "../teaching/Shelf";
import { Entries } from "../transcript/Entries";
import { Pad } from "../transcript/Pad";
import { Room } from "../transcript/Room";
import { Announcer } from "./Announcer";
import { Chooser } from "./Chooser";
import { Differences } from "./Differences";
import { FileWarning } from "./FileBar";
import { FinalScore } from "./FinalScore";
import { Foot } from "./Foot";
import { Header } from "./Header";
import { claimKeys, onKey } from "./keys";
import { besideARecap } from "./layout";
import { Menu } from "./Menu";
import { PaneBar } from "./PaneBar";
import { Excerpt, Planned, Regions } from "./Play";
import { Comment, Prompt } from "./Prompt";
import { onShow, type Shown, withChosen } from "./panes";
import { Recap } from "./Recap";
import { Side, Warnings } from "./Side";
import type { Session } from "./session";
import { Timeline } from "./Timeline";
import { ToCopy } from "./ToCopy";

export function Table() {
  const session = useSession();
  const { view, fixed, board, size } = session;
  // These two are long, so a phone gives them all that it has.
  const long = session.phone && longSheetOf(session);
  if (view.excerpt?.still) {
    return (
      <div class="tw-table tw-excerpt" data-board={fixed.game} inert>
        <Excerpt />
        <div class="tw-marks" aria-hidden="true" />
      </div>
    );
  }
  return (
    <section
      class={classes(
        "tw-table",
        view.excerpt ? "tw-excerpt" : `tw-${size.layout}`,
        size.upright && "tw-upright",
        session.telling && !long && "tw-telling",
        session.explaining && "tw-explaining",
        session.panels.sample && "tw-sampling",
        view.transcript && !view.editor && !long && "tw-transcribing",
        view.editor ? "tw-editing" : (view.reading || long) && "tw-undivided",
      )}
      style={view.excerpt ? undefined : { "--tw-unit": `${size.unit}px`, blockSize: `${size.height}px` }}
      data-layout={view.excerpt ? undefined : size.layout}
      data-fills={size.fills || undefined}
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
      {view.reading ? (
        <div class="tw-body">
          <Book />
        </div>
      ) : view.editor ? (
        <Editor art={board.editor} />
      ) : long ? (
        <div class="tw-body">{long}</div>
      ) : (
        <>
          <Announcer />
          {view.lesson && <Narrator lesson={view.lesson} />}
          {view.lesson && session.telling ? (
            <Coach lesson={view.lesson} />
          ) : session.panels.sample ? (
            <Sample />
          ) : (
            <Prompt />
          )}
          {view.excerpt ? <Example /> : <Game />}
          <Chooser />
          <div class="tw-marks" aria-hidden="true" />
        </>
      )}
      {session.toCopy && <ToCopy file={session.toCopy} />}
      <div class="tw-sky" aria-hidden="true" />
    </section>
  );
}

function Example() {
  return (
    <>
      <Excerpt />
      <Foot />
    </>
  );
}

/** All beneath the prompt. */
function Game() {
  const session = useSession();
  const { view, board, phone, file, telling, size } = session;
  const arranged = board.arrange(view);
  const { needs } = arranged;
  const turned = phone
    ? session.pointing.turned(arranged, view.moves.length > 0 && !telling)
    : withChosen(arranged, session.pane);
  const shown = onShow(turned, session.pane, (view.lesson && !telling && besideARecap(size)) || size);
  const sheet = sheetOf(session, shown);
  const side = <Side side={shown.side} needs={needs} />;
  if (!phone) {
    return (
      <>
        <Recap />
        {sheet ? <div class="tw-main">{sheet}</div> : <Planned {...turned} regions={shown.regions} />}
        {side}
      </>
    );
  }
  const onTheBoard = !sheet && !shown.side;
  const { transcript } = view;
  // What takes the guide's place is taller, and the board must not pay for that.
  const crowded = session.notice || session.asking || session.panels.hintAt === view.at;
  const stepping =
    onTheBoard && !view.replay && !session.panels.sample && view.ply < view.last_ply && session.allows("timeline");
  return (
    <>
      <div class="tw-strip">
        <Warnings />
        {file && shown.side !== "tabs" && <FileWarning file={file} />}
        {stepping && <Timeline />}
        {view.lesson ? (
          !telling && (
            <>
              <TaskStrip lesson={view.lesson} />
              {besideARecap(size) && <Recap />}
            </>
          )
        ) : view.comment ? (
          <Comment />
        ) : (
          !(stepping || crowded || transcript) && <Recap />
        )}
      </div>
      {sheet ? (
        <div class="tw-main">{sheet}</div>
      ) : transcript && !(shown.side && session.pane) ? (
        <Room regions={shown.regions} needs={needs} insists={transcript.on_board || session.pane !== null} />
      ) : shown.side ? (
        side
      ) : (
        <Regions regions={shown.regions} needs={needs} />
      )}
      {transcript ? <Pad transcript={transcript} /> : onTheBoard && <board.Mat seat={view.near} form="near" />}
      {!(telling && size.upright) && (
        <PaneBar
          arranged={arranged}
          shown={sheet || (transcript && !session.pane) ? { regions: [], side: null } : shown}
        />
      )}
    </>
  );
}

/** What takes the board's place. */
function sheetOf(session: Session, shown: Shown) {
  const { sheet, view, phone } = session;
  if (sheet === "menu") return <Menu />;
  if (sheet === "variant") return <Differences />;
  if (sheet === "hand-in") return <HandIn />;
  if (sheet === "entries" && view.transcript) return <Entries />;
  return longSheetOf(session) || (view.winners !== null && sheet === null && !(phone && shown.side) && <FinalScore />);
}

function longSheetOf({ sheet, view }: Session) {
  if (sheet === "rules") return <BookOverTheBoard />;
  return sheet === "lessons" && view.lesson && <Shelf lesson={view.lesson} />;
}
