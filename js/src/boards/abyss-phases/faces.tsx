/** What is printed on the cards. All of it comes from their data. */
import { Icon, Points, Tinted } from "../../kit/Icon";
import { t } from "../../kit/text";
import { classes, times } from "../../kit/util";
import { numeral, usePhases } from "./data";
import type { Card, Effect, Lord } from "./schema.gen";

export function describe({ name, text }: Card | Lord): string {
  return t("{name}. {text}", { name, text });
}

export function cardClass(card: Card): string {
  return classes(
    "tw-ph-card",
    `tw-ph-${card.colour}`,
    !card.cost && "tw-ph-isle",
    card.cost ? null : card.effect[0] === "none" && "tw-ph-bare",
  );
}

/** So many tokens, or a card from the deck of that level. */
export function Amount({ effect: [kind, n], gain, short }: { effect: Effect; gain?: boolean; short?: boolean }) {
  const drawn = kind === "ally" || kind === "location";
  return (
    <bdi dir="ltr" class={classes("tw-count tw-ph-amount", short && "tw-ph-short")}>
      {gain && "+"}
      {!drawn && n}
      <Icon name={kind === "ally" ? "cards" : `ph-${kind}`} />
      {drawn && <span class="tw-ph-level">{numeral(n)}</span>}
    </bdi>
  );
}

export function CardFace({ card, short }: { card: Card; short?: boolean }) {
  const { cost, effect } = card;
  const gives = effect[0] !== "none";
  return (
    <>
      <Icon name={`ph-${card.colour}`} class="tw-art" />
      <span class="tw-ph-worth">
        {times(card.crowns).map(() => (
          <Icon name="crown" />
        ))}
        <Points>{card.points}</Points>
      </span>
      <span class="tw-ph-name">{card.name}</span>
      {(cost || gives) && (
        <span class="tw-ph-deal">
          {cost && <Amount effect={cost} short={short} />}
          {cost && gives && <Icon name="ph-arrow" class="tw-mirror" />}
          {gives && <Amount effect={effect} gain />}
        </span>
      )}
      {!cost && !gives && <Icon name="ph-location" class="tw-ph-palm" />}
    </>
  );
}

/** An ally that rivals know only by its level. */
export function Back({ level }: { level: number }) {
  const label = t("A level {level} ally", { level: numeral(level) });
  return (
    <span class={`tw-pile tw-ph-back tw-ph-ally-${level}`} role="img" aria-label={label} title={label}>
      {numeral(level)}
    </span>
  );
}

export function Power({ lord }: { lord: Lord }) {
  if (lord.effect[0] === "none") return <span class="tw-ph-power">{t("No power")}</span>;
  return (
    <span class="tw-ph-power">
      {lord.when}
      <Amount effect={lord.effect} gain />
    </span>
  );
}

export function Criterion({ lord }: { lord: Lord }) {
  const { base, each, per, icons, unit } = lord;
  return (
    <bdi class="tw-ph-criterion">
      {per === 1 ? t("{base} + {each} per", { base, each }) : t("{base} + {each} per {per}", { base, each, per })}{" "}
      <span class="tw-term">
        {icons.map((name) => (
          <Tinted name={name} />
        ))}
        {unit}
      </span>
    </bdi>
  );
}

export function LordFace({ id, worth }: { id: string; worth?: number }) {
  const lord = usePhases().lord(id);
  return (
    <>
      <b>{lord.name}</b>
      <Power lord={lord} />
      <span class="tw-ph-scores">
        <Criterion lord={lord} />
        {worth !== undefined && <Points>{worth}</Points>}
      </span>
    </>
  );
}

/** Any card by its id, as a picture. */
export function Printed({ id }: { id: string }) {
  const { card, row } = usePhases();
  const noble = row(card(id).row).kind === "lord";
  return (
    <span class={`tw-piece ${noble ? "tw-ph-noble" : cardClass(card(id))}`}>
      {noble ? <LordFace id={id} /> : <CardFace card={card(id)} />}
    </span>
  );
}
