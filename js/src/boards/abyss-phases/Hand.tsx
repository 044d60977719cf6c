/** A hand of allies. It has no limit, so the more cards it has, the less each shows. */
import { HandFrame, size } from "../../kit/Hand";
import { t } from "../../kit/text";
import { classes, times } from "../../kit/util";
import { CardPiece } from "./CardPiece";
import { named, usePhases } from "./data";
import { Back, describe, type Form } from "./faces";
import { UnknownCard } from "./UnknownCard";

/** So many cards abreast, on so many lines. */
type Spread = [across: number, down: number, form: Form];

/** For each place that a hand may lie in, the ways to spread it. The first that holds it is used. */
const SPREADS = {
  lowMat: [
    [4, 1, "nameless"],
    [6, 1, "nameless"],
    [9, 1, "small"],
    [12, 1, "small"],
    [12, 2, "small"],
  ],
  tallMat: [
    [5, 1, "full"],
    [7, 1, "full"],
    [7, 2, "full"],
    [9, 2, "nameless"],
    [9, 3, "nameless"],
    [18, 3, "small"],
  ],
  phoneMat: [
    [4, 1, "nameless"],
    [7, 1, "small"],
    [9, 1, "small"],
    [9, 2, "small"],
  ],
  phoneBoard: [
    [3, 2, "full"],
    [4, 3, "full"],
    [5, 4, "nameless"],
    [9, 6, "small"],
  ],
  page: [[6, 1, "full"]],
} satisfies Record<string, Spread[]>;

export function Hand({ seat, room }: { seat: number; room: keyof typeof SPREADS }) {
  const { hand, hand_levels } = usePhases().player(seat);
  const [count, spreads] = [size(hand), SPREADS[room] as Spread[]];
  const [across, down, form] = spreads.find(([x, y]) => count <= x * y) ?? (spreads.at(-1) as Spread);
  const few = (room === "tallMat" || room === "phoneBoard") && across === spreads[0]?.[0];
  return (
    <div
      class={classes("tw-ph-hand", few && "tw-ph-few", count > across * down && "tw-scrolls")}
      style={{ "--tw-across": across }}
    >
      <HandFrame seat={seat} count={count} roomy={across} empty={t("No allies in hand")}>
        {Array.isArray(hand)
          ? [
              ...named(hand).map((id) => <Held key={id} seat={seat} id={id} form={form} />),
              <Unnamed seat={seat} hand={hand} form={form} />,
            ]
          : hand_levels.flatMap((held, index) => times(held).map(() => <Back level={index + 1} />))}
      </HandFrame>
    </div>
  );
}

/** The region that a phone has in the Recruit phase. */
export function HandInLarge() {
  const { view, phone } = usePhases();
  return phone ? <Hand seat={view.near} room="phoneBoard" /> : null;
}

function Held({ seat, id, form }: { seat: number; id: string; form: Form }) {
  const { view, board, card: lookUp, player, justMoved } = usePhases();
  const [card, short] = [lookUp(id), player(seat).too_dear.includes(id)];
  return (
    <CardPiece
      id={id}
      form={form}
      short={short}
      place={`held-${id}`}
      label={short ? t("{card} Too dear to recruit now.", { card: describe(card) }) : undefined}
      move={`recruit ${id}`}
      verb={t("Recruit {card}", { card: card.name })}
      inPlay={board.phase === "recruit" && view.to_move === seat}
      last={justMoved(id)}
    />
  );
}

/** The levels that the named cards leave over are those of the face-down ones. */
function Unnamed({ seat, hand, form }: { seat: number; hand: string[]; form: Form }) {
  const { view, board, card, player } = usePhases();
  const verb = board.phase === "recruit" && view.to_move === seat ? "recruit" : undefined;
  return (
    <>
      {player(seat).hand_levels.flatMap((held, index) => {
        const row = `allies-${index + 1}`;
        return times(held - named(hand).filter((id) => card(id).row === row).length).map((copy) => {
          const place = `held-${seat}-${row}-${copy}`;
          return <UnknownCard key={place} row={row} place={place} form={form} verb={verb} beside={hand} levelled />;
        });
      })}
    </>
  );
}

/** A hand on a mat that is shown whole: the levels that everyone sees, or the cards for whoever may see them. */
export function FarHand({ seat }: { seat: number }) {
  const { hand, hand_levels } = usePhases().player(seat);
  const backs = (count: number, index: number) =>
    count > 0 && (
      <span class="tw-count">
        <Back level={index + 1} />
        {count > 1 && <bdi dir="ltr">{`×${count}`}</bdi>}
      </span>
    );
  return (
    <div class="tw-ph-line tw-ph-far-hand" data-place={`hand-${seat}`}>
      <span class="tw-note">{size(hand) ? t("Hand") : t("No allies in hand")}</span>
      {Array.isArray(hand)
        ? [
            ...named(hand).map((id) => <CardPiece key={id} id={id} form="small" place={`held-${id}`} />),
            <Unnamed seat={seat} hand={hand} form="small" />,
          ]
        : hand_levels.map(backs)}
    </div>
  );
}
