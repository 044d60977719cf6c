import { Piece, type PieceProps } from "../../kit/Piece";
import { t } from "../../kit/text";
import { Unchanged } from "../../kit/Unchanged";
import { usePhases } from "./data";
import { describe, Face, type FaceProps, faceClass, Printed } from "./faces";

type Props = Omit<FaceProps, "card"> &
  Pick<PieceProps, "place" | "move" | "verb" | "inPlay" | "last"> & { label?: string };

/** A card on the table. Where its face leaves something out, it opens in large, with all of it in words. */
export function CardPiece({ id, form, worth, short, label, move, ...piece }: Props) {
  const { view, card: lookUp, phone } = usePhases();
  const card = lookUp(id);
  const [face, words] = [{ id, card, form, worth, short }, label ?? describe(card)];
  // An example in the rulebook has no room for that, and says the words in its prompt.
  const opens = !view.excerpt && (phone || form !== "full");
  // Looking at a card outside its phase is no slip, so it is not refused. A phone asks before it plays.
  const onlyOpens = opens && !phone && !piece.inPlay;
  const large = () => (
    <>
      <Printed id={id} worth={worth} short={short} />
      <p class="tw-ph-caption">{worth === undefined ? card.text : t("Now worth {worth}.", { worth })}</p>
    </>
  );
  return (
    <Piece
      {...piece}
      move={onlyOpens ? undefined : move}
      class={faceClass(face)}
      label={worth === undefined ? words : t("{lord} Now worth {worth}.", { lord: words, worth })}
      tooltip={`${id} ${describe(card)}`}
      large={opens ? large : undefined}
      about={opens ? undefined : { text: [words], rule: "colour" in card ? (card.cost ? "P10" : "P11") : "P17" }}
    >
      <Unchanged while={[card, form, worth, short]}>{() => <Face {...face} />}</Unchanged>
    </Piece>
  );
}
