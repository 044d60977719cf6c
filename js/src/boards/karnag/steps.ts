/** The pictures between two views. Python says what each step changes, and this only puts it in place. */
import type { Steps } from "../../kit/board";
import type { KarnagEvent, Picture } from "./data";

const UNDECIDED = { phase: "", picked: null, steps: {}, offers: [], misses: [] };

function after(before: Picture, { step, seat, cells = [] }: KarnagEvent, final: Picture): Picture {
  if (!step) return before;
  const players = final.players.map(({ cards, ...last }) => ({
    ...(before.players[last.seat] ?? last),
    ...step.players?.find((each) => each.seat === last.seat),
    cards, // the move may have dropped the curtain, so no hand is kept from the earlier picture
  }));
  const bare = before.creatures
    .filter(({ cell }) => !step.gone?.includes(cell))
    .map(({ kind, cell, heading }) => ({ kind, cell, heading }));
  for (const [index, creature] of step.come ?? []) bare.splice(index, 0, creature);
  const board: Picture = Object.assign({ ...before, ...UNDECIDED, players, creatures: bare }, ...(step.parts ?? []));
  // Rays and forecasts come only with a view, so they show once the pieces stand as they finally will.
  const { rays = {}, perils = {}, creatures = bare } = standing(board) === standing(final) ? final : {};
  return { ...board, rays, perils, creatures, trail: seat === null && cells.length > 1 ? cells : undefined };
}

function standing({ players, creatures }: Picture): string {
  const owned = players.map(({ druids, gems, menhirs }) => [druids, gems, menhirs]);
  return JSON.stringify([owned, creatures.map(({ cell }) => cell)]);
}

export const steps: Steps<Picture> = { automatic: (event) => "step" in event, after };
