/** Tables that began with one game. They are shown, kept through a reload, and reset together, in every tab. */

import type { Fixed } from "../../protocol/fixed.gen";
import type { Envelope } from "../../protocol/intents.gen";
import type { Reply } from "../../protocol/replies.gen";
import type { Answer, Payload, Request } from "../../protocol/sharing.gen";
import type { View } from "../../protocol/views.gen";
import type { Host } from "../../shell/host";
import type { mount } from "../../shell/mount";
import type { Session } from "../../shell/session";
import type { Engine } from "./engine";
import { PROGRESS, showProgress } from "./progress";
import { storage } from "./storage";

interface Kept {
  packed: string;
  /** `fixed` is a key of the payload's, unless the reader has changed the game or opened the editor. */
  tables: { view: View; fixed: string | Fixed }[];
}

export class TableGroup {
  private kept!: Kept;
  private sessions: Session[][] = [];
  private changed = false;
  private unkept = false;
  private keeping = false;
  /** What this tab last read from the storage, or wrote to it. */
  private seen: string | null = null;
  private readonly key: string;

  constructor(
    private readonly number: number,
    private readonly payload: Payload,
    private readonly engine: Engine,
    private readonly draw: typeof mount,
    private readonly viewsChanged: () => void,
  ) {
    this.key = `tablewidgets ${location.pathname} ${payload.digest} ${number}`;
    this.open(this.read());
    if (this.lesson) engine.learners.set(number, () => engine.awaits(number) || this.ask({}));
    window.addEventListener("storage", ({ key, newValue }) => {
      // While a bot is due, the other tab is still making its moves.
      if (key === this.key && !parse(newValue)?.tables.some(({ view }) => view.bot_due)) this.catchUp();
    });
  }

  refresh(): void {
    for (const session of this.sessions.flat()) session.refresh();
  }

  /** Follow the file's language. An untouched table needs no engine for that, and every request carries it. */
  reword(): void {
    if (!this.changed && !this.engine.ready) {
      for (const [table, paint] of this.firstPaint().entries()) {
        showProgress(paint.view, this.engine.games);
        Object.assign(this.kept.tables[table] ?? {}, paint);
      }
      for (const session of this.sessions.flat()) session.receiveView();
    }
    this.ask({});
  }

  private firstPaint(): Kept["tables"] {
    const paints = this.payload.groups[this.number]?.tables.map(
      (own) => own.others[this.engine.language.chosen ?? ""] ?? own,
    );
    return structuredClone(paints ?? []).map(({ view, fixed }) => ({ view, fixed }));
  }

  /** A lesson is always a group of its own. */
  get lesson(): View["lesson"] {
    return this.kept.tables[0]?.view.lesson;
  }

  /** Whether another tab has played on. A game that only this tab has is never given up for it. */
  private get behind(): boolean {
    return !this.unkept && this.read() !== this.seen;
  }

  private catchUp(): void {
    if (this.behind) this.open(this.read());
  }

  private open(stored: string | null, forget?: string): void {
    const [first, saved] = [this.payload.groups[this.number], parse(stored)];
    if (!first) return;
    for (const session of this.sessions.flat()) session.close();
    this.engine.forget(this.number);
    this.kept = saved ?? { packed: first.packed, tables: this.firstPaint() };
    [this.seen, this.changed, this.keeping] = [stored, saved !== null, false];
    for (const { view } of this.kept.tables) showProgress(view, this.engine.games);
    this.ask({ packed: this.kept.packed, forget });
    this.sessions = first.tables.map(({ index }, table) =>
      [...document.querySelectorAll<HTMLElement>(`[data-tw-live="${index}"]`)].map((slot) => this.show(slot, table)),
    );
    this.viewsChanged();
  }

  private show(slot: HTMLElement, table: number): Session {
    const { kept, payload, engine } = this;
    const own = kept.tables[table] as Kept["tables"][number];
    slot.replaceChildren();
    slot.onpointerdown = slot.onkeydown = () => {
      engine.favourite = this.number;
    };
    const host: Host = {
      // A notebook's tables are in its cells.
      ownsWindow: slot.matches("body > main > *"),
      view: () => own.view,
      fixed: () => (typeof own.fixed === "string" ? (payload.statics[own.fixed] as Fixed) : own.fixed),
      send: (intent) => {
        if (intent.type === "lang") engine.language.choose(intent.lang);
        if (this.behind) queueMicrotask(() => this.catchUp());
        else this.ask({ table, intent: intent.type === "lang" ? { ...intent, type: "ping" } : intent });
      },
      file: () => ({
        starting: !engine.ready && !engine.failure,
        failure: engine.failure,
        keeping: this.keeping,
        unkept: this.unkept || engine.games.unkept,
        reset: this.changed || this.lesson?.kept ? () => this.reset(slot) : null,
        showLicences,
      }),
    };
    return this.draw(slot, host);
  }

  private reset(slot: HTMLElement): void {
    const forget = this.lesson?.name;
    if (forget) this.engine.games.remove(forget + PROGRESS);
    this.write(null);
    this.open(null, forget);
    slot.querySelector<HTMLElement>(".tw-table")?.focus({ preventScroll: true });
  }

  private ask(request: Omit<Request, "group"> & { intent?: Envelope }): void {
    this.engine.add({
      request: { group: this.number, ...request },
      done: (result) => {
        const id = request.intent?.id ?? null;
        if (request.keep) [this.keeping, this.unkept] = [false, this.unkept || "raised" in result];
        const reply: Reply | null = "raised" in result ? { id, serial: 0, error: result.raised } : this.take(result);
        if (reply) for (const session of this.sessions[request.table ?? -1] ?? []) session.receiveReply(reply);
        if (request.keep) this.refresh();
      },
    });
  }

  private take({ views, changed, reworded, kept, reply }: Answer): Reply | null {
    const { tables } = this.kept;
    for (const { table, view, fixed, key } of views) {
      Object.assign(tables[table] ?? {}, { view }, key in this.payload.statics ? { fixed: key } : fixed && { fixed });
    }
    if ((changed || (reworded && this.changed && !this.engine.language.heard)) && !this.keeping) {
      this.changed = this.keeping = true;
      this.ask({ keep: true });
    }
    for (const { table } of views) for (const session of this.sessions[table] ?? []) session.receiveView();
    if (views.length) this.viewsChanged();
    if (kept) this.store(kept);
    return reply;
  }

  private store({ packed, covered }: NonNullable<Answer["kept"]>): void {
    const tables = this.kept.tables.map(({ view, fixed }, table) => ({ view: covered[table] ?? view, fixed }));
    if (this.read() !== this.seen) this.catchUp();
    else if (packed === null) this.unkept = true;
    else this.write(JSON.stringify({ packed, tables }));
  }

  private read(): string | null {
    try {
      return storage().getItem(this.key);
    } catch {
      return null;
    }
  }

  private write(text: string | null): void {
    try {
      if (text === null) storage().removeItem(this.key);
      else storage().setItem(this.key, text);
      [this.seen, this.unkept] = [text, false];
    } catch {
      this.unkept = true;
    }
  }
}

function parse(stored: string | null): Kept | null {
  try {
    const kept: Kept | null = JSON.parse(stored ?? "null");
    return kept?.packed && kept.tables.every(({ view }) => view) ? kept : null;
  } catch {
    return null;
  }
}

/** The page's footer, which is out of sight while a table fills the window. */
function showLicences(): void {
  const credit = document.querySelector<HTMLDetailsElement>("body > footer > details");
  credit?.toggleAttribute("open", true);
  credit?.scrollIntoView();
}
