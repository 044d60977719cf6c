/** A replay's frames as a tree, with the line in view and a place on it. */
import type { ListedRun, MoveListing } from "../../protocol/panels.gen";
import type { Frame, ReplayData } from "../../protocol/replays.gen";
import type { View } from "../../protocol/views.gen";

const LOG_LINES = 40;
const MOST_FORKS = 8;

interface Stop extends Frame {
  key: number;
  before?: Stop;
  next: Stop[];
}

export class Cursor {
  private readonly stops: Stop[];
  private readonly runs: ListedRun[];
  private line: Stop[] = [];
  private index = 0;

  constructor({ frames, opening, end }: ReplayData) {
    this.stops = frames.map((frame, key) => ({ ...frame, key, next: [] }));
    for (const stop of this.stops) {
      stop.before = this.stops[stop.parent ?? -1];
      stop.before?.next.push(stop);
    }
    this.runs = listed(this.stops[0]?.next ?? []);
    this.visit(end);
    this.visit(opening);
  }

  get here(): Stop {
    return this.line[this.index] as Stop;
  }

  get view(): Frame["view"] {
    const { view } = this.here;
    const near = (ply: number) => Math.abs(ply - view.ply);
    const forks = this.line.filter(({ next }) => next.length > 1).map((stop) => stop.view.ply);
    const nearest = forks.sort((a, b) => near(a) - near(b)).slice(0, MOST_FORKS);
    return { ...view, log: this.log, last_ply: this.line.at(-1)?.view.ply ?? 0, forks: nearest.sort((a, b) => a - b) };
  }

  get moves(): MoveListing {
    const { key } = this.here;
    return { start: 0, items: withCurrent(this.runs, key), cursor: key, aside: false, drew: false };
  }

  step(to: number | "back" | "forward" | "last"): void {
    const last = this.line.length - 1;
    const ways = { back: this.index - 1, forward: this.index + 1, last };
    const index = typeof to === "number" ? this.line.filter(({ view }) => view.ply < to).length : ways[to];
    this.index = Math.max(0, Math.min(index, last));
  }

  /** Go to the next of the runs that were played from this ply. */
  switchAt(ply: number): void {
    const index = this.line.findIndex(({ view }) => view.ply === ply);
    const [runs = [], taken] = [this.line[index]?.next, this.line[index + 1]];
    const other = taken && runs[(runs.indexOf(taken) + 1) % runs.length];
    if (other) this.visit(other.key);
  }

  visit(key: number): void {
    const stop = this.stops[key];
    if (!stop) return;
    if (!this.line.includes(stop)) {
      this.line = [];
      for (let each: Stop | undefined = stop; each; each = each.before) this.line.push(each);
      this.line.reverse();
      for (let each = stop.next[0]; each; each = each.next[0]) this.line.push(each);
    }
    this.index = this.line.indexOf(stop);
  }

  private get log(): View["log"] {
    const lines = [...this.here.view.log];
    for (let stop = this.here.before; stop && lines.length < LOG_LINES; stop = stop.before) {
      lines.unshift(...stop.view.log.slice(lines.length - LOG_LINES));
    }
    return lines;
  }
}

/** The line that begins with the first of these runs. The others are its variations. */
function listed(first: Stop[]): ListedRun[] {
  const line: ListedRun[] = [];
  for (let [main, ...others] = first; main?.run; [main, ...others] = main.next) {
    line.push({ ...main.run, key: main.key, ...(others.length && { lines: others.map((other) => listed([other])) }) });
  }
  return line;
}

/** Runs that do not change stay the same objects, and so are not drawn again. */
function withCurrent(line: MoveListing["items"], key: number): MoveListing["items"] {
  return line.map((run) => {
    if ("more" in run) return run;
    if (run.key === key) return { ...run, current: true };
    return run.lines ? { ...run, lines: run.lines.map((each) => withCurrent(each, key)) } : run;
  });
}
