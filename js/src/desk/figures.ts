/** Chances as people read them. */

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

export function give(margin: number): string {
  return `±${Math.max(1, Math.round(100 * margin))}`;
}
