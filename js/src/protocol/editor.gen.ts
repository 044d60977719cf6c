// Made from tablewidgets/presenter/protocol/editor.py by `python -m scripts.typescript`. Do not edit.
import type { Span } from "./text.gen";

export interface EditorPiece {
  label: Span[];
  copies: number | null;
  about: string;
}

export interface EditorFixed {
  pieces: Record<string, EditorPiece>;
  /** Each has headings, with the ids of their pieces. */
  palettes: Record<string, [string, string[]][]>;
}

export interface NamedPart {
  area: "turn" | "phase" | "history" | "board" | "mat" | "aside";
  label: string;
  seat?: number;
  /** A player's part has its seat, and a name in full such as "Ann’s hand". */
  name?: string;
}

export interface CounterPart extends NamedPart {
  kind: "counter";
  value: number;
  low: number;
  high: number;
  icon?: string;
}

export interface PhasePart extends NamedPart {
  kind: "phase";
  value: string;
  /** Each phase with its label. */
  choices: [string, string][];
  /** By the first phase of each group. */
  headings: Record<string, string>;
}

export interface SeatPart extends NamedPart {
  kind: "seat";
  value: number | null;
  nobody: string | null;
}

export interface SeatsPart extends NamedPart {
  kind: "seats";
  value: number[];
}

export interface ChoicePart extends NamedPart {
  /** One value, or a list of them. */
  kind: "choice" | "choices";
  chosen: [string, string][];
  /** Each value's key, with its label. One with no label is a piece's id. */
  offered: [string, string][];
}

export interface PieceMark {
  label: string;
  keys: Record<string, unknown>;
}

export interface PilePart extends NamedPart {
  kind: "pile";
  pieces: string[];
  palette: string;
  /** The face-down pieces that may lie here. */
  backs?: string[];
  room: number;
  /** The states that a piece here can be in, if it has any. */
  marks?: PieceMark[];
  marked?: number[];
}

export interface OrderPart extends NamedPart {
  kind: "order";
  pieces: string[];
}

export interface MapPart extends NamedPart {
  kind: "map";
  /** Each piece with its seat. */
  brushes: ([string, number | null])[];
  turns: boolean;
  /** The piece on each, and its heading if it has one. */
  cells: Record<string, [string] | [string, string]>;
}

export type EditorPart = CounterPart | PhasePart | SeatPart | SeatsPart | ChoicePart | PilePart | OrderPart | MapPart;

export interface EditorFault {
  text: Span[];
  part: string | null;
  cell: string | null;
}

export interface EditorView {
  /** By id, which is the place in a position, such as "players[0].hand". */
  parts: Record<string, EditorPart>;
  /** For the pieces in use. Below zero there are too many. */
  left: Record<string, number>;
  faults: EditorFault[];
  under_way: boolean;
  /** None while the position is impossible. */
  call: string | null;
  may_undo: boolean;
  edited: boolean;
}
