/** Fetches what the open tab shows. None of it is in the view, so none of it travels until it is wanted. */

import type { InspectIntent, Intent } from "../protocol/intents.gen";
import type { Advice, Inspection, Mistake, MoveListing, Review, Scene } from "../protocol/panels.gen";
import type { Reply } from "../protocol/replies.gen";
import type { Control, View } from "../protocol/views.gen";
import type { Link } from "../shell/link";

/** Each tab, in order, with the controls that bring it. */
export const TAB_CONTROLS = {
  log: ["log"],
  moves: ["moves"],
  inspect: ["inspect", "record"],
  rules: ["rules"],
  analysis: ["hints"],
  review: ["review"],
} satisfies Record<string, Control[]>;
export type Tab = keyof typeof TAB_CONTROLS;

/** What the Inspect tab shows. The page has the score and the record's buttons without asking. */
export type Part = InspectIntent["part"] | "score" | "record";

/** Figures that change faster than this cannot be read. */
const STEADY_MS = 300;

interface Request {
  intent: Intent;
  /** An answer from another scope is dropped at once: it may be for other eyes. */
  scope: string;
  /** An answer for another key stays on show until the next comes. */
  key: string;
}

class Feed<T> {
  data: T | undefined;
  /** No answer has come yet for the present key. */
  waiting = false;
  more = false;
  private request: Request | null = null;
  private asking = false;
  private shownAt = 0;

  constructor(private readonly ask: (intent: Intent, at: number, done: (reply: Reply) => void) => void) {}

  want(request: Request | null, at: number): void {
    if (request?.scope !== this.request?.scope) this.data = undefined;
    if (request?.scope !== this.request?.scope || request?.key !== this.request?.key) {
      [this.request, this.waiting, this.more] = [request, request !== null, false];
    }
    const asked = this.request;
    if (!asked || this.asking || !(this.waiting || this.more)) return;
    this.asking = true;
    this.ask(asked.intent, at, ({ data }) => {
      this.asking = false;
      if (asked !== this.request) return;
      this.more = Boolean((data as { more?: boolean } | null)?.more);
      if (data !== undefined && (this.waiting || !this.more || performance.now() - this.shownAt > STEADY_MS)) {
        [this.data, this.shownAt] = [data as T, performance.now()];
      }
      this.waiting = false;
    });
  }
}

export class Panels {
  tab: Tab;
  part: Part = "score";
  /** The situation for which a hint was asked. */
  hintAt: number | null = null;
  /** The costly move whose better one is drawn on the board. */
  mistake: Mistake | null = null;
  /** The hint whose continuation is on the board, and the table as it would then be. */
  sample: { steps: string[]; scene: Scene; view: View; serial: number } | null = null;
  /** The comment that is being written, and the key of its move. Bots hold still meanwhile. */
  writing: { key: number; text: string } | null = null;
  private seen = "";
  readonly moves: Feed<MoveListing>;
  readonly inspection: Feed<Inspection>;
  readonly advice: Feed<Advice>;
  readonly review: Feed<Review>;

  constructor(link: Link, opening: Tab | null, complain: (reply: Reply) => void) {
    const ask = (intent: Intent, at: number, done: (reply: Reply) => void) =>
      link.sendQuietly(intent, at, (reply) => {
        complain(reply);
        done(reply);
      });
    this.tab = opening ?? "log";
    this.moves = new Feed(ask);
    this.inspection = new Feed(ask);
    this.advice = new Feed(ask);
    this.review = new Feed(ask);
  }

  /** These tabs need more room than the log has. */
  get roomy(): boolean {
    return this.tab !== "log";
  }

  get commenting(): boolean {
    return this.tab === "moves" && this.writing !== null;
  }

  get waiting(): boolean {
    return this.review.more || [this.moves, this.inspection, this.advice, this.review].some((feed) => feed.waiting);
  }

  follow(view: View, scope: string): void {
    if (this.tab === "inspect" && !view.controls.includes("inspect")) this.part = "record";
    const { part } = this;
    // The editor hides the tabs, and Python answers none of them meanwhile.
    const tab = view.editor ? null : this.tab;
    if (view.editor) this.mistake = this.hintAt = null;
    const { at, eyes, review } = view;
    const [seen, key] = [`${scope} ${view.sitting} ${eyes}`, `${at} ${view.serial}`];
    if (this.sample?.serial !== view.serial || tab !== "analysis") this.sample = null;
    const inspecting = tab === "inspect" && part !== "score" && part !== "record";
    const analysing = tab === "analysis" || this.hintAt === at;
    // A better move tells of a hand, so it goes with the viewpoint that may know it.
    if (seen !== this.seen) [this.seen, this.mistake] = [seen, null];
    if (this.mistake && this.mistake.point !== review?.point && !this.review.waiting) this.mistake = null;
    this.moves.want(tab === "moves" ? { intent: { type: "moves" }, scope: seen, key } : null, at);
    this.inspection.want(inspecting ? { intent: { type: "inspect", part }, scope: `${seen} ${part}`, key } : null, at);
    this.advice.want(analysing ? { intent: { type: "analyse" }, scope: `${seen} ${key}`, key } : null, at);
    // An unfinished review is asked for again in each new situation, and a finished one as a hint improves its figures.
    const hinted = `${this.advice.data?.playouts} ${this.advice.data?.more}`;
    const stage = this.review.data && "plies" in this.review.data ? hinted : String(at);
    const reviewing = tab === "review" && review;
    this.review.want(
      reviewing ? { intent: { type: "review" }, scope: `${seen} ${review.number}`, key: stage } : null,
      at,
    );
  }
}
