/** What a game's board gives the shell. */
import type { ComponentChild, ComponentType } from "preact";
import type { EditorArt } from "../editor/art";
import type { GameEvent, View } from "../protocol/views.gen";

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

/** A part of a board that the shell places, and that takes its size from the box which it is given. */
export interface Region {
  id: string;
  /** One short word, for its button on a phone. */
  name: string;
  icon: string;
  /** The least that it needs at a phone's width, in units. */
  height: number;
  View: ComponentType;
}

export interface Arrangement {
  regions: Region[];
  /**
   * Where the present decision is made, the chief place first. Each is a region's id, or "holdings" or "rivals" for what
   * lies on the nearest mat or on the others. The hand is always in sight.
   */
  needs: string[];
  /** For a laptop: a CSS `grid-template` whose areas are regions, and "mat" for the nearest mat. */
  plan: string;
}

/** The deciding player's mat with the hand, a rival's in two lines, or all that anyone has. */
export type MatForm = "near" | "brief" | "whole";

export interface Board {
  /** The icon beside the game's title. */
  emblem: string;
  /** SVG symbols whose ids start with "tw-". */
  icons: string;
  /** It sets the board's colours. */
  class: string;
  /** What the board has whichever regions are on show, such as its backdrop. */
  Scene?: ComponentType;
  arrange(view: View): Arrangement;
  Mat: ComponentType<{ seat: number; form: MatForm }>;
  /** `run` is every event of the same move, this one included. */
  flights(event: GameEvent, run: GameEvent[]): Flight[];
  /** The face of an entry in the card reference. */
  Card?: ComponentType<{ id: string }>;
  steps?: Steps;
  editor?: EditorArt;
}
