/** What a game's board may give the editor, so that it looks like the game. */
import type { ComponentType } from "preact";
import type { EditorPart, PieceMark } from "../protocol/editor.gen";

export interface FaceProps {
  piece: string;
  /** On a mat, or wherever else there is little room. */
  small?: boolean;
  /** On a palette or a map. */
  spare?: boolean;
  /** The palette of its pile, which tells what kind of piece a face-down one is. */
  palette?: string;
  /** The pile that it lies in, and where. */
  at?: { part: string; index: number };
  /** The keys of its mark, or its heading on a map. */
  state?: PieceMark["keys"];
}

/** A piece of the board: a pane on a phone. On a laptop the game's styles place it, by its `data-area`. */
export interface EditorRegion {
  id: string;
  /** One short word. */
  name: string;
  icon: string;
  /** It matches the ids of the parts that lie here. */
  parts: RegExp;
  View: ComponentType;
  /** What must stay at hand while the region is on show, such as a map's brushes. */
  Palette?: ComponentType;
  /** On a laptop it lies with the mats. */
  beside?: boolean;
}

export interface EditorArt {
  Face: ComponentType<FaceProps>;
  /** The icon behind the board. */
  scene?: string;
  /** At most three, which hold every part whose area is "board". */
  regions(parts: EditorPart[]): EditorRegion[];
}
