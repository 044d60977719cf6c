/** What a table needs of the place where it runs. */
import type { Fixed } from "../protocol/fixed.gen";
import type { Envelope, Intent } from "../protocol/intents.gen";
import type { View } from "../protocol/views.gen";

/** A host also calls the session's `receiveView` and `receiveReply`. */
export interface Host {
  view(): View;
  fixed(): Fixed;
  send(intent: Intent & Envelope): void;
  /** Only in an exported file. */
  file?(): FileState;
  /** Only where a server has the game: why there is no connection, while there is none. */
  outage?(): string | null;
  /** Lets another learner use this browser. */
  signOut?(): void;
  /** The page has nothing but this table. */
  ownsWindow?: boolean;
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
  showLicences(): void;
}
