// Made from tablewidgets/presenter/protocol/book.py by `python -m scripts.typescript`. Do not edit.
import type { Block } from "./teaching.gen";
import type { View } from "./views.gen";

export interface RuleText {
  key: number;
  ids: string[];
  title: string;
  text: Block[];
  ruling: Block[];
  picture: boolean;
  example: boolean;
}

export interface ChapterText {
  title: string;
  rules: RuleText[];
}

export interface CardText {
  id: string;
  name: string;
  text: string;
  rule: string;
}

export interface CardGroup {
  title: string;
  cards: CardText[];
}

export interface BookText {
  chapters: ChapterText[];
  cards: CardGroup[];
  /** Those that differ from their default, in words. */
  options: string[];
}

export interface Explanation {
  rule: string;
  card: string | null;
}

/** Its `key` is 0, since each version of the book numbers its own rules. */
export interface CarriedRule extends RuleText {
  scene: View | null;
}

export interface CarriedChapter {
  title: string;
  /** Places in the carried book's `rules`. */
  rules: number[];
}

export interface BookFit {
  seats: number;
  options: Record<string, string>;
}

export interface BookVersion {
  fits: BookFit;
  chapters: CarriedChapter[];
  options: string[];
}

export interface CarriedBook {
  rules: CarriedRule[];
  cards: CardGroup[];
  versions: BookVersion[];
}
