/** What tablewidgets/games/karnag/display/board.py sends. Cells go by their names, such as "d4". */
import { useSession } from "../../kit/context";
import type { GameEvent } from "../../protocol/views.gen";

export const COUNCIL = "council";

export interface Player {
  vp: number;
  energy: number;
  druids: string[];
  gems: string[];
  menhirs: string[];
  captured: Record<string, number>;
  cards: string[] | number;
  tracks: number[];
  influence: number;
}

export interface Creature {
  kind: string;
  cell: string;
  heading: string;
  /** The cells of its next advance, unless it has made its last. */
  route?: string[];
  /** If it escapes: the points that a druid on each post would lose. */
  losses?: Record<string, number>;
}

/** A gem for two druids, or a capture for one. */
export interface Offer {
  druids: string[];
  cell: string;
  cost: number;
  adds?: number;
}

export type Cube = [seat: number, half: number, sweep: number];

export interface KarnagBoard {
  phase: string;
  players: Player[];
  walls: string[];
  swamps: string[];
  creatures: Creature[];
  /** For each druid's post, the cell that stops its ray. */
  rays: Record<string, string | null>;
  links: [string, string][];
  loop: string[];
  alignments: { seat: number; cells: string[]; lines: [string, string][]; points: number }[];
  last_round: boolean;
  order: number[];
  slots: number[];
  bonus: { menhir: number; creature: number };
  tiles: string[];
  /** The cubes in the order of resolution. */
  queue: Cube[];
  resolved: number;
  resolving: boolean;
  picked: string | null;
  steps: Record<string, number>;
  offers: Offer[];
  misses: Omit<Offer, "cost">[];
  /** In an automatic step: the way that a creature has just gone. */
  trail?: string[];
}

export interface Half {
  tile: string;
  level: string;
  action: string;
  /** Short enough for the tile. */
  title: string;
  name: string;
  text: string;
  rule: string;
}

export interface Components {
  size: number;
  halves: Half[];
  creatures: Record<string, { title: string; definite: string; text: string; points: number }>;
  cards: Record<string, { title: string; text: string; does: string }>;
  tracks: { name: string; title: string; text: string }[];
  numbers: Record<"gems" | "most_energy" | "top_level" | "top_level_points", number>;
}

export interface KarnagEvent extends GameEvent {
  cell?: string;
  cells?: string[];
  route?: string[];
  druid?: string;
  to?: string;
  creature?: string;
  heading?: string;
  track?: string;
  half?: number;
  resolved?: number;
  energy?: number;
  points?: number;
  losses?: number[];
  tiles?: string[];
  order?: number[];
}

export function useKarnag() {
  const session = useSession();
  const { view } = session;
  const board = view.board as KarnagBoard;
  const components = session.fixed.components as Components;
  return {
    session,
    view,
    board,
    components,
    events: view.ply > 0 ? (view.events as KarnagEvent[]) : [],
    player: (seat: number) => board.players[seat] as Player,
    half: (index: number) => components.halves[index] as Half,
    name: (seat: number) => view.players[seat]?.name ?? "",
    creatureName: (kind: string) => components.creatures[kind]?.title ?? kind,
  };
}

export type Karnag = ReturnType<typeof useKarnag>;

export function cheapest(offers: Offer[]): number {
  return Math.min(...offers.map(({ cost }) => cost));
}

/** The first cube of each half that waits for a later sweep than the one under way. */
export function blockers({ queue, resolved }: KarnagBoard): Cube[] {
  const [, now, sweep] = queue[resolved - 1] ?? [0, 0, Infinity];
  const fronts = queue.slice(resolved).filter((cube, i, rest) => rest.findIndex((c) => c[1] === cube[1]) === i);
  return fronts.filter(([, half, later]) => half % 2 === now % 2 && later > sweep);
}
