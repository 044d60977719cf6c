// Made from tablewidgets/presenter/protocol/replies.py by `python -m scripts.typescript`. Do not edit.
import type { Span } from "./text.gen";
import type { BookText, Explanation } from "./book.gen";
import type { Handout } from "./handouts.gen";
import type { Advice, Inspection, MoveListing, Review, Scene } from "./panels.gen";
import type { EntryListing } from "./transcripts.gen";
import type { View } from "./views.gen";

export interface TextFile {
  name: string;
  text: string;
}

export interface KeptFile {
  name: string;
  /** In seconds since 1970. */
  saved: number;
}

export interface KeptGame extends KeptFile {
  title: string;
  stage: string;
  players: string[];
  current: boolean;
}

export interface DamagedGame extends KeptFile {
  fault: string;
}

export interface KeptGames {
  rows: (KeptGame | DamagedGame)[];
  page: number;
  last_page: number;
}

export interface Example {
  view: View;
  /** To the intent that was for the example's own table. */
  reply: Reply | null;
}

export type PanelData = MoveListing | Inspection | Advice | Scene | Review;

export type BookData = BookText | View | Example | Explanation | Handout[];

export interface RefusalText {
  text: Span[];
  rule: string | null;
}

export interface Question {
  text: Span[];
  /** The words of the button that agrees. */
  answer: Span[];
}

/** It is empty when an intent was carried out and there is nothing to tell. */
export interface Outcome {
  data?: PanelData | BookData | TextFile | KeptGames | EntryListing;
  /** What to know about a game that was opened. */
  note?: Span[];
  /** The bot has not finished, and wants another slice of time. */
  thinking?: boolean;
  /** Nothing was done. The same intent with `sure` does it. */
  question?: Question;
  stale?: boolean;
  /** A server has refused it for its rate alone. */
  too_quick?: boolean;
  refusal?: RefusalText;
  error?: string;
}

export interface Reply extends Outcome {
  id: string | null;
  /** The view that shows the intent's result. It may arrive after the reply. */
  serial: number;
}
