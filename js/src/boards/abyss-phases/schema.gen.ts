// Made from tablewidgets/games/abyss_phases/display/schema.py by `python -m scripts.typescript`. Do not edit.

/** A token and how many, "ally" or "location" and the level of its deck, or "none". */
export type Effect = [string, number];

export interface Printed {
  name: string;
  row: string;
  effect: Effect;
  /** All of the card in words. */
  text: string;
}

/** An ally, or without a cost a location. */
export interface Card extends Printed {
  level: number;
  colour: string;
  points: number;
  cost: Effect | null;
  crowns: number;
}

export interface Lord extends Printed {
  power_text: string;
  score_text: string;
}

/** Its cards are taken with `verb`, in `phase`. */
export interface Row {
  title: string;
  kind: string;
  level: number;
  price: number;
  verb: string;
  phase: string;
}

export interface RewardLine {
  title: string;
  picks: Effect[];
}

export interface Components {
  cards: Record<string, Card | Lord>;
  rows: Record<string, Row>;
  /** The id and the name of each. */
  phases: [string, string][];
  rewards: RewardLine[];
  locations_to_end: number;
}

export interface Player {
  influence: number;
  gold: number;
  /** A count, if it is hidden. */
  hand: string[] | number;
  hand_levels: number[];
  allies: string[];
  locations: string[];
  lords: string[];
  crowns: number;
  /** For each line of the reward table, the numbers of the crowns to show on it. */
  crown_lines: number[][];
  /** What each lord in sight scores, or would score, for this player. */
  worth: Record<string, number>;
  /** The rows, and the cards in hand, that this player cannot pay for now. */
  too_dear: string[];
}

/** Who took which card from a slot in this round. */
export interface Gap {
  card: string;
  seat: number;
}

export type Slot = string | Gap | null;

export interface BoardData {
  phase: string;
  /** The seats, as they take their turns in this round. */
  order: number[];
  picks: string[];
  /** The line of the reward table from which the next pick is made. */
  current_line: number | null;
  last_round: boolean;
  decks: Record<string, number>;
  rows: Record<string, Slot[]>;
  takes: number;
  most_lords: number;
  most_influence: number | null;
  /** Of each token that all players share. */
  supply: Record<string, number>;
  players: Player[];
}

/** Those that set pieces flying. */
export interface EventDetails {
  card?: string;
  /** Each new card of a refill, and its row. */
  laid?: [string, string][];
  source?: string;
  row?: string;
  token?: string;
  gained?: number;
  paid?: string | null;
}
