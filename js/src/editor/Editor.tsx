/** The position editor, in place of the prompt, the board and the dock. Python holds the position and finds its faults. */
import "./editor.css";
import { useState } from "preact/hooks";
import { useSession } from "../kit/context";
import { t } from "../kit/text";
import type { EditorArt } from "./art";
import { EditorContext, type Hands, useEditor } from "./context";
import { Exits } from "./Exits";
import icons from "./icons.svg";
import { Mats } from "./Mats";
import { Outcome } from "./Outcome";
import { Parts } from "./Parts";
import { Tray } from "./Tray";

const PLAIN: EditorArt = {
  Face: ({ piece }) => <span class="tw-chip">{useEditor().nameOf(piece)}</span>,
  Board: () => (
    <div class="tw-board">
      <Parts area="board" />
    </div>
  ),
};

export function Editor({ art = PLAIN }: { art?: EditorArt }) {
  const session = useSession();
  const [hands, setHands] = useState<Hands>({ tray: null, tool: "move", lifted: null });
  const set = (changes: Partial<Hands>) => setHands((now) => ({ ...now, ...changes }));
  const { tray } = hands;
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") {
      tray?.opener.focus({ preventScroll: true });
      set({ tray: null, lifted: null });
    } else if (event.key === "z" && (event.ctrlKey || event.metaKey) && !(event.target as Element).matches("input")) {
      event.preventDefault();
      session.act({ type: "edit", do: "undo" });
    }
  };
  const onClick = (event: MouseEvent) => {
    const inside = event.composedPath().some((at) => at instanceof Element && at.matches(".tw-ed-tray, .tw-ed-pile"));
    if (tray && !inside) set({ tray: null });
  };
  return (
    <EditorContext.Provider value={{ ...hands, art, set }}>
      <section class="tw-editor" aria-label={t("Position editor")} onKeyDown={onKeyDown} onClick={onClick}>
        {/* The markup is our own icon file, never anyone's text. */}
        <div class="tw-sprites" dangerouslySetInnerHTML={{ __html: icons }} />
        <Exits />
        <Turn />
        <art.Board />
        <Mats />
        <div class="tw-ed-aside">
          <Parts area="aside" />
        </div>
        <Outcome />
        {tray && session.view.editor?.parts[tray.part] && <Tray key={tray.part} {...tray} />}
      </section>
    </EditorContext.Provider>
  );
}

function Turn() {
  const { editor, edit } = useEditor();
  return (
    <div class="tw-ed-turn">
      <Parts area="turn" />
      {editor.under_way && (
        <button
          type="button"
          class="tw-button tw-end"
          data-action="restart"
          title={t("This position is in the middle of a turn. Drop what has been picked or used in it so far.")}
          onClick={() => edit({ do: "restart" })}
        >
          {t("Start the turn afresh")}
        </button>
      )}
    </div>
  );
}
