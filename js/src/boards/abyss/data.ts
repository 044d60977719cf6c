/** What tablewidgets/games/abyss/display/board.py sends. A number in place of a list counts hidden pieces. */
import { useSession } from "../../kit/context";
import { meaning, t, word } from "../../kit/text";
import type { GameEvent, View } from "../../protocol/views.gen";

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

interface Components {
  lords: Record<string, Lord>;
  locations: Record<string, Location>;
  rewards: { keys: number; pearls: number; tokens: number }[];
  slots: number;
  court_size: number;
  keys_needed: number;
}

export interface OwnedLord {
  name: string;
  under: string | null;
  assassinated: boolean;
}

export interface Player {
  pearls: number;
  keys: number;
  key_tokens: number;
  hand: string[] | number;
  monster_tokens: number[] | number;
  affiliated: string[];
  lords: OwnedLord[];
  locations: string[];
  hides_points: boolean;
  /** What each location in sight scores, or would score, for this player. */
  worth: Record<string, number>;
  prices: Record<string, number>;
  /** The verbs of the turn powers that are ready. */
  powers: string[];
}

export interface PaymentData {
  lord: string;
  price: number;
  races: number;
  required_race: string | null;
  due: number;
  affiliate: string[];
}

interface BoardData {
  phase: string;
  turn: number;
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
  players: Player[];
}

export interface AbyssEvent extends GameEvent {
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

export const MONSTER = "monster";

export function useAbyss() {
  const session = useSession();
  const view = session.view as View & { board: BoardData };
  const components = session.fixed.components as Components;
  const { board } = view;
  return {
    view,
    board,
    components,
    lord: (name: string) => components.lords[name] as Lord,
    location: (name: string) => components.locations[name] as Location,
    player: (seat: number) => board.players[seat] as Player,
    /** Whether the player whose turn it is has this turn power ready, and is at this table. */
    ready: (verb: string) => view.moves.length > 0 && Boolean(board.players[board.turn]?.powers.includes(verb)),
    /** Whether the latest move did this to that lord or location. */
    justMoved: (name: string, ...kinds: string[]) =>
      view.ply > 0 &&
      (view.events as AbyssEvent[]).some(
        (event) => kinds.includes(event.kind) && (event.lord === name || event.location === name),
      ),
  };
}

export function raceOf(card: string): string {
  return card.split("-")[0] ?? card;
}

export function worthOf(ally: string): number {
  return Number(ally.split("-")[1]);
}

export function cardNames(cards: string[]): string {
  return cards.map(cardName).reduce((first, second) => meaning("list", "{first}, {second}", { first, second }));
}

export function cardName(card: string): string {
  return card === MONSTER ? t("monster") : t("{race} {value}", { race: word(raceOf(card)), value: worthOf(card) });
}

/** Where one of a seat's sorted cards lies. Copies are numbered from 0. */
export function handPlace(seat: number, cards: string[], index: number): string {
  const card = cards[index] ?? "";
  return `card-${seat}-${card}-${index - cards.indexOf(card)}`;
}
