/** What an exported file holds, and what its page and its worker say to each other. See tablewidgets/sharing. */
import type { Fixed, Intent, Reply, View } from "../../shell/protocol";

/** A table as the file has it. `fixed` is a key of the payload's statics. */
export interface FirstPaint {
  view: View;
  fixed: string;
}

export interface Payload {
  /** `others` has a table in each language but its own. */
  groups: { packed: string; tables: (FirstPaint & { index: number; others: Record<string, FirstPaint> })[] }[];
  /** The page's title by language, if the whole page follows the reader's choice. */
  titles?: Record<string, string>;
  statics: Record<string, Fixed>;
  digest: string;
  /** Where a light file finds the runtime. */
  remote: { address: string; sha256: Record<string, string> } | null;
  code: { table: string; worker: string };
}

/** The worker's first message. */
export interface Launch {
  /** Gzipped and in base64, by name. */
  blocks: Record<string, string>;
  remote: Payload["remote"];
  /** Python, whose last expression is the function that answers each later message. */
  script: string;
}

export interface Request {
  group: number;
  packed?: string;
  /** With `packed`: the name of a lesson whose progress is to go. */
  forget?: string;
  table?: number;
  intent?: Intent & { id: string };
  keep?: true;
  /** The language that the reader has chosen for the file. */
  lang?: string | null;
  games?: GameChanges;
}

/** Earlier games, and lessons' progress, by name. Null is one that has been deleted. */
export type GameChanges = Record<string, { record: string; saved: number } | null>;

export interface Answer {
  views: { table: number; view: View; fixed: Fixed | null; key: string }[];
  /** The tables have just taken on the file's language. That alone is no change. */
  reworded: boolean;
  /** There is something new to keep. */
  changed: boolean;
  /** `packed` is null if the game is too large to keep. A `covered` view is stored in place of the one on show. */
  kept: { packed: string | null; covered: (View | null)[] } | null;
  games: GameChanges;
  /** The other groups that have new views to give. */
  others: number[];
  reply: Reply | null;
}

export type Failure = "damaged" | "unreachable" | "stopped";

export type FromWorker = { ready: true } | { answer: string } | { raised: string } | { failed: Failure; why: string };
