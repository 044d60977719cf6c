/** What tablewidgets/games/abyss_phases/display/board.py sends. */
import { useSession } from "../../kit/context";
import { meaning, plural } from "../../kit/text";
import type { GameEvent, View } from "../../protocol/views.gen";

export type Token = "influence" | "gold";
export type Effect = [kind: Token | "none" | "ally" | "location", n: number];

interface Printed {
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
  cost?: number;
  cost_type?: Token;
  crowns?: number;
}

export interface Lord extends Printed {
  when: string;
  base: number;
  each: number;
  per: number;
  /** What it counts, as icons and words. */
  icons: string[];
  unit: string;
}

export interface RowFacts {
  title: string;
  kind: "ally" | "location" | "lord";
  level: number;
  price: number;
}

interface Components {
  cards: Record<string, Card | Lord>;
  rows: Record<string, RowFacts>;
  phases: [id: string, name: string][];
  /** Each line serves so many crowns, and the last one all that are left. */
  rewards: { title: string; crowns: number; picks: Effect[] }[];
  locations_to_end: number;
}

export interface Player extends Record<Token, number> {
  /** A count, if it is hidden. */
  hand: string[] | number;
  hand_levels: number[];
  allies: string[];
  locations: string[];
  lords: string[];
  crowns: number;
  /** What each lord in sight scores, or would score, for this player. */
  worth: Record<string, number>;
  /** The rows, and the cards in hand, that this player cannot pay for now. */
  too_dear: string[];
}

export interface Gap {
  card: string;
  seat: number;
}

interface BoardData {
  phase: string;
  starter: number;
  picks: string[];
  last_round: boolean;
  decks: Record<string, number>;
  rows: Record<string, (string | Gap | null)[]>;
  takes: number;
  most_lords: number;
  most_influence: number | null;
  supply: { gold: number; influence: number | null };
  players: Player[];
}

export interface PhasesEvent extends GameEvent {
  card?: string;
  /** The new cards of a refill. */
  laid?: [card: string, row: string][];
  source?: string;
  row?: string;
  token?: Token;
  gained?: number;
  paid?: Token;
}

export function usePhases() {
  const session = useSession();
  const view = session.view as View & { board: BoardData };
  const components = session.fixed.components as Components;
  const { board } = view;
  const player = (seat: number) => board.players[seat] as Player;
  // Prices and lords' points are for whoever decides at this table, and between decisions for the nearest mat.
  const shopper = view.moves.length || typeof view.eyes !== "number" ? (view.to_move ?? view.near) : view.near;
  return {
    view,
    board,
    components,
    player,
    shopper,
    card: (id: string) => components.cards[id] as Card,
    lord: (id: string) => components.cards[id] as Lord,
    row: (name: string) => components.rows[name] as RowFacts,
    name: (seat: number) => view.players[seat]?.name ?? "",
    justMoved: (id: string) => (view.events as PhasesEvent[]).some((event) => event.card === id),
  };
}

export function numeral(level: number): string {
  return [meaning("level", "I"), meaning("level", "II"), meaning("level", "III")][level - 1] ?? "";
}

export function tokens(token: Token, n: number): string {
  return token === "gold" ? plural("{n} gold", "{n} gold", n) : plural("{n} influence", "{n} influence", n);
}

export function listed(items: string[]): string {
  return items.join(`${meaning("between the items of a list", ",")} `);
}
