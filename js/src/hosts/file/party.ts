/** Tables that began with one game. They are shown, kept through a reload, and reset together. */
import type { mount } from "../../shell/mount";
import type { Fixed, Host, Reply, View } from "../../shell/protocol";
import type { Session } from "../../shell/session";
import type { Engine } from "./engine";
import type { Answer, Cargo, Request } from "./protocol";

interface Kept {
  packed: string;
  /** `fixed` is a key of the cargo's, unless the reader has changed the language or the game. */
  tables: { view: View; fixed: string | Fixed }[];
}

export class Party {
  private kept!: Kept;
  private sessions: Session[][] = [];
  private changed = false;
  private unkept = false;
  private readonly key: string;

  constructor(
    private readonly number: number,
    private readonly cargo: Cargo,
    private readonly engine: Engine,
    private readonly draw: typeof mount,
  ) {
    this.key = `tablewidgets ${location.pathname} ${cargo.digest} ${number}`;
    try {
      this.open(JSON.parse(localStorage.getItem(this.key) ?? "null"));
    } catch {
      this.open(null);
    }
  }

  refresh(): void {
    for (const session of this.sessions.flat()) session.refresh();
  }

  private open(saved: Kept | null): void {
    const first = this.cargo.parties[this.number];
    if (!first) return;
    for (const session of this.sessions.flat()) session.close();
    this.engine.forget(this.number);
    this.kept = saved ?? structuredClone(first);
    this.changed = saved !== null;
    this.ask({ packed: this.kept.packed });
    this.sessions = first.tables.map(({ index }, table) =>
      [...document.querySelectorAll<HTMLElement>(`[data-tw-live="${index}"]`)].map((slot) => this.show(slot, table)),
    );
  }

  private show(slot: HTMLElement, table: number): Session {
    const { kept, cargo, engine } = this;
    const own = kept.tables[table] as Kept["tables"][number];
    slot.replaceChildren();
    slot.onpointerdown = slot.onkeydown = () => {
      engine.favourite = this.number;
    };
    const host: Host = {
      view: () => own.view,
      fixed: () => (typeof own.fixed === "string" ? (cargo.statics[own.fixed] as Fixed) : own.fixed),
      send: (intent) => this.ask({ table, intent }),
      file: () => ({
        starting: !engine.ready && !engine.failure,
        failure: engine.failure,
        unkept: this.unkept,
        reset: this.changed ? () => this.reset(slot) : null,
      }),
    };
    return this.draw(slot, host);
  }

  private reset(slot: HTMLElement): void {
    this.store(() => localStorage.removeItem(this.key));
    this.open(null);
    slot.querySelector<HTMLElement>(".tw-table")?.focus({ preventScroll: true });
  }

  private ask(request: Omit<Request, "party">): void {
    this.engine.add({
      request: { party: this.number, ...request },
      done: (result) => {
        const id = request.intent?.id ?? null;
        const reply: Reply | null = "raised" in result ? { id, serial: 0, error: result.raised } : this.take(result);
        if (reply) for (const session of this.sessions[request.table ?? -1] ?? []) session.receiveReply(reply);
      },
    });
  }

  private take({ views, packed, reply }: Answer): Reply | null {
    const { kept } = this;
    for (const { table, view, fixed } of views) Object.assign(kept.tables[table] ?? {}, { view }, fixed && { fixed });
    // Kept before it is painted, so that no reload comes between the two.
    if (packed !== undefined) {
      this.changed = true;
      this.unkept = packed === null;
      if (packed !== null) this.store(() => localStorage.setItem(this.key, JSON.stringify({ ...kept, packed })));
    }
    for (const { table } of views) for (const session of this.sessions[table] ?? []) session.receiveView();
    return reply;
  }

  private store(write: () => void): void {
    try {
      write();
      this.unkept = false;
    } catch {
      this.unkept = true;
    }
  }
}
