import { FaceDown, namings, UNKNOWN } from "../../kit/FaceDown";
import { t } from "../../kit/text";
import { numeral, usePhases } from "./data";
import type { Form } from "./faces";

interface Props {
  /** The row that it came from, which everyone knows. */
  row: string;
  place: string;
  form: Form;
  /** Of the move that would play it now, and the cards that lie face up beside it. */
  verb?: string;
  beside?: unknown[];
  /** Whether to print its level, where its place does not tell. */
  levelled?: boolean;
}

export function UnknownCard({ row: name, place, form, verb, beside = [], levelled }: Props) {
  const { view, components, row } = usePhases();
  const { title, kind, level } = row(name);
  const choices = namings(view.moves, verb, beside, (id) => {
    const card = components.cards[id];
    return card?.row === name ? [t("{id} {name}", { id, name: card.name })] : undefined;
  });
  return (
    <FaceDown
      place={place}
      class={`${kind === "lord" ? "tw-ph-noble" : "tw-ph-card"} tw-ph-${form}`}
      label={t("Face-down card ({row})", { row: title })}
      choices={choices}
      inPlay={verb !== undefined}
      rule="P5"
    >
      {levelled ? `${numeral(level)} ${UNKNOWN}` : UNKNOWN}
    </FaceDown>
  );
}
