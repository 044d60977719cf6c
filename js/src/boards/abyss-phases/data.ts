import { useSession } from "../../kit/context";
import { UNKNOWN } from "../../kit/FaceDown";
import { meaning, plural } from "../../kit/text";
import type { GameEvent, View } from "../../protocol/views.gen";
import type { BoardData, Card, Components, EventDetails, Lord, Player, Row } from "./schema.gen";

export type PhasesEvent = GameEvent & EventDetails;

export type Subject = "allies" | "hand" | "locations" | "lords" | "rewards";
const SUBJECTS: Record<string, Subject> = {
  recruit: "hand",
  exploration: "locations",
  claim: "lords",
  reward: "rewards",
};

/** What the phase is about. Between rounds that is the allies, as it will be next. */
export function subjectOf({ phase }: BoardData): Subject {
  return SUBJECTS[phase] ?? "allies";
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
    phone: session.phone,
    /** Only a laptop has parts in small: a phone shows one at a time, and the rulebook and paper have room for all. */
    isSmall: (part: Subject) => Boolean(session.screen) && !session.phone && part !== subjectOf(board),
    card: (id: string) => components.cards[id] as Card,
    lord: (id: string) => components.cards[id] as Lord,
    row: (name: string) => components.rows[name] as Row,
    name: (seat: number) => view.players[seat]?.name ?? "",
    justMoved: (id: string) => (view.events as PhasesEvent[]).some((event) => event.card === id),
  };
}

export function named(cards: string[]): string[] {
  return cards.filter((id) => id !== UNKNOWN);
}

export function numeral(level: number): string {
  return [meaning("level", "I"), meaning("level", "II"), meaning("level", "III")][level - 1] ?? "";
}

export function tokens(token: string, n: number): string {
  return token === "gold" ? plural("{n} gold", "{n} gold", n) : plural("{n} influence", "{n} influence", n);
}

export function listed(items: string[]): string {
  return items.join(`${meaning("between the items of a list", ",")} `);
}
