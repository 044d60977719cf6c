/** What a game's board gives the shell. */
import type { ComponentChild, ComponentType } from "preact";
import type { EditorArt } from "../editor/art";
import type { GameEvent } from "../protocol/views.gen";

export interface Flight {
  face: ComponentChild;
  /** A `data-place`, or several to try in turn. */
  from: string | string[];
  to: string | string[];
  /** The destination is this very piece, so it stays hidden until the flight arrives. */
  lands?: boolean;
}

/** How a game shows, one at a time, the steps that nobody chooses. */
export interface Steps<BoardData = unknown> {
  automatic(event: GameEvent): boolean;
  /** The picture after one more event of a move, on the way to the `final` one. It offers no move. */
  after(board: BoardData, event: GameEvent, final: BoardData): BoardData;
}

export interface Board {
  /** The icon beside the game's title. */
  emblem: string;
  /** SVG symbols whose ids start with "tw-". */
  icons: string;
  Board: ComponentType;
  Mat: ComponentType<{ seat: number; near: boolean }>;
  /** `run` is every event of the same move, this one included. */
  flights(event: GameEvent, run: GameEvent[]): Flight[];
  /** The face of an entry in the card reference. */
  Card?: ComponentType<{ id: string }>;
  steps?: Steps;
  editor?: EditorArt;
}
