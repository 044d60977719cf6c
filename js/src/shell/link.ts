/** Sends intents, matches replies to them, and notices when Python does not answer. */

import type { Intent } from "../protocol/intents.gen";
import type { Reply } from "../protocol/replies.gen";
import type { Host } from "./host";

const PATIENCE_MS = 2500;

interface Waiting {
  quiet: boolean;
  reply?: Reply;
  done: (reply: Reply) => void;
}

export class Link {
  /** Python has not answered in time. A busy kernel is silent too, so any answer clears this. */
  silent = false;
  private readonly waiting = new Map<string, Waiting>();
  // Two views of one widget hear each other's replies.
  private readonly prefix = Math.random().toString(36).slice(2, 10);
  private sent = 0;
  private timer?: number;

  constructor(
    private readonly host: Host,
    private readonly changed: () => void,
  ) {}

  get pending(): boolean {
    return [...this.waiting.values()].some(({ quiet }) => !quiet);
  }

  /** For what nobody waits on: bots and replays go on meanwhile. */
  sendQuietly(intent: Intent, at: number, done: (reply: Reply) => void = () => {}): void {
    this.send(intent, at, done, true);
  }

  send(intent: Intent, at: number, done: (reply: Reply) => void, quiet = false): void {
    const id = `${this.prefix}-${++this.sent}`;
    this.waiting.set(id, { quiet, done });
    this.timer ??= window.setTimeout(() => this.giveUp(), PATIENCE_MS);
    try {
      this.host.send({ ...intent, id, at });
    } catch {
      // The kernel has been restarted or shut down, so no answer will come.
      this.waiting.clear();
      this.silent = true;
    }
  }

  receive(reply: Reply): void {
    this.close();
    this.silent = false;
    const entry = this.waiting.get(reply.id ?? "");
    if (entry) entry.reply = reply;
    if ([...this.waiting.values()].some((other) => !other.reply)) {
      this.timer = window.setTimeout(() => this.giveUp(), PATIENCE_MS);
    }
  }

  /** Finish the intents whose result is now on show. */
  settle(serial: number): void {
    for (const [id, { reply, done }] of this.waiting) {
      if (reply && (reply.serial <= serial || reply.error)) {
        this.waiting.delete(id);
        done(reply);
      }
    }
  }

  /** What was sent over a connection that is gone will get no answer. */
  forget(): void {
    this.close();
    this.waiting.clear();
    this.silent = false;
  }

  close(): void {
    window.clearTimeout(this.timer);
    this.timer = undefined;
  }

  private giveUp(): void {
    if (this.host.file) return; // its engine answers in the end, or says that it has failed
    this.silent = true;
    this.changed();
  }
}
