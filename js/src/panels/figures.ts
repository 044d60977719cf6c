/** Chances as people read them. */
import { decimal, t } from "../kit/text";
import type { Advice } from "../protocol/panels.gen";

/** Never 0% or 100% for what is still possible. */
export function percent(share: number, decimals = 0): string {
  const steps = 100 * 10 ** decimals;
  const rounded = Math.round(steps * share);
  const [sign, shown] =
    rounded === 0 && share > 0 ? ["<", 1] : rounded === steps && share < 1 ? [">", steps - 1] : ["", rounded];
  return t("{n}%", { n: sign + decimal(shown / 10 ** decimals) });
}

/** A change of a chance, in points. */
export function swing(share: number): string {
  const points = Math.round(100 * share);
  return points > 0 ? `+${points}` : points < 0 ? `−${-points}` : "0";
}

/** A figure's margin, which is 0 only if it is exact. */
export function give(margin: number): string {
  return margin ? `±${Math.max(1, Math.round(100 * margin))}` : t("exact");
}

/** Moves that cannot be told apart from the best share its place. */
export function rankSign(rank: number, advice?: Advice): string {
  return rank === 1 && (advice?.rows.filter((row) => row.rank === 1).length ?? 0) > 1 ? "=" : String(rank);
}

export function withMargin(share: number, margin: number): string {
  return `${percent(share)} ${margin ? give(margin) : `(${give(0)})`}`;
}
