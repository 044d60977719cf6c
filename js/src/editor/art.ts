/** What a game's board may give the editor, so that it looks like the game. */
import type { ComponentType } from "preact";
import type { PieceMark } from "../protocol/editor.gen";

export interface FaceProps {
  piece: string;
  /** On a mat, or wherever else there is little room. */
  small?: boolean;
  /** On a palette or a map. */
  spare?: boolean;
  /** The pile that it lies in, and where. */
  at?: { part: string; index: number };
  /** The keys of its mark, or its heading on a map. */
  state?: PieceMark["keys"];
}

export interface EditorArt {
  Face: ComponentType<FaceProps>;
  /** The scenery, with each part whose area is "board" in its place. */
  Board: ComponentType;
}
