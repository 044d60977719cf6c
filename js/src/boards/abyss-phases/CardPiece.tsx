import { Piece, type PieceProps } from "../../kit/Piece";
import { t } from "../../kit/text";
import { Unchanged } from "../../kit/Unchanged";
import { usePhases } from "./data";
import { describe, Face, type FaceProps, faceClass, Printed } from "./faces";

type Props = Omit<FaceProps, "card"> &
  Pick<PieceProps, "place" | "move" | "verb" | "inPlay" | "last"> & { label?: string };

/** A card on the table. Where its face leaves something out, it opens in large, with all of it in words. */
export function CardPiece({ id, form, worth, short, label, ...piece }: Props) {
  const { card: lookUp, phone } = usePhases();
  const card = lookUp(id);
  const [face, words] = [{ id, card, form, worth, short }, label ?? describe(card)];
  const large = () => (
    <>
      <Printed id={id} worth={worth} short={short} />
      <p class="tw-ph-caption">{worth === undefined ? card.text : t("Now worth {worth}.", { worth })}</p>
    </>
  );
  return (
    <Piece
      {...piece}
      class={faceClass(face)}
      label={worth === undefined ? words : t("{lord} Now worth {worth}.", { lord: words, worth })}
      tooltip={`${id} ${describe(card)}`}
      large={phone || form !== "full" ? large : undefined}
    >
      <Unchanged while={[card, form, worth, short]}>{() => <Face {...face} />}</Unchanged>
    </Piece>
  );
}
