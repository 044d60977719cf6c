/** The pictures between two views. Events say what moved and by how much, so no rule is needed here. */
import type { Steps } from "../../kit/board";
import { COUNCIL, type KarnagBoard, type KarnagEvent, type Player } from "./data";

const PLAYERS_AUTOMATIC = ["income", "blocked", "skip", "align", "council", "influence"];

function automatic({ kind, seat }: KarnagEvent): boolean {
  return seat === null ? kind !== "win" : PLAYERS_AUTOMATIC.includes(kind);
}

function after(before: KarnagBoard, event: KarnagEvent, final: KarnagBoard): KarnagBoard {
  const board = structuredClone(before);
  // The move may have dropped the curtain, so no hand is kept from the earlier picture.
  board.players = board.players.map((player, seat) => ({ ...player, cards: final.players[seat]?.cards ?? 0 }));
  const seat = event.seat ?? -1;
  const [player, outcome] = [board.players[seat], final.players[seat]];
  if (player && outcome) movePlayer(player, event, outcome);
  moveCreatures(board, event);
  moveCubes(board, event, final);
  event.losses?.forEach((loss, loser) => {
    (board.players[loser] as Player).vp -= loss;
  });
  // Rays and forecasts are Python's to work out, so they show only once the pieces stand as they finally will.
  const same = (part: (of: KarnagBoard) => unknown) => JSON.stringify(part(board)) === JSON.stringify(part(final));
  const menhirsStand = same(({ players }) => players.map(({ menhirs }) => menhirs));
  const allStand =
    menhirsStand &&
    same(({ players }) => players.map(({ druids, gems }) => [druids, gems])) &&
    same(({ creatures }) => creatures.map(({ cell }) => cell));
  const standing = board.players.flatMap(({ menhirs }) => menhirs);
  const raised = final.links.filter((link) => link.every((cell) => standing.includes(cell)));
  const links = event.kind === "align" ? raised : board.links;
  const { loop } = menhirsStand ? final : board;
  const bare = {
    rays: {},
    creatures: board.creatures.map(({ kind, cell, heading }) => ({ kind, cell, heading })),
    alignments: board.alignments.filter(({ seat, cells }) => cells.every((c) => board.players[seat]?.gems.includes(c))),
  };
  const { rays, creatures, alignments } = allStand ? final : bare;
  const trail = event.seat === null ? event.route : undefined;
  const undecided = { phase: "", picked: null, steps: {}, offers: [], misses: [] };
  return { ...board, ...undecided, links, loop, rays, creatures, alignments, trail };
}

function movePlayer(player: Player, event: KarnagEvent, outcome: Player): void {
  const { kind, druid, to, cell = "", cells = [], route = [], creature = "" } = event;
  player.vp += event.points ?? 0;
  player.energy += event.energy ?? 0;
  if (to) player.druids[druid ? player.druids.indexOf(druid) : player.druids.length] = to;
  if (kind === "gem") player.gems.push(cell);
  if (kind === "shift") player.gems = player.gems.map((gem) => (gem === route[0] ? (route[1] ?? gem) : gem));
  if (kind === "capture") player.captured[creature] = (player.captured[creature] ?? 0) + 1;
  if (kind === "align") {
    player.gems = player.gems.filter((gem) => !cells.includes(gem));
    player.menhirs.push(...cells);
  }
  // Events do not carry these whole, so they jump to how the move leaves them.
  if (kind === "learn") player.tracks = outcome.tracks;
  if (kind === "learn" || to === COUNCIL || druid === COUNCIL) player.influence = outcome.influence;
}

function moveCreatures(board: KarnagBoard, { kind, creature, cell, heading = "", route = [] }: KarnagEvent): void {
  if (!creature) return;
  const moved = board.creatures.find((each) => each.cell === (route[0] ?? cell));
  if (kind === "enter") board.creatures.push({ kind: creature, cell: cell ?? "", heading });
  else if (kind === "capture" || kind === "escape") board.creatures = board.creatures.filter((each) => each !== moved);
  else if (moved) moved.cell = route.at(-1) ?? moved.cell;
}

function moveCubes(board: KarnagBoard, event: KarnagEvent, final: KarnagBoard): void {
  const { kind, seat, half = 0, resolved, tiles = board.tiles, order = board.order } = event;
  if (kind === "cube") board.queue = final.queue.length ? final.queue : [...board.queue, [seat ?? 0, half, 0]];
  if (kind === "round") Object.assign(board, { queue: [], resolved: 0 });
  if (resolved) Object.assign(board, { resolved, resolving: true });
  else if (automatic(event) && kind !== "blocked") board.resolving = false;
  Object.assign(board, { tiles, order });
}

export const steps: Steps<KarnagBoard> = { automatic, after };
