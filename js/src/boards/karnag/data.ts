/** How the parts of the board reach what Python sent. */
import { useSession } from "../../kit/context";
import type { GameEvent } from "../../protocol/views.gen";
import type { Components, Details, Half, KarnagBoard, Offer, Player } from "./schema.gen";

export const COUNCIL = "council";

export type KarnagEvent = GameEvent & Details;

export interface Picture extends KarnagBoard {
  /** In an automatic step: the way that a creature has just gone. */
  trail?: string[];
}

export function useKarnag() {
  const session = useSession();
  const { view } = session;
  const board = view.board as Picture;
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

export function cheapest(offers: Offer[]): Offer | undefined {
  return [...offers].sort((one, other) => one.cost - other.cost)[0];
}
