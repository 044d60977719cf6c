/** What is on show, of all that does not fit at once. */
import type { Arrangement, Region } from "../kit/board";
import type { View } from "../protocol/views.gen";
import { type Size, thoseThatFit } from "./layout";

/** One of the board's regions, every player's whole mat, or the tabs. */
export type Pane = { region: string } | "players" | "tabs";

export interface Shown {
  regions: Region[];
  /** On a laptop it is beside the board. On a phone it takes the board's place. */
  side: "players" | "tabs" | null;
}

/** A pane that someone chose stays until this changes, which stepping through the game does not do. */
export function decisionOf({ sitting, last_ply, draft, lesson }: View): string {
  return [sitting, last_ply, draft, lesson?.id, lesson?.step, lesson?.state].join();
}

export function isPlanned(region: string, plan: string): boolean {
  return plan.split(/[\s"]+/).includes(region);
}

/** On a laptop, a region that the plan leaves out has the board to itself while it is chosen. */
export function withChosen(arranged: Arrangement, chosen: Pane | null): Arrangement {
  const { regions, plan } = arranged;
  const other = regions.find(({ id }) => typeof chosen === "object" && id === chosen?.region && !isPlanned(id, plan));
  return other
    ? { ...arranged, plan: `"${other.id}" minmax(0, ${other.height + 2}em) "." 1fr "mat" 9em / minmax(0, 1fr)` }
    : arranged;
}

export function onShow({ regions, needs, plan }: Arrangement, chosen: Pane | null, size: Size): Shown {
  const onMats = needs[0] === "rivals" || needs[0] === "holdings";
  const side = typeof chosen === "string" ? chosen : !chosen && onMats ? "players" : null;
  if (size.layout === "laptop") {
    return { regions: regions.filter(({ id }) => isPlanned(id, plan)), side: side ?? "tabs" };
  }
  if (side) return { regions: [], side };
  const needed = needs.flatMap((need) => regions.filter(({ id }) => id === need));
  const usual = thoseThatFit(needed.length ? needed : regions, size);
  const other = regions.find((each) => typeof chosen === "object" && each.id === chosen?.region);
  return { regions: other && !usual.includes(other) ? [other] : regions.filter((each) => usual.includes(each)), side };
}
