// Made from tablewidgets/presenter/protocol/views.py by `python -m scripts.typescript`. Do not edit.
import type { Span } from "./text.gen";
import type { EditorView } from "./editor.gen";
import type { LessonView } from "./lessons.gen";
import type { TranscriptView } from "./transcripts.gen";

/** A seat, "spectator", "all" or "turn". */
export type Viewpoint = number | string;

/** What a teacher may leave off a table. */
export type Control = "timeline" | "log" | "moves" | "inspect" | "record" | "rules" | "hints" | "review" | "viewpoint" | "all" | "seats" | "editor" | "menu";

export type OpeningTab = "analysis" | "review";

export interface Seated {
  name: string;
  /** The bot's level, or none for a person. */
  bot: string | null;
  /** The name is one that the table gave. */
  unnamed?: boolean;
}

/** It also has a key for each of its details. A game's board declares those, in a type that extends this one. */
export interface GameEvent {
  kind: string;
  seat: number | null;
}

export interface ScorePart {
  points: number;
  /** Each label with its points. */
  items: [Span[], number][];
}

export interface Score {
  total: number;
  parts: ScorePart[];
  /** Whether face-down pieces may add to it. */
  unsettled: boolean;
  /** Whether it rests on draws that were made up. */
  guessed?: boolean;
}

export interface PromptButton {
  move: string;
  label: Span[];
  primary: boolean;
  icons: string[];
}

export interface PromptView {
  question: Span[];
  guide: Span[];
  rule: string | null;
  buttons: PromptButton[];
  suggestion: Span[] | null;
}

export interface LogLine {
  ply: number;
  kind: string;
  seat: number | null;
  rule: string;
  text: Span[];
}

export interface RecapLine {
  seat: number | null;
  text: Span[];
  /** Where it shows on the table. The first that is in sight gets a frame. */
  spots: string[];
}

/** One end of a highlight or an arrow: places on the board, or else a move. */
export interface MarkEnd {
  spots?: string[];
  move?: string;
}

/** The part of a view that the editor replaces. */
export interface PositionView {
  stage: string;
  players: Seated[];
  to_move: number | null;
  bot_due: boolean;
  moves: string[];
  draft: string[];
  prompt: PromptView;
  /** As the game's own `schema.py` declares it. */
  board: unknown;
  /** What the latest move brought about. The log ends with a line for each. */
  events: GameEvent[];
  scores: Score[];
  log: LogLine[];
  /** A highlight has one end, and an arrow two. */
  marks: MarkEnd[][];
}

/** All that follows from a cursor and a viewpoint. */
export interface GameView extends PositionView {
  /** Those that differ from their default. */
  options: Record<string, string>;
  viewpoint: Viewpoint;
  /** Whose eyes the data is for, once "turn" is settled. */
  eyes: Viewpoint;
  near: number;
  curtain: boolean;
  may_reveal: boolean;
  /** A hand is up on a shared screen. */
  may_hide: boolean;
  /** The person who may look at the cards that they have just taken. */
  taker: number | null;
  recap: RecapLine[];
  winners: number[] | null;
  comment: string;
  ply: number;
  last_ply: number;
  forks: number[];
}

export interface ReviewPlace {
  number: number;
  /** The point of its graph at which the cursor stands. */
  point: number | null;
  /** Whether the line in view is still the one that was reviewed. */
  in_view: boolean;
}

export interface BookPlace {
  /** The id of the one rule that it shows, if so. */
  only: string | null;
}

export interface Excerpt {
  still: boolean;
  /** The places that it shows, if not all. */
  only: string[] | null;
}

export interface TakeBackView {
  possible: boolean;
  request: number;
  asker: number | null;
  agreed: boolean;
}

export interface Counted {
  steps: string[];
  count: number;
}

/** What only some views have. */
export interface ViewExtras {
  /** The label of the button that goes on with earlier work. */
  offer?: string;
  /** The label of the button that leads from a class's lessons to one's game, or back. */
  elsewhere?: string;
  hosted?: true;
  /** For a seat of a hosted game. */
  take_back?: TakeBackView;
  /** How many of a class have answered with each run. */
  counts?: Counted[];
  /** Why the game is not being saved. */
  unsaved?: string;
  /** This is the view to store, which leaves out a hand that is up. */
  covered?: true;
  /** It was worked out beforehand, and takes no move. */
  replay?: true;
  editor?: EditorView;
  lesson?: LessonView;
  /** For a score sheet. */
  transcript?: TranscriptView;
  /** For a rulebook on its own. */
  reading?: BookPlace;
  /** For a picture or an example in the rulebook. */
  excerpt?: Excerpt;
}

export interface View extends GameView, ViewExtras {
  serial: number;
  /** Names the situation. A move is refused if it was clicked in another. */
  at: number;
  /** Counts the games that the table has shown. */
  sitting: number;
  /** Whether this view is one move on from the last. */
  animate: boolean;
  opening: OpeningTab | null;
  review: ReviewPlace | null;
  /** By seat, the level of its bot, or of the one from which it was taken over. */
  bots: (string | null)[];
  controls: Control[];
}
