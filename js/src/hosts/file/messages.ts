/** What an exported file's page and its worker say to each other, beside the engine's requests and answers. */
import type { Remote } from "../../protocol/sharing.gen";

/** The worker's first message. */
export interface Launch {
  /** Gzipped and in base64, by name. */
  blocks: Record<string, string>;
  remote: Remote | null;
  /** Python, whose last expression is the function that answers each later message. */
  script: string;
}

export type Failure = "damaged" | "unreachable" | "stopped";

export type FromWorker = { ready: true } | { answer: string } | { raised: string } | { failed: Failure; why: string };
