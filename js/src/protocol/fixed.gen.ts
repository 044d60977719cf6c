// Made from tablewidgets/presenter/protocol/fixed.py by `python -m scripts.typescript`. Do not edit.
import type { CarriedBook } from "./book.gen";
import type { EditorFixed } from "./editor.gen";
import type { Handout } from "./handouts.gen";

export interface OptionChoice {
  value: string;
  label: string;
}

export interface RuleOption {
  name: string;
  label: string;
  /** Empty for an option whose numbers are typed. */
  choices: OptionChoice[];
  /** By seat count. */
  defaults: Record<string, string>;
}

export interface MenuChoices {
  seat_counts: number[];
  levels: string[];
  longest_name: number;
  options: RuleOption[];
}

export interface Voice {
  lang: string;
  rtl: boolean;
  /** For each key its translation, or one for each plural form. */
  messages: Record<string, string[]>;
}

export interface Fixed extends Voice {
  game: string;
  title: string;
  /** How a variant differs from the usual game. */
  variant: string[];
  /** Each code with its name. */
  languages: [string, string][];
  score_parts: string[];
  menu: MenuChoices;
  /** As the game's own `schema.py` declares them. */
  components: unknown;
  /** Only while the editor is open. */
  editor?: EditorFixed;
  /** Only in an exported file, which can show it without its engine. */
  book?: CarriedBook;
  /** Likewise. */
  puzzles?: Handout[];
}
