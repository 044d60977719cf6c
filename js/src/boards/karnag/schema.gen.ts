// Made from tablewidgets/games/karnag/display/schema.py by `python -m scripts.typescript`. Do not edit.

export type Link = [string, string];

/** Its seat, its half and its sweep. */
export type Cube = [number, number, number];

export interface Counts {
  seat: number;
  vp: number;
  energy: number;
}

/** What everyone sees of a player. */
export interface Holdings extends Counts {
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

export interface Lines {
  links: Link[];
  loop: string[];
  alignments: Alignment[];
}

export interface Row {
  order: number[];
  tiles: string[];
  /** In the order of resolution. */
  queue: Cube[];
}

export interface Progress {
  resolved: number;
  resolving: boolean;
  /** The first cube of each half that waits for a later sweep than the one under way. */
  blockers: Cube[];
}

export interface KarnagBoard extends Lines, Row, Progress {
  phase: string;
  players: Player[];
  walls: string[];
  swamps: string[];
  creatures: Creature[];
  /** The points that the coming escapes would cost a druid on each post. */
  perils: Record<string, number>;
  /** For each druid's post, the cell that stops its ray. */
  rays: Record<string, string | null>;
  last_round: boolean;
  slots: number[];
  menhir_bonus: number;
  creature_bonus: number;
  picked: string | null;
  steps: Record<string, number>;
  offers: Offer[];
  misses: Aim[];
}

/** What differs from the step before, or from the board before the move. */
export interface Changes {
  parts?: (Lines | Row | Progress)[];
  players?: (Counts | Holdings)[];
  /** The cells that creatures have left. */
  gone?: string[];
  /** The creatures on new cells, each with its place in the list. */
  come?: [number, Creature][];
}

/** What an event holds besides its kind and seat. */
export interface Details {
  /** Those that it is about. A piece that moves goes from the first to the last. */
  cells?: string[];
  /** Of the creature or the track. */
  name?: string;
  half?: number;
  /** For an event that nobody chose, at which the table pauses. */
  step?: Changes;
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
