// Made from tablewidgets/presenter/protocol/intents.py by `python -m scripts.typescript`. Do not edit.
import type { Viewpoint } from "./views.gen";

/** What a page adds to every intent. */
export interface Envelope {
  /** A message that comes twice counts once. */
  id: string;
  /** That of the view in which it was clicked. */
  at: number;
  /** The person has said yes to the question that it was answered with. */
  sure?: boolean;
}

export interface BareIntent {
  type: "cancel" | "suggest" | "bot" | "release" | "reveal" | "takings" | "hide" | "resume" | "switch" | "download" | "book" | "moves" | "promote" | "delete" | "analyse" | "begin-review" | "review";
}

export interface PingIntent {
  type: "ping";
  /** Tells apart the browsers that visit one app. */
  visitor?: string;
}

export interface MoveIntent {
  type: "play" | "unpick" | "repick";
  move: string;
}

export interface RunIntent {
  type: "run" | "weigh";
  steps: string[];
}

export interface SeatIntent {
  type: "seat";
  seat: number;
  bot: string | null;
}

export interface StepIntent {
  type: "step";
  to: number | "back" | "forward" | "last";
}

export interface VariationIntent {
  type: "variation";
  ply: number;
}

export interface ViewpointIntent {
  type: "viewpoint";
  viewpoint: Viewpoint;
}

export interface LangIntent {
  type: "lang";
  lang: string;
}

export interface NewSeat {
  name?: string;
  bot?: string | null;
}

export interface NewGameIntent {
  type: "new";
  players: NewSeat[];
  options: Record<string, string>;
  seed: string;
  lots: boolean;
}

export interface KeyIntent {
  type: "visit" | "picture";
  key: number;
}

export interface CommentIntent {
  type: "comment";
  key: number;
  text: string;
}

export interface LineIntent {
  type: "line";
  /** Those of a hint. */
  steps: string[];
  step: number;
  /** Take the hint's latest line, and not the one that is being stepped. */
  afresh: boolean;
}

export interface InspectIntent {
  type: "inspect";
  part: "legal" | "odds" | "draws" | "memory";
}

export interface RedrawIntent {
  type: "redraw";
  index: number;
  outcome: string;
}

export interface ExportIntent {
  type: "export";
  what: "record" | "position" | "cell";
}

export interface OpenIntent {
  type: "open";
  text: string;
}

export interface PointIntent {
  type: "point" | "try-again";
  point: number;
}

export interface ExampleIntent {
  type: "example";
  key: number;
  /** An intent for the example's own table, which checks it. */
  within?: unknown;
}

export interface ExplainIntent {
  type: "explain";
  spots: string[];
}

export interface GamesIntent {
  type: "games";
  page: number;
}

export interface KeptGameIntent {
  type: "reopen" | "download-game" | "delete-game";
  name: string;
}

export interface HandoutIntent {
  type: "handout";
  all?: boolean;
}

export interface LessonIntent {
  type: "lesson";
  do: "help" | "retry" | "following" | "afresh";
}

export interface AnswerIntent {
  type: "lesson";
  do: "answer";
  text: string;
}

export interface HandInIntent {
  type: "hand-in";
  name: string;
}

export interface TakeBackIntent {
  type: "take-back";
  do: "ask" | "agree" | "refuse";
  /** The view's number for it, so that a yes never counts for a later one. */
  request: number;
}

export interface PickLessonIntent {
  type: "lesson";
  do: "pick";
  lesson: string;
}

export interface OpenStepIntent {
  type: "lesson";
  do: "open";
  step: number;
}

export interface AnyEdit {
  type: "edit";
}

export interface BareEdit extends AnyEdit {
  do: "open" | "cancel" | "play" | "analyse" | "undo" | "reset" | "clear" | "deal" | "restart" | "add-seat";
}

export interface RemoveSeatEdit extends AnyEdit {
  do: "remove-seat";
  seat: number;
}

export interface RenameEdit extends AnyEdit {
  do: "rename";
  seat: number;
  name: string;
}

export interface PartEdit extends AnyEdit {
  part: string;
}

export interface CountEdit extends PartEdit {
  do: "count";
  by?: number;
  /** In place of `by`, as it was typed. */
  to?: number | string;
}

export interface PhaseEdit extends PartEdit {
  do: "phase";
  phase: string;
}

export interface SeatEdit extends PartEdit {
  do: "seat";
  seat: number | null;
}

export interface TickEdit extends PartEdit {
  do: "tick";
  seat: number;
  on: boolean;
}

export interface ChooseEdit extends PartEdit {
  do: "choose";
  key: string;
}

export interface UnchooseEdit extends PartEdit {
  do: "unchoose";
  key: string;
  index: number;
}

export interface AddEdit extends PartEdit {
  do: "add";
  piece: string;
}

export interface RemoveEdit extends PartEdit {
  do: "remove";
  piece: string;
  index: number;
}

export interface FlipEdit extends PartEdit {
  do: "flip";
  piece: string;
  index: number;
  /** What a face-down piece is. Without it, the piece is turned face down. */
  to?: string;
}

export interface MarkEdit extends PartEdit {
  do: "mark";
  piece: string;
  index: number;
  mark: number;
}

export interface SwapEdit extends PartEdit {
  do: "swap";
  index: number;
}

export interface PaintEdit extends PartEdit {
  do: "paint";
  piece: string;
  cell: string;
}

export interface CellEdit extends PartEdit {
  do: "erase" | "turn";
  cell: string;
}

export interface MoveEdit extends PartEdit {
  do: "move";
  cell: string;
  to: string;
}

export interface NewSheetIntent {
  type: "transcribe";
  names: string[];
  me: number;
  options: Record<string, string>;
}

export interface BareEntry {
  type: "entry";
  do: "list" | "undo" | "resume" | "drop" | "latest" | "name";
}

export interface MoveEntry {
  type: "entry";
  do: "move";
  decider: number;
  move: string;
}

export interface SkipEntry {
  type: "entry";
  do: "skip";
  decider: number;
}

export interface TextEntry {
  type: "entry";
  do: "draw" | "type";
  text: string;
}

export interface CorrectEntry {
  type: "entry";
  do: "change" | "insert" | "remove";
  entry: number;
  draw?: number;
}

export type EntryIntent = BareEntry | MoveEntry | SkipEntry | TextEntry | CorrectEntry;

export type PlayIntent = MoveIntent | RunIntent | SeatIntent | TakeBackIntent | EntryIntent;

export type ViewIntent = PingIntent | StepIntent | VariationIntent | ViewpointIntent | LangIntent;

export type PanelIntent = KeyIntent | CommentIntent | InspectIntent | LineIntent | RedrawIntent | PointIntent;

export type GameIntent = NewGameIntent | NewSheetIntent | OpenIntent | ExportIntent | GamesIntent | KeptGameIntent;

export type BookIntent = ExampleIntent | ExplainIntent;

export type CourseIntent = HandoutIntent | HandInIntent | LessonIntent | AnswerIntent | PickLessonIntent | OpenStepIntent;

export type ChoiceEdit = PhaseEdit | SeatEdit | TickEdit | ChooseEdit | UnchooseEdit;

export type PileEdit = AddEdit | RemoveEdit | FlipEdit | MarkEdit | SwapEdit;

export type MapEdit = PaintEdit | CellEdit | MoveEdit;

export type EditIntent = BareEdit | RemoveSeatEdit | RenameEdit | CountEdit | ChoiceEdit | PileEdit | MapEdit;

export type Intent = BareIntent | PlayIntent | ViewIntent | GameIntent | PanelIntent | BookIntent | CourseIntent | EditIntent;
