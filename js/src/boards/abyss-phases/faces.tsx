/** What is printed on the cards. All of it comes from their data. */
import { UNKNOWN, Unknown } from "../../kit/FaceDown";
import { Icon, Points } from "../../kit/Icon";
import { t } from "../../kit/text";
import { classes } from "../../kit/util";
import { Picture } from "./art/Picture";
import { numeral, usePhases } from "./data";
import type { Card, Effect, Lord } from "./schema.gen";

/** How much a face has room for: everything, all but its name, only its picture and what it scores, or only the last. */
export type Form = "full" | "nameless" | "small" | "tiny";

export interface FaceProps {
  id: string;
  card: Card | Lord;
  form: Form;
  /** What a lord would score now. */
  worth?: number;
  /** An ally's holder cannot pay its cost. */
  short?: boolean;
}

export function describe({ name, text }: Card | Lord): string {
  return t("{name}. {text}", { name, text });
}

export function faceClass({ card, form }: FaceProps): string {
  return classes("colour" in card ? `tw-ph-card tw-ph-${card.colour}` : "tw-ph-noble", `tw-ph-${form}`);
}

export function Face({ card, ...rest }: FaceProps) {
  return "colour" in card ? <CardFace card={card} {...rest} /> : <LordFace card={card} {...rest} />;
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

function CardFace({ id, card, form, short }: FaceProps & { card: Card }) {
  const { cost, effect, points } = card;
  const [gives, roomy] = [effect[0] !== "none", form === "full" || form === "nameless"];
  return (
    <>
      {form !== "tiny" && <Picture name={id} />}
      <Icon name={`ph-${card.colour}`} class="tw-ph-emblem" />
      {card.crowns > 0 && <Icon name="crown" class="tw-ph-crown" />}
      {roomy ? <Points>{points}</Points> : <span class="tw-points">{points}</span>}
      {form === "full" && <span class="tw-ph-name">{card.name}</span>}
      {roomy && (cost || gives) && (
        <span class="tw-ph-deal">
          {cost && <Amount effect={cost} short={short} />}
          {cost && gives && <Icon name="ph-arrow" class="tw-mirror" />}
          {gives && <Amount effect={effect} gain={!cost} />}
        </span>
      )}
    </>
  );
}

function LordFace({ id, card, form, worth }: FaceProps & { card: Lord }) {
  const roomy = form === "full" || form === "nameless";
  return (
    <>
      <Picture name={id} />
      {worth !== undefined && (roomy ? <Points>{worth}</Points> : <span class="tw-points">{worth}</span>)}
      {form === "full" && (
        <>
          <b class="tw-ph-name">{card.name}</b>
          <span class="tw-ph-power">{card.power_text}</span>
          <span class="tw-ph-scores">{card.score_text}</span>
        </>
      )}
      {form === "nameless" && (
        <span class="tw-clamped">
          <b>{card.name}</b> {card.power_text} {card.score_text}
        </span>
      )}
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

/** Any card by its id, with no button to it. */
export function Printed({ id, form = "full", ...rest }: { id: string } & Partial<FaceProps>) {
  const face = { id, card: usePhases().card(id), form, ...rest };
  if (id === UNKNOWN) return <Unknown class={`tw-piece tw-ph-card tw-ph-${form}`} label={t("Face-down card")} />;
  return (
    <span class={`tw-piece ${faceClass(face)}`}>
      <Face {...face} />
    </span>
  );
}
