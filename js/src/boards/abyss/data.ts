/** The board's data, and the names of its cards. */
import { useSession } from "../../kit/context";
import { namings, UNKNOWN } from "../../kit/FaceDown";
import { meaning, t, word } from "../../kit/text";
import type { GameEvent, View } from "../../protocol/views.gen";
import type { BoardComponents, BoardData, EventDetails, Location, Lord, PlayerData } from "./schema.gen";

export type AbyssEvent = GameEvent & EventDetails;

export const MONSTER = "monster";

export function useAbyss() {
  const session = useSession();
  const view = session.view as View & { board: BoardData };
  const components = session.fixed.components as BoardComponents;
  const { board } = view;
  return {
    view,
    board,
    components,
    /** A rulebook's picture has all the height that it wants, also on a phone. */
    phone: session.phone && !view.excerpt,
    lord: (name: string) => components.lords[name] as Lord,
    location: (name: string) => components.locations[name] as Location,
    player: (seat: number) => board.players[seat] as PlayerData,
    /** The moves with this verb that say which lord or location a face-down one is. */
    namings: (verb: string | undefined, inSight: string[], words = (title: string) => title) =>
      namings(view.moves, verb, inSight, (name) => {
        const { title } = components.lords[name] ?? components.locations[name] ?? {};
        return title === undefined ? undefined : [words(title)];
      }),
    /** The lord with this turn power, if the player whose turn it is has it ready and is at this table. */
    ready: (verb: string) => {
      const name = view.moves.length > 0 ? board.players[board.turn]?.powers[verb] : undefined;
      return name === undefined ? undefined : components.lords[name];
    },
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

/** As it is printed on an ally. */
export function figureOf(ally: string): string {
  return ally.split("-")[1] ?? UNKNOWN;
}

export function faceDown(kind?: string): string {
  return kind === "lord" ? t("Face-down lord") : kind === "location" ? t("Face-down location") : t("Face-down card");
}

export function cardNames(cards: string[]): string {
  return cards.map(cardName).reduce((first, second) => meaning("list", "{first}, {second}", { first, second }));
}

export function cardName(card: string): string {
  if (card === UNKNOWN) return faceDown();
  return card === MONSTER ? t("monster") : t("{race} {value}", { race: word(raceOf(card)), value: worthOf(card) });
}

/** Where one of a seat's sorted cards lies. Copies are numbered from 0. */
export function handPlace(seat: number, cards: string[], index: number): string {
  const card = cards[index] ?? "";
  return `card-${seat}-${card}-${index - cards.indexOf(card)}`;
}
