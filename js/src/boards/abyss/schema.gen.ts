// Made from tablewidgets/games/abyss/display/schema.py by `python -m scripts.typescript`. Do not edit.

export interface Lord {
  title: string;
  guild: string;
  cost: number;
  races: number;
  required_race: string | null;
  points: number;
  keys: number;
  timing: string;
  power: string;
  /** The number in its power, or 0. */
  n: number;
  /** All of its face but the name and the cost, in sentences. */
  description: string;
  rule: string;
}

export interface Location {
  title: string;
  formula: string;
  /** The guild or race that it counts. */
  of: string | null;
  rule: string;
}

export interface Prize {
  keys: number;
  /** How many things, each a pearl or a monster token. */
  loot: number;
}

export interface BoardComponents {
  lords: Record<string, Lord>;
  locations: Record<string, Location>;
  /** From threat 1 upwards. */
  rewards: Prize[];
  slots: number;
  court_size: number;
  keys_needed: number;
}

export interface OwnedLord {
  name: string;
  under: string | null;
  assassinated: boolean;
}

export interface PlayerData {
  pearls: number;
  keys: number;
  key_tokens: number;
  hand: string[] | number;
  monster_tokens: (number | string)[] | number;
  /** What the monster tokens in sight score. */
  token_points: number;
  affiliated: string[];
  lords: OwnedLord[];
  locations: string[];
  hides_points: boolean;
  /** What each location in sight scores, or would score, for this player. */
  worth: Record<string, number>;
  prices: Record<string, number>;
  /** By its verb, the lord of each turn power that is ready. */
  powers: Record<string, string>;
}

export interface PaymentData {
  lord: string;
  price: number;
  races: number;
  races_picked: string[];
  /** The required race, until it is picked. */
  race_wanted: string | null;
  /** How many more races must be picked, besides that one. */
  races_open: number;
  /** Of the allies picked. */
  value: number;
  /** Those that fill the gap, as far as the player has any. */
  pearls: number;
  /** Allies and pearls together. */
  paid: number;
  short: number;
  over: number;
  affiliate: string[];
}

export interface BoardData {
  phase: string;
  turn: number;
  /** The rival one of whose lords is to be assassinated. */
  victim: number | null;
  /** How many of the council's cards lie in a pile that nobody knows. */
  strays: number;
  deck: number;
  discard: number;
  track: string[];
  council: Record<string, string[] | number>;
  threat: number;
  court: string[];
  lord_deck: number;
  locations: string[];
  stack: string[] | number;
  picked: string[];
  drawn: string[];
  payment: PaymentData | null;
  players: PlayerData[];
}

/** Those that make pieces fly. */
export interface EventDetails {
  card?: string;
  cards?: string[];
  allies?: string[];
  lord?: string;
  location?: string;
  race?: string;
  slot?: number;
  seller?: number;
  victim?: number;
  pearls?: number;
  keys?: number;
}
