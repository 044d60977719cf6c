/** What the tabs ask of tablewidgets/presenter/panels.py, and what they get. */
import type { Span } from "../shell/protocol";

export type Part = "score" | "legal" | "odds" | "draws" | "memory" | "record";

export type PanelIntent =
  | { type: "moves" | "promote" | "delete" | "analyse" | "review" | "begin-review" }
  | { type: "visit"; key: number }
  | { type: "comment"; key: number; text: string }
  | { type: "open"; text: string }
  | { type: "inspect"; part: Part }
  | { type: "redraw"; index: number; outcome: string }
  | { type: "export"; what: "position" | "record" | "cell" }
  | { type: "point" | "try-again"; point: number };

export interface ListedRun {
  key: number;
  /** The line goes on beyond the window, and this item is no more than the way there. */
  more?: true;
  ply: number;
  seat: number;
  label: Span[];
  heading?: Span[];
  drawn?: Span[][];
  comment?: string;
  current?: true;
  /** What was played in its place. */
  lines?: ListedRun[][];
}

export interface MoveList {
  /** The ply that the window begins after. */
  start: number;
  items: ListedRun[];
  /** The key of the move at the cursor. */
  cursor: number;
  /** The cursor is off the main line. */
  aside: boolean;
  /** The move at the cursor drew something. */
  drew: boolean;
}

export interface Chance {
  outcome: string;
  label: Span[];
  odds: [number, number];
}

export interface Inspections {
  /** Null where they could give away a secret. */
  legal: { move: string; label: Span[] }[] | null;
  odds: { pile: string; chances: Chance[] }[];
  draws: { pile: string; outcome: string | null; label: Span[] | null; chances: Chance[] }[];
  /** A row has no items where they would show a hand on a shared screen. */
  memory: { label: Span[]; items: Span[][] | null }[];
}

export interface Hint {
  /** Those still to play. */
  steps: string[];
  label: Span[];
  win: number;
  margin: number;
  /** Null where the search has no estimate of it. */
  score: number | null;
}

export interface Advice {
  rows: Hint[];
  playouts?: number;
  more?: boolean;
  /** Without rows: the reason, and each seat's win chance as far as the viewpoint can tell. */
  why?: Span[];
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
  /** By seat, then by point. */
  wins: number[][];
  luck: number[][];
  costs: [point: number, seat: number, cost: number][];
  mistakes: Mistake[];
}

export type Review = Findings | { share: number; more: true };
