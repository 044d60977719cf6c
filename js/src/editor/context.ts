import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useSession } from "../kit/context";
import type { EditorPart, EditorView } from "../protocol/editor.gen";
import type { EditIntent } from "../protocol/intents.gen";
import type { Span } from "../protocol/text.gen";
import type { EditorArt } from "./art";

type Untyped<T> = T extends unknown ? Omit<T, "type"> : never;

/** What a click on a map does: one of these, or it paints a piece. */
export type Tool = "move" | "turn" | "erase" | { piece: string };

/** The pile whose palette is open, and its element. */
export interface OpenTray {
  part: string;
  opener: HTMLElement;
  /** The face-down piece that the palette is to name. Without one, it adds pieces. */
  naming?: { piece: string; index: number };
}

/** What only the page knows. */
export interface Hands {
  tray: OpenTray | null;
  /** Whether a click on a piece in a pile turns it over, instead of removing it. */
  flipping: boolean;
  tool: Tool;
  /** The cell whose piece waits to be put down. */
  lifted: string | null;
  /** What a phone shows, once someone has chosen. */
  pane: string | null;
  /** Whether the position's history is on show. */
  unfolded: boolean;
}

export const EditorContext = createContext<(Hands & { art: EditorArt; set(changes: Partial<Hands>): void }) | null>(
  null,
);

export function useEditor() {
  const session = useSession();
  const own = useContext(EditorContext);
  const { view, fixed } = session;
  if (!own || !view.editor || !fixed.editor) throw new Error("This part must be drawn inside the editor.");
  const editor: EditorView = view.editor;
  const { pieces, palettes } = fixed.editor;
  const word = (span: Span) =>
    typeof span === "string" ? span : "seat" in span ? view.players[span.seat]?.name : span.text;
  const regions = own.art.regions(Object.values(editor.parts));
  return {
    ...own,
    regions,
    pane: own.pane ?? regions[0]?.id ?? "players",
    editor,
    pieces,
    palettes,
    players: view.players,
    edit: (edit: Untyped<EditIntent>) => session.act({ type: "edit", ...edit }),
    part: <K extends EditorPart["kind"]>(id: string) => editor.parts[id] as Extract<EditorPart, { kind: K }>,
    ids: (wanted: (part: EditorPart) => boolean) =>
      Object.keys(editor.parts).filter((id) => wanted(editor.parts[id] as EditorPart)),
    nameOf: (piece: string) => pieces[piece]?.label.map(word).join("") ?? piece,
    about: (piece: string) => pieces[piece]?.about ?? "",
    /** None for a piece without end. */
    left: (piece: string) => editor.left[piece] ?? pieces[piece]?.copies ?? null,
    overused: (piece: string) => (editor.left[piece] ?? 0) < 0,
    atFault: (id: string) => editor.faults.some((fault) => fault.part === id),
  };
}
