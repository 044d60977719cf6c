/** Chances as people read them. */
import type { Chance } from "../protocol/panels.gen";

/** Never 0% or 100% for what is still possible. */
export function percent(share: number): string {
  const rounded = Math.round(100 * share);
  return rounded === 0 && share > 0 ? "<1%" : rounded === 100 && share < 1 ? ">99%" : `${rounded}%`;
}

/** A change of a chance, in points. */
export function swing(share: number): string {
  const points = Math.round(100 * share);
  return points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "0";
}

/** 3/36 and 1/36 can be compared and added at a glance, unlike 1/12 and 1/36. */
export function overOneDenominator(chances: Chance[]): Chance[] {
  const divisor = (a: number, b: number): number => (b ? divisor(b, a % b) : a);
  const common = chances.reduce((all, { odds }) => (all * odds[1]) / divisor(all, odds[1]), 1);
  return chances.map((chance) => ({ ...chance, odds: [(chance.odds[0] * common) / chance.odds[1], common] }));
}

export function give(margin: number): string {
  return `±${Math.max(1, Math.round(100 * margin))}`;
}
