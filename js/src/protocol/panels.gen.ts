// Made from tablewidgets/presenter/protocol/panels.py by `python -m scripts.typescript`. Do not edit.
import type { Span } from "./text.gen";

export interface WordedRun {
  ply: number;
  seat: number;
  label: Span[];
  heading?: Span[];
  drawn?: Span[][];
  comment?: string;
}

export interface RunPlace {
  key: number;
  current?: true;
  /** What was played in its place. */
  lines?: ((ListedRun | MoreRuns)[])[];
}

/** A run in the move list. */
export interface ListedRun extends WordedRun, RunPlace {
}

/** The line goes on beyond the window, and this is the way there. */
export interface MoreRuns {
  key: number;
  more: true;
}

export interface MoveListing {
  /** The ply that the window begins after. */
  start: number;
  items: (ListedRun | MoreRuns)[];
  /** The key of the move at the cursor. */
  cursor: number;
  /** The cursor is off the main line. */
  aside: boolean;
  /** The move at the cursor drew something. */
  drew: boolean;
}

export interface LegalMove {
  move: string;
  label: Span[];
}

export interface Chance {
  outcome: string;
  label: Span[];
  odds: [number, number];
}

export interface PileOdds {
  pile: string;
  chances: Chance[];
}

export interface SeenDraw extends PileOdds {
  outcome: string | null;
  label: Span[] | null;
}

export interface MemoryRow {
  label: Span[];
  /** None where they would show a hand on a shared screen. */
  items: Span[][] | null;
}

/** There is none of the legal moves where they could give away a secret. */
export type Inspection = LegalMove[] | PileOdds[] | SeenDraw[] | MemoryRow[] | null;

export interface Hint {
  /** Those still to play. */
  steps: string[];
  label: Span[];
  win: number;
  margin: number;
  /** None where the search has no estimate of it. */
  score: number | null;
}

export interface Advice {
  rows: Hint[];
  playouts?: number;
  more?: boolean;
  /** Why there are no rows. */
  why?: Span[];
  /** Without rows: each seat's win chance, as far as the viewpoint can tell. */
  chances?: number[];
}

export interface Mistake {
  /** The point of the graph just before it. */
  point: number;
  seat: number;
  /** What the seat had to do. */
  duty: Span[];
  played: Span[];
  better: Span[];
  steps: string[];
  cost: number;
  margin: number;
}

export interface Findings {
  plies: number[];
  /** By seat, then by point, as `luck` is. */
  wins: number[][];
  luck: number[][];
  /** Each is a point, a seat and a cost. */
  costs: [number, number, number][];
  mistakes: Mistake[];
}

export interface ReviewUnderWay {
  share: number;
  more: true;
}

export type Review = Findings | ReviewUnderWay;
