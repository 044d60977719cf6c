/** The pictures between two views. Python says what each event changes, and this only puts it in place. */
import type { Steps } from "../../kit/board";
import type { KarnagEvent, Picture } from "./data";
import type { Changes, Creature } from "./schema.gen";

const UNDECIDED = { phase: "", picked: null, steps: {}, offers: [], misses: [] };

function after(before: Picture, { changes = {}, seat, route }: KarnagEvent, final: Picture): Picture {
  const { players: changed = [], creature, ...parts } = changes;
  const players = final.players.map(({ cards, ...last }) => ({
    ...(changed.find((each) => each.seat === last.seat) ?? before.players[last.seat] ?? last),
    cards, // the move may have dropped the curtain, so no hand is kept from the earlier picture
  }));
  const bare = before.creatures.map(({ kind, cell, heading }) => ({ kind, cell, heading }));
  const board = { ...before, ...parts, ...UNDECIDED, players, creatures: replaced(bare, creature) };
  // Rays and forecasts come only with a view, so they show once the pieces stand as they finally will.
  const { rays = {}, perils = {}, creatures = board.creatures } = standing(board) === standing(final) ? final : {};
  return { ...board, rays, perils, creatures, trail: seat === null ? route : undefined };
}

function replaced(creatures: Creature[], change: Changes["creature"]): Creature[] {
  if (!change) return creatures;
  const [cell, now] = change;
  const index = creatures.findIndex((each) => each.cell === cell);
  const changed = [...creatures];
  changed.splice(index < 0 ? creatures.length : index, 1, ...(now ? [now] : []));
  return changed;
}

function standing({ players, creatures }: Picture): string {
  const owned = players.map(({ druids, gems, menhirs }) => [druids, gems, menhirs]);
  return JSON.stringify([owned, creatures.map(({ cell }) => cell)]);
}

export const steps: Steps<Picture> = { automatic: ({ automatic = false }: KarnagEvent) => automatic, after };
