/** What passes between the page and tablewidgets/presenter. It is private, and changes with the package. */

import type { Edit, EditorFixed, EditorView } from "../editor/protocol";
import type { Voice } from "../kit/text";
import type { PanelIntent } from "../panels/protocol";
import type { Span } from "../protocol/text.gen";
import type { CarriedBook, Handout, Lesson, MarkEnd, TeachingIntent } from "../teaching/protocol";

export type { Span };
export type Viewpoint = number | "spectator" | "all" | "turn";

/** What a teacher may leave off a table. */
export type Control =
  | "timeline"
  | "log"
  | "moves"
  | "inspect"
  | "record"
  | "rules"
  | "hints"
  | "review"
  | "viewpoint"
  | "all"
  | "seats"
  | "editor"
  | "menu";

/** Sent once for each kind of game and each language. */
export interface Fixed<Components = unknown> extends Voice {
  game: string;
  title: string;
  languages: [code: string, name: string][];
  score_parts: string[];
  menu: {
    seat_counts: number[];
    levels: string[];
    longest_name: number;
    options: RuleOption[];
  };
  components: Components;
  /** Only while the editor is open, and only the editor reads it. */
  editor: EditorFixed;
  /** Only in an exported file, which can show them without its engine. */
  book?: CarriedBook;
  puzzles?: Handout[];
}

export interface RuleOption {
  name: string;
  label: string;
  /** None for an option whose numbers are typed. */
  choices: { value: string; label: string }[];
  /** By seat count. */
  defaults: Record<number, string>;
}

export interface Seated {
  name: string;
  /** The bot's level, or null for a person. */
  bot: string | null;
  /** The name is one that the table gave. */
  unnamed?: boolean;
}

export interface GameEvent {
  kind: string;
  seat: number | null;
}

export interface Score {
  total: number;
  parts: { points: number; items: [label: Span[], points: number][] }[];
}

/** Sent whole after each change. */
export interface View<BoardData = unknown> {
  serial: number;
  /** Names the situation. A move is refused if it was clicked in another. */
  at: number;
  /** Counts the games that the table has shown. */
  sitting: number;
  /** The label of the button that goes on with this cell's earlier game. */
  offer?: string;
  /** The tab to open at. */
  opening: "analysis" | "review" | null;
  /** The review in hand, and the point of its graph at which the cursor stands. */
  review: { number: number; point: number | null; in_view: boolean } | null;
  /** By seat, the level of its bot, or of the one from which it was taken over. */
  bots: (string | null)[];
  /** Whether this view is one move on from the last. */
  animate: boolean;
  stage: string;
  players: Seated[];
  /** Those that differ from their default. */
  options: Record<string, string>;
  viewpoint: Viewpoint;
  /** Whose eyes the data is for, once "turn" is settled. */
  eyes: Viewpoint;
  near: number;
  to_move: number | null;
  bot_due: boolean;
  curtain: boolean;
  may_reveal: boolean;
  /** A hand is up on a shared screen. */
  may_hide: boolean;
  /** The person who may look at the cards that they have just taken. */
  taker: number | null;
  /** This is the view to store, which leaves out a hand that is up. It is no base for a patch. */
  covered?: true;
  moves: string[];
  draft: string[];
  prompt: {
    question: Span[];
    guide: Span[];
    rule: string | null;
    buttons: { move: string; label: Span[]; primary: boolean }[];
    suggestion: Span[] | null;
  };
  board: BoardData;
  /** What the latest move brought about. The log ends with a line for each. */
  events: GameEvent[];
  scores: Score[];
  winners: number[] | null;
  log: { ply: number; kind: string; seat: number | null; rule: string; text: Span[] }[];
  comment: string;
  /** A highlight has one end, and an arrow two. */
  marks: MarkEnd[][];
  controls: Control[];
  ply: number;
  last_ply: number;
  forks: number[];
  /** Only while the editor is open. */
  editor?: EditorView;
  /** Why the game is not being saved. */
  unsaved?: string;
  /** It was worked out beforehand, and takes no move. */
  replay?: true;
  lesson?: Lesson;
  /** For a rulebook on its own, with the id of the one rule that it shows, if so. */
  reading?: { only: string | null };
  /** For a picture or an example in the rulebook, with the places that it shows, if not all. */
  excerpt?: { still: boolean; only: string[] | null };
}

/** `saved` is in seconds since 1970. A file that cannot be opened has a `fault`. */
export type KeptGame = { name: string; saved: number } & (
  | { title: string; stage: string; players: string[]; current: boolean }
  | { fault: string }
);

export interface KeptGames {
  rows: KeptGame[];
  page: number;
  last_page: number;
}

export type Intent =
  | PanelIntent
  | TeachingIntent
  | { type: "ping" | "bot" | "release" | "cancel" | "suggest" | "reveal" | "takings" | "hide" | "resume" | "download" }
  | { type: "games"; page: number }
  | { type: "reopen" | "download-game" | "delete-game"; name: string }
  | { type: "run"; steps: string[] }
  | { type: "seat"; seat: number; bot: string | null }
  | { type: "play" | "unpick" | "repick"; move: string }
  | { type: "step"; to: number | "back" | "forward" | "last" }
  | { type: "variation"; ply: number }
  | { type: "viewpoint"; viewpoint: Viewpoint }
  | ({ type: "edit" } & Edit)
  | { type: "lang"; lang: string }
  | { type: "new"; players: Seated[]; options: Record<string, string>; seed: string; lots: boolean };

export interface Reply {
  id: string | null;
  /** The view that shows the intent's result. It may arrive after the reply. */
  serial: number;
  stale?: boolean;
  refusal?: { text: Span[]; rule: string | null };
  /** Nothing was done. The same intent with `sure` does it. */
  question?: { text: Span[]; answer: Span[] };
  /** What to know about a game that was opened. */
  note?: Span[];
  error?: string;
  data?: unknown;
  /** The bot has not finished, and wants another slice of time. */
  thinking?: boolean;
}

/** What a host provides. It also calls the session's `receiveView` and `receiveReply`. */
export interface Host {
  view(): View;
  fixed(): Fixed;
  send(intent: Intent & { id: string; at: number }): void;
  /** Only in an exported file. */
  file?(): FileState;
}

export interface FileState {
  starting: boolean;
  failure: { kind: "damaged" | "unreachable" | "stopped"; why: string } | null;
  /** The latest change is still on its way to the storage. */
  keeping: boolean;
  /** The browser would not store the reader's game. */
  unkept: boolean;
  /** Null while the table is as the file has it. */
  reset: (() => void) | null;
}
