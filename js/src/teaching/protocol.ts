/** What passes between the page and the presenter's library and coach. */
import type { Block } from "../protocol/teaching.gen";
import type { Intent, Span, View } from "../shell/protocol";

export type { Block };

export interface Rule {
  key: number;
  ids: string[];
  title: string;
  text: Block[];
  ruling: Block[];
  picture: boolean;
  example: boolean;
}

export interface Card {
  id: string;
  name: string;
  text: string;
  rule: string;
}

export interface BookText {
  chapters: { title: string; rules: Rule[] }[];
  cards: { title: string; cards: Card[] }[];
  /** Those that differ from their default, in words. */
  options: string[];
}

/** One of a game's own lessons or puzzles, in the list of them. */
export interface Listed {
  id: string;
  name: string;
  kind: "lesson" | "puzzle";
  title: string;
  grade: number | null;
  done: boolean;
}

/** The book as an exported file has it. A version lists its rules by their places in `rules`. */
export interface CarriedBook {
  rules: (Omit<Rule, "key"> & { scene: View | null })[];
  cards: BookText["cards"];
  versions: {
    fits: { seats: number; options: View["options"] };
    chapters: { title: string; rules: number[] }[];
    options: string[];
  }[];
}

/** A puzzle for paper, with its answers. */
export interface Handout {
  name: string;
  title: string;
  grade: number | null;
  ours: boolean;
  steps: {
    view: View;
    say: Block[];
    /** None for a step that is only read. */
    task: Block[] | null;
    /** `by` is a rival's name. */
    moves: { by: string | null; label: Span[] }[];
    why: Block[];
  }[];
}

export interface Lesson {
  /** As `game/kind/id`. */
  id: string;
  /** The id of the one that the table began with, if that is one of ours. */
  home: string | null;
  /** What its progress is kept under, and whether any is. */
  name: string;
  kept: boolean;
  kind: "lesson" | "puzzle";
  title: string;
  grade: number | null;
  /** Whether its text is in the table's language. A teacher's may be in any. */
  ours: boolean;
  /** The name of a puzzle's handout. */
  handout: string | null;
  step: number;
  passed: boolean[];
  /** The step goes on from the author's solution, which was not the learner's. */
  switched: boolean;
  say: Block[];
  task: Block[];
  tip: Block[];
  rule: string | null;
  /** Moves left, where they are counted. */
  left: number | null;
  begun: boolean;
  state: "read" | "open" | "right" | "wrong";
  happened: Span[][];
  answer: Block[];
  help: number;
  hint: Block[];
  shown: { label: Span[]; steps: string[] } | null;
  /** The game's next lesson or puzzle. */
  following: { id: string; title: string } | null;
  /** Empty for a teacher's own. */
  shelf: Listed[];
}

/** One end of a highlight or an arrow. */
export type MarkEnd = { spots: string[]; move?: never } | { move: string; spots?: never };

export type TeachingIntent =
  | { type: "book" }
  | { type: "handout"; all?: true }
  | { type: "picture"; key: number }
  | { type: "example"; key: number; within?: Intent }
  | { type: "explain"; spots: string[] }
  | { type: "lesson"; do: "help" | "retry" | "following" | "afresh" }
  | { type: "lesson"; do: "pick"; lesson: string }
  | { type: "lesson"; do: "open"; step: number };
