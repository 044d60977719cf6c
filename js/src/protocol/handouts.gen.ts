// Made from tablewidgets/presenter/protocol/handouts.py by `python -m scripts.typescript`. Do not edit.
import type { Block } from "./teaching.gen";
import type { Span } from "./text.gen";
import type { View } from "./views.gen";

export interface HandoutMove {
  /** A rival's name. */
  by: string | null;
  label: Span[];
}

export interface HandoutStep {
  view: View;
  say: Block[];
  /** None for a step that is only read. */
  task: Block[] | null;
  moves: HandoutMove[];
  why: Block[];
}

export interface Handout {
  name: string | null;
  title: string;
  grade: number | null;
  ours: boolean;
  steps: HandoutStep[];
}
