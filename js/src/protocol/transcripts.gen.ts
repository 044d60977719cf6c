// Made from tablewidgets/presenter/protocol/transcripts.py by `python -m scripts.typescript`. Do not edit.
import type { Span } from "./text.gen";

/** A button that enters a move, or says what was drawn. */
export interface Key {
  value: string;
  label: Span[];
  /** In full, where the label is short. */
  name?: Span[];
  /** It cannot be, and only holds its place in a grid. */
  spent?: boolean;
}

export interface KeyGroup {
  heading: Span[];
  keys: Key[];
}

/** A decision that the next entry may be. Each but the first follows if the one before it is passed. */
export interface Decider {
  seat: number;
  groups: KeyGroup[];
  /** If some of its moves have no key, the words of a button that goes on to it. */
  duty?: Span[];
}

export interface Palette {
  /** Empty if the prompt asks for it. */
  caption: Span[];
  keys: (Key | null)[];
  /** With 0, as many keys stand in a row as fit. */
  columns: number;
}

/** The entry that the later ones wait behind: one that is being corrected, or the first that no longer fits. */
export interface Pause {
  text: Span[];
  misfit: boolean;
  entry: number;
  /** Whether what is entered next takes its place. If not, that goes in before it. */
  changing: boolean;
  removable: boolean;
}

export interface TranscriptView {
  deciders: Decider[];
  /** Which of them is the first to be of the sheet's own seat. */
  mine: number | null;
  /** Whether the present decision has moves that only the board offers. */
  on_board: boolean;
  palette: Palette | null;
  pause: Pause | null;
  latest: Span[];
  may_undo: boolean;
  /** The cursor is not at the end of the entries that fit. */
  away: boolean;
  /** The game is over, and pieces that bear on the score were left face down. */
  unnamed: boolean;
}

export interface ListedDraw {
  index: number;
  label: Span[];
}

export interface ListedEntry {
  seat: number | null;
  label: Span[];
  draws: ListedDraw[];
  heading?: Span[];
}

export interface EntryListing {
  entries: ListedEntry[];
  /** How many of them are in the game. The rest wait. */
  fitted: number;
}
