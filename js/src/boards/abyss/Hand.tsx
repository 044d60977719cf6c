import { useRef } from "preact/hooks";
import { FaceDown, namings, UNKNOWN } from "../../kit/FaceDown";
import { HandFrame, size } from "../../kit/Hand";
import { Icon } from "../../kit/Icon";
import { Piece } from "../../kit/Piece";
import { plural, t } from "../../kit/text";
import { classes, times } from "../../kit/util";
import { cardName, handPlace, raceOf, useAbyss } from "./data";
import { CardFace, cardClass } from "./faces";

const VERBS: Record<string, string> = {
  payment: "pay",
  affiliate: "affiliate",
  jailer: "discard",
  commander: "discard",
};
/** The most cards in one row. A hand of more than two rows takes the whole mat. */
const ROW = 9;

/** The hand on the nearest mat: face up, face down, or behind the curtain. */
export function Hand({ seat }: { seat: number }) {
  const { view, board, player } = useAbyss();
  const { hand } = player(seat);
  const picked = seat === view.to_move && board.phase in VERBS ? board.picked : [];
  const count = size(hand) + picked.length;
  const open = Array.isArray(hand);
  const shown = open ? count : Math.min(count, ROW);
  return (
    <div class={classes("tw-hand-room", !count && "tw-no-cards", shown > 2 * ROW && "tw-huge tw-scrolls")}>
      <HandFrame seat={seat} count={shown} roomy={ROW} empty={t("No allies in hand")}>
        {open ? (
          <Cards
            seat={seat}
            cards={[...hand, ...picked].sort().sort((a, b) => Number(a === UNKNOWN) - Number(b === UNKNOWN))}
            picked={picked}
          />
        ) : (
          times(shown).map((index) => (
            <span class="tw-ally tw-back">
              {index + 1 === shown && count > shown && <bdi>{count}</bdi>}
              <Icon name="explore" class="tw-art" />
            </span>
          ))
        )}
      </HandFrame>
    </div>
  );
}

function Cards({ seat, cards, picked }: { seat: number; cards: string[]; picked: string[] }) {
  const { view, board, ready, player } = useAbyss();
  const { hand } = player(seat);
  const verb = seat === view.to_move ? VERBS[board.phase] : undefined;
  const seller = seat === board.turn ? ready("sell") : undefined;
  const sale =
    seller && plural("Sell for {n} pearl ({lord})", "Sell for {n} pearls ({lord})", seller.n, { lord: seller.title });
  const copies = cards.map((card, index) => ({ card, place: handPlace(seat, cards, index) }));

  // Copies of a card are one move to Python, so the page remembers which of them was clicked.
  const wanted = useRef(new Set<string>());
  const chosen = new Set<string>();
  const byWish = copies.toSorted((a, b) => Number(wanted.current.has(b.place)) - Number(wanted.current.has(a.place)));
  for (const card of picked) {
    chosen.add(byWish.find((copy) => copy.card === card && !chosen.has(copy.place))?.place ?? "");
  }
  const press = (place: string) => {
    wanted.current = new Set(chosen.has(place) ? [...chosen].filter((other) => other !== place) : [...chosen, place]);
  };

  return (
    <>
      {copies.map(({ card, place }) => {
        const affiliating = verb === "affiliate";
        const move = `${verb ?? "pay"} ${card}`;
        const selected = chosen.has(place) && !affiliating;
        if (card === UNKNOWN && !selected) {
          const named = (ally: string) => [{ text: cardName(ally), icon: raceOf(ally) }];
          // In a payment the hand has lost its picks, so a copy of one may still be named.
          const inSight = Array.isArray(hand) ? hand : [];
          return (
            <FaceDown
              key={place}
              place={place}
              class="tw-ally"
              label={cardName(card)}
              purpose={verb ? undefined : sale}
              choices={seat === view.to_move && !affiliating ? namings(view.moves, verb ?? "sell", inSight, named) : []}
              inPlay={verb !== undefined}
              rule="A78"
            />
          );
        }
        return (
          <Piece
            key={place}
            place={place}
            class={classes(cardClass(card), affiliating && chosen.has(place) && "tw-paid")}
            label={cardName(card)}
            move={affiliating && !chosen.has(place) ? `pay ${card}` : move}
            choices={sale ? [{ move: `sell ${card}`, label: [sale] }] : []}
            inPlay={verb !== undefined}
            selected={selected}
            unpick={selected ? move : undefined}
            onPress={() => press(place)}
          >
            <CardFace card={card} />
          </Piece>
        );
      })}
    </>
  );
}
