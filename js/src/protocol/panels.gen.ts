// Made from tablewidgets/presenter/protocol/panels.py by `python -m scripts.typescript`. Do not edit.
import type { Span } from "./text.gen";
import type { GameView } from "./views.gen";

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
  /** If the review calls it a mistake. */
  cost?: number;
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
  /** It is 1 for all that cannot be told apart from the best. */
  rank: number;
  win: number;
  /** It is 0 for an exact figure, and only then. */
  margin: number;
  /** None where the search has no estimate of it. */
  score: number | null;
  cost: number;
  cost_margin: number;
  played: boolean;
  /** Empty until it has been worked out. */
  why: Span[];
  has_line: boolean;
}

export interface Advice {
  rows: Hint[];
  playouts?: number;
  more?: boolean;
  /** The legal steps that begin none of the rows. */
  others?: LegalMove[];
  /** Why there are no rows. */
  why?: Span[];
  /** Without rows: each seat's win chance and its margin, as far as the viewpoint can tell. */
  chances?: [number, number][];
}

/** The table after one run of a move's likely continuation. */
export interface Scene {
  view: GameView;
  /** From 1, which is the move itself. */
  step: number;
  count: number;
  seat: number;
  label: Span[];
  /** Whether this run made a draw, which is only a sample. */
  drew: boolean;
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
  why: Span[];
}

export interface Findings {
  plies: number[];
  /** By seat, then by point, as `margins` and `luck` are. */
  wins: number[][];
  margins: number[][];
  luck: number[][];
  /** By point, the seat to move if the figures are from what it may know. */
  knowers: (number | null)[];
  /** For each mistake a point, a seat and a cost. */
  costs: [number, number, number][];
  /** The costliest. */
  mistakes: Mistake[];
}

export interface ReviewUnderWay {
  share: number;
  more: true;
}

export type Review = Findings | ReviewUnderWay;
