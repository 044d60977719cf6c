// Made from tablewidgets/presenter/protocol/lessons.py by `python -m scripts.typescript`. Do not edit.
import type { Block } from "./teaching.gen";
import type { Span } from "./text.gen";

export interface LessonLink {
  /** As `game/kind/id`. */
  id: string;
  title: string;
}

export interface ListedLesson extends LessonLink {
  /** What its progress is kept under. */
  name: string;
  /** Either "lesson" or "puzzle". */
  kind: string;
  grade: number | null;
}

export interface ShelvedLesson extends ListedLesson {
  done: boolean;
}

export interface ShownRun {
  label: Span[];
  steps: string[];
}

export interface QuestionView {
  /** Each answer to send, with its words. Without any, the answer is typed. */
  choices: [string, string][];
  given: string;
  /** The right answer, after a second hint. */
  shown: string | null;
}

export interface LessonView extends ListedLesson {
  /** The id of the one that the table began with, if that is one of ours. */
  home: string | null;
  /** Their name, in a class. */
  learner?: string;
  /** Whether any progress is. */
  kept: boolean;
  /** Whether its text is in the table's language. A teacher's may be in any. */
  ours: boolean;
  /** The name of a puzzle's handout. */
  handout: string | null;
  step: number;
  passed: boolean[];
  /** In a class, the steps that cannot be opened yet. */
  waiting?: boolean[];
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
  /** 1 where the move is never shown, and 0 if there is then no hint either. */
  most_help: number;
  question: QuestionView | null;
  hint: Block[];
  shown: ShownRun | null;
  /** The game's next lesson or puzzle. */
  following: LessonLink | null;
  /** The game's own lessons and puzzles. It is empty for a teacher's. */
  shelf: ShelvedLesson[];
}
