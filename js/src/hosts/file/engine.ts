/** The page's one worker. It takes a request at a time, so the table that the reader is using can go first. */

import type { Answer, Payload, Request } from "../../protocol/sharing.gen";
import { Games } from "./games";
import type { Language } from "./language";
import type { Failure, FromWorker, Launch } from "./messages";
import { PROGRESS } from "./progress";

const SCRIPT = "from tablewidgets.sharing.engine import answer\nanswer";
const ABOUT_GAMES = ["games", "reopen", "download-game", "delete-game"];

export interface Job {
  request: Request;
  done(result: Answer | { raised: string }): void;
}

export class Engine {
  ready = false;
  failure: { kind: Failure; why: string } | null = null;
  /** The group that the reader touched last. */
  favourite = 0;
  readonly games = new Games();
  /** For each group with a lesson, what makes it ask for its views. */
  readonly learners = new Map<number, () => void>();
  private worker?: Worker;
  private jobs: Job[] = [];
  private running?: Job;

  constructor(
    readonly language: Language,
    private readonly changed: () => void,
  ) {
    window.addEventListener("storage", ({ key }) => {
      // Any request brings another tab's progress, and its answer names the other groups that show it.
      if (this.games.owns(key) && key?.endsWith(PROGRESS)) [...this.learners.values()][0]?.();
    });
  }

  launch(payload: Payload, blocks: Promise<Launch["blocks"]>): void {
    try {
      // A worker made from a blob cannot import modules on file://.
      const address = `data:text/javascript,${encodeURIComponent(payload.code.worker)}`;
      const worker = new Worker(address, { type: "module" });
      this.worker = worker;
      worker.onmessage = ({ data }) => this.receive(data);
      worker.onerror = ({ message }) => this.receive({ failed: "stopped", why: message ?? "Worker" });
      blocks.then((all) =>
        worker.postMessage({ blocks: all, remote: payload.remote, script: SCRIPT } satisfies Launch),
      );
    } catch (error) {
      this.receive({ failed: "stopped", why: String(error) });
    }
  }

  add(job: Job): void {
    this.jobs.push(job);
    this.next();
  }

  /** Whether the group will get its latest views anyway. */
  awaits(group: number): boolean {
    return this.jobs.some(({ request }) => request.group === group && !request.intent);
  }

  forget(group: number): void {
    this.jobs = this.jobs.filter(({ request }) => request.group !== group);
    if (this.running?.request.group === group) this.running.done = () => {};
  }

  private receive(message: FromWorker): void {
    const job = this.running;
    this.running = undefined;
    if ("answer" in message) {
      const answer: Answer = JSON.parse(message.answer);
      this.games.write(answer.games);
      job?.done(answer);
      for (const group of answer.others) this.learners.get(group)?.();
    } else if ("raised" in message) job?.done(message);
    else {
      this.ready = "ready" in message;
      if ("failed" in message) this.failure = { kind: message.failed, why: message.why };
      this.changed();
    }
    this.next();
  }

  private next(): void {
    if (!this.ready || this.running) return;
    const first = this.jobs.findIndex(({ request }) => request.group === this.favourite);
    [this.running] = this.jobs.splice(Math.max(first, 0), 1);
    if (!this.running) return;
    const { request } = this.running;
    const games = request.intent && !ABOUT_GAMES.includes(request.intent.type) ? {} : this.games.news();
    this.worker?.postMessage(JSON.stringify({ ...request, games, lang: this.language.chosen }));
  }
}
