// Made from tablewidgets/plugins/schema.py by `python -m scripts.typescript`. Do not edit.

export interface Face {
  id: string;
  title: string;
  text: string;
  colour: string;
  ink: string;
}

export interface Components {
  cards: Face[];
}

export interface Clickable {
  kind: "card" | "word" | "cell";
  name: string;
  place: string;
  moves: string[];
}

/** A card that nobody has named. The page finds its moves among the legal ones. */
export interface Back {
  kind: "back";
  place: string;
  verbs: string[];
}

export interface Cell extends Clickable {
  sign: string;
}

export interface FaceDown {
  kind: "pile";
  size: number;
}

export interface CounterData {
  kind: "counter";
  label: string;
  value: string;
}

export type Item = Back | Clickable | FaceDown | CounterData;

export interface RowData {
  kind: "row";
  label: string;
  place: string;
  pieces: Item[];
  /** Its cards are played from here, if not just now. */
  to_play: boolean;
}

export interface GridData {
  kind: "grid";
  label: string;
  place: string;
  cells: Cell[][];
}

export interface BoardData {
  parts: (RowData | GridData)[];
  mats: RowData[][];
}
