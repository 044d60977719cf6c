// Made from tablewidgets/sharing/schema.py by `python -m scripts.typescript`. Do not edit.
import type { Fixed } from "./fixed.gen";
import type { Intent } from "./intents.gen";
import type { Reply } from "./replies.gen";
import type { View } from "./views.gen";

export interface FirstPaint {
  view: View;
  /** A key of the payload's `statics`. */
  fixed: string;
}

export interface CarriedTable extends FirstPaint {
  index: number;
  /** The table in each language but its own. */
  others: Record<string, FirstPaint>;
  whole_game: boolean;
}

export interface CarriedGroup {
  packed: string;
  tables: CarriedTable[];
}

export interface CarriedTables {
  groups: CarriedGroup[];
  statics: Record<string, Fixed>;
  /** The page's title by language, if the whole page follows the reader's choice. */
  titles?: Record<string, string>;
}

/** Where a light file finds the runtime. */
export interface Remote {
  address: string;
  sha256: Record<string, string>;
}

export interface Scripts {
  table: string;
  worker: string;
}

export interface Payload extends CarriedTables {
  digest: string;
  remote: Remote | null;
  code: Scripts;
}

export interface StoredFile {
  record: string;
  saved: number;
}

/** Earlier games, and lessons' progress, by name. None is one that has been deleted. */
export type GameChanges = Record<string, StoredFile | null>;

export interface Request {
  group: number;
  packed?: string;
  /** With `packed`: the name of a lesson whose progress is to go. */
  forget?: string;
  table?: number;
  intent?: Intent;
  keep?: boolean;
  /** The language that the reader has chosen for the file. */
  lang?: string | null;
  games?: GameChanges;
}

export interface NewView {
  table: number;
  view: View;
  fixed: Fixed | null;
  key: string;
}

export interface KeptGroup {
  /** None if the game is too large to keep. */
  packed: string | null;
  /** Each is stored in place of the view on show. */
  covered: (View | null)[];
}

export interface Answer {
  views: NewView[];
  /** The tables have just taken on the file's language. That alone is no change. */
  reworded: boolean;
  /** There is something new to keep. */
  changed: boolean;
  kept: KeptGroup | null;
  games: GameChanges;
  /** The other groups that have new views to give. */
  others: number[];
  reply: Reply | null;
}
