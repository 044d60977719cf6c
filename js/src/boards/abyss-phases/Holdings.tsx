/** Cards in small, on a mat. A click reads them out. */
import { Icon, Points, Tinted } from "../../kit/Icon";
import { Piece } from "../../kit/Piece";
import { t, word } from "../../kit/text";
import { times } from "../../kit/util";
import { listed, numeral, usePhases } from "./data";
import { Criterion, describe, Power } from "./faces";
import type { Card } from "./schema.gen";

interface Props {
  ids: string[];
  rule: string;
}

export function CardChips({ ids, rule }: Props) {
  const { card: lookUp, justMoved } = usePhases();
  return (
    <>
      {ids
        .toSorted((a, b) => lookUp(a).colour.localeCompare(lookUp(b).colour))
        .map((id) => {
          const card = lookUp(id);
          return (
            <Piece
              key={id}
              place={`owned-${id}`}
              class={`tw-chip tw-ph-chip tw-ph-${card.colour}`}
              label={describe(card)}
              tooltip={`${id} ${describe(card)}`}
              about={{ text: [describe(card)], rule }}
              last={justMoved(id)}
            >
              <Tinted name={`ph-${card.colour}`} />
              <bdi>{card.points}</bdi>
              {times(card.crowns).map(() => (
                <Icon name="crown" />
              ))}
            </Piece>
          );
        })}
    </>
  );
}

function inBrief({ name, points, crowns, level }: Card): string {
  const facts = { name, points, level: numeral(level) };
  return crowns
    ? t("{name} (level {level}, worth {points}, crown)", facts)
    : t("{name} (level {level}, worth {points})", facts);
}

/** Smaller still: one chip for each colour, with its cards' points. */
export function ColourChips({ ids, rule, where }: Props & { where: "held" | "owned" }) {
  const { card, justMoved } = usePhases();
  return (
    <>
      {[...new Set(ids.map((id) => card(id).colour))].sort().map((colour) => {
        const own = ids.filter((id) => card(id).colour === colour);
        const cards = listed(own.map(card).map(inBrief));
        const label = t("Colour {colour}: {cards}", { colour: word(colour), cards });
        return (
          <Piece
            key={colour}
            place={`colour-of-${own[0]}`}
            class={`tw-chip tw-ph-chip tw-ph-${colour}`}
            label={label}
            tooltip={label}
            about={{ text: [label], rule }}
            last={own.some(justMoved)}
          >
            <Tinted name={`ph-${colour}`} />
            <bdi dir="ltr">
              {own.map((id, index) => (
                <>
                  {index > 0 && "+"}
                  <span data-place={`${where}-${id}`}>{card(id).points}</span>
                </>
              ))}
            </bdi>
          </Piece>
        );
      })}
    </>
  );
}

export function LordChip({ seat, id, whole }: { seat: number; id: string; whole: boolean }) {
  const { lord: lookUp, player, justMoved } = usePhases();
  const [lord, worth] = [lookUp(id), player(seat).worth[id] ?? 0];
  const label = t("{lord} Now worth {worth}.", { lord: describe(lord), worth });
  return (
    <Piece
      place={`owned-${id}`}
      class="tw-chip tw-ph-liege"
      label={label}
      tooltip={label}
      about={{ text: [label], rule: "P17" }}
      last={justMoved(id)}
    >
      <b>
        <Icon name="ph-lord" />
        {lord.name}
        <Points>{worth}</Points>
      </b>
      {whole && (
        <span class="tw-ph-terms">
          <Power lord={lord} />
          <Criterion lord={lord} />
        </span>
      )}
    </Piece>
  );
}
