// Made from tablewidgets/games/karnag/display/schema.py by `python -m scripts.typescript`. Do not edit.

export type Link = [string, string];

/** Its seat, its half and its sweep. */
export type Cube = [number, number, number];

/** What everyone sees of a player. */
export interface Holdings {
  seat: number;
  vp: number;
  energy: number;
  druids: string[];
  gems: string[];
  menhirs: string[];
  captured: Record<string, number>;
  tracks: number[];
  influence: number;
}

export interface Player extends Holdings {
  cards: string[] | number;
}

export interface Creature {
  kind: string;
  cell: string;
  heading: string;
  /** The cells of its next advance, unless it has made its last. */
  route?: string[];
  /** If it escapes: the points that each seat would lose. */
  losses?: number[];
}

/** A gem for two druids, or a capture for one. */
export interface Aim {
  druids: string[];
  cell: string;
}

export interface Offer extends Aim {
  cost: number;
  /** The energy that would remain: below 0 if there is too little. */
  left: number;
  /** To this round's alignments. */
  adds: number;
}

export interface Alignment {
  seat: number;
  cells: string[];
  lines: Link[];
  points: number;
}

export interface KarnagBoard {
  phase: string;
  players: Player[];
  walls: string[];
  swamps: string[];
  creatures: Creature[];
  /** The points that the coming escapes would cost a druid on each post. */
  perils: Record<string, number>;
  /** For each druid's post, the cell that stops its ray. */
  rays: Record<string, string | null>;
  links: Link[];
  loop: string[];
  alignments: Alignment[];
  last_round: boolean;
  order: number[];
  slots: number[];
  menhir_bonus: number;
  creature_bonus: number;
  tiles: string[];
  /** In the order of resolution. */
  queue: Cube[];
  /** The first cube of each half that waits for a later sweep than the one under way. */
  blockers: Cube[];
  resolved: number;
  resolving: boolean;
  picked: string | null;
  steps: Record<string, number>;
  offers: Offer[];
  misses: Aim[];
}

/** The parts of the board that an event changes, as it leaves them. */
export interface Changes {
  players?: Holdings[];
  /** A cell, and what becomes of the creature that stood there, or the one that enters there. */
  creature?: [string, Creature | null];
  links?: Link[];
  loop?: string[];
  alignments?: Alignment[];
  order?: number[];
  tiles?: string[];
  queue?: Cube[];
  blockers?: Cube[];
  resolved?: number;
  resolving?: boolean;
}

/** What events tell. Each kind has a few of these. */
export interface Details {
  /** Nobody chose it, so the table pauses to show it. */
  automatic?: boolean;
  changes?: Changes;
  cell?: string;
  cells?: string[];
  route?: string[];
  druid?: string;
  to?: string;
  creature?: string;
  heading?: string;
  ahead?: string | null;
  rolled?: string;
  walls?: string[];
  swamps?: string[];
  loop?: string[];
  tiles?: string[];
  order?: number[];
  first_round?: boolean;
  rounds?: number;
  half?: number;
  action?: string;
  why?: string;
  card?: string;
  track?: string;
  energy?: number;
  cost?: number;
  points?: number;
  losses?: number[];
  winners?: number[];
  tied?: boolean;
  n?: number;
  resolved?: number;
  steps?: number;
  level?: number;
  length?: number;
  druids?: number;
  influence?: number;
  has?: number;
  total?: number;
}

export interface Face {
  title: string;
  text: string;
}

/** Its title is short enough for the tile. */
export interface Half extends Face {
  tile: string;
  level: string;
  action: string;
  name: string;
  rule: string;
}

export interface Kind extends Face {
  definite: string;
  points: number;
}

export interface Card extends Face {
  does: string;
}

export interface Track extends Face {
  name: string;
}

export interface Components {
  size: number;
  halves: Half[];
  creatures: Record<string, Kind>;
  cards: Record<string, Card>;
  tracks: Track[];
  gems: number;
  most_energy: number;
  top_level: number;
  top_level_points: number;
}
