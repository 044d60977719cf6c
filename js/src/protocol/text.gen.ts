// Made from tablewidgets/text/schema.py by `python -m scripts.typescript`. Do not edit.

/** The page fills in the player's name. */
export interface SeatSpan {
  seat: number;
}

export interface TermSpan {
  text: string;
  icon?: string;
  strong?: boolean;
}

export type Span = string | SeatSpan | TermSpan;
