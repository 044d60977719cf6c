/** The six face-up rows, each with its deck and its price. */
import type { ComponentChildren } from "preact";
import { useSession } from "../../kit/context";
import { UNKNOWN } from "../../kit/FaceDown";
import { Count, SeatMark } from "../../kit/Icon";
import { Place } from "../../kit/Place";
import { plural, t } from "../../kit/text";
import { classes } from "../../kit/util";
import { CardPiece } from "./CardPiece";
import { numeral, subjectOf, tokens, usePhases } from "./data";
import { Amount, describe, type Form } from "./faces";
import { Note } from "./Note";
import type { Gap } from "./schema.gen";
import { UnknownCard } from "./UnknownCard";

/** More locations than this go on a second line, to leave room for their names. */
const LOCATIONS_ABREAST = 3;

export function Allies() {
  const { board, phone, isSmall } = usePhases();
  const small = isSmall("allies");
  return (
    <Market kind="ally" place="allies" form={small ? "small" : phone ? "nameless" : "full"}>
      {t("Allies")}
      {!small && <Note>{board.takes === 1 ? t("one a turn") : t("one per row")}</Note>}
      <span class="tw-note tw-counts tw-end" data-place="supply">
        {!small && t("Supply")}
        {Object.entries(board.supply).map(([token, n]) => (
          <Count key={token} icon={`ph-${token}`} label={t("{tokens} in the supply", { tokens: tokens(token, n) })}>
            {n}
          </Count>
        ))}
      </span>
    </Market>
  );
}

export function Locations() {
  const { board, components, isSmall } = usePhases();
  const small = isSmall("locations");
  const most = Math.max(...board.players.map(({ locations }) => locations.length));
  return (
    <Market kind="location" place="locations" form={small ? "small" : "full"}>
      {t("Locations")}
      {board.last_round && board.phase !== "over" ? (
        <Note class="tw-ph-final tw-end">{t("Last round")}</Note>
      ) : (
        !small && <Note>{t("{end} end the game; most owned: {most}", { end: components.locations_to_end, most })}</Note>
      )}
    </Market>
  );
}

export function Lords() {
  const { board, shopper, name, phone, isSmall } = usePhases();
  const { most_lords: most, decks } = board;
  const [small, left] = [isSmall("lords"), decks.lords ?? 0];
  const terms =
    most === 1
      ? t("one per player; stars are for {name}’s cards so far", { name: name(shopper) })
      : t("one a round, and {n} end the game; stars are for {name}’s cards so far", { n: most, name: name(shopper) });
  return (
    <Place name="lords" class={classes("tw-ph-lords", small ? "tw-ph-aside" : "tw-ph-chief")}>
      <h3 class="tw-label">
        {t("Lords")}
        <Price row="lords" />
        {!small && !phone && <Note>{terms}</Note>}
        <span class="tw-note tw-end">
          <Count icon="cards" place="deck-lords" label={t("{n} in the deck", { n: left })}>
            {left}
          </Count>
        </span>
      </h3>
      <div
        class="tw-ph-slots"
        data-place="row-lords"
        data-row="lords"
        data-beside={small ? subjectOf(board) : undefined}
      >
        <Slots row="lords" form={small ? "small" : phone ? "nameless" : "full"} />
      </div>
    </Place>
  );
}

/** The rows of one kind under their heading. The rulebook may ask for all of them, or for single rows. */
function Market(props: { kind: string; place: string; form: Form; children: ComponentChildren }) {
  const { kind, place, form, children } = props;
  const session = useSession();
  const { board, components } = usePhases();
  const small = form === "small";
  const rows = Object.entries(components.rows).filter(
    ([name, row]) => row.kind === kind && (session.shows(place) || session.shows(`row-${name}`)),
  );
  if (!rows.length) return null;
  return (
    <div class={classes(`tw-ph-${place}`, small ? "tw-ph-aside" : "tw-ph-chief")} data-place={place}>
      <h3 class="tw-label">{children}</h3>
      {rows.map(([name, { level, title }]) => {
        const [left, slots] = [board.decks[name] ?? 0, board.rows[name]?.length ?? 0];
        const across = kind === "ally" || (small && slots > LOCATIONS_ABREAST) ? slots : LOCATIONS_ABREAST;
        return (
          <section
            key={name}
            class="tw-ph-row"
            style={{ "--tw-across": across, "--tw-down": Math.ceil(slots / across) }}
            aria-label={title}
            data-place={`row-${name}`}
          >
            <div
              class={classes("tw-pile tw-ph-deck", `tw-ph-${kind}-${level}`, left === 0 && "tw-ph-spent")}
              title={plural("{title}: {n} card in the deck", "{title}: {n} cards in the deck", left, { title })}
              data-place={`deck-${name}`}
            >
              <b>{numeral(level)}</b>
              <Price row={name} small={small} />
              {!small && <span>{t("{n} left", { n: left })}</span>}
            </div>
            <div class="tw-ph-slots" data-row={name}>
              <Slots row={name} form={form} />
            </div>
          </section>
        );
      })}
    </div>
  );
}

function Price({ row: id, small }: { row: string; small?: boolean }) {
  const { row, player, shopper, name } = usePhases();
  const [{ price }, { too_dear, influence }] = [row(id), player(shopper)];
  if (!price && !small)
    return (
      <span class="tw-ph-price" data-place={`price-${id}`}>
        {t("Free")}
      </span>
    );
  const short = too_dear.includes(id);
  const label = t("Costs {price}, and {name} has {influence}", {
    price: tokens("influence", price),
    name: name(shopper),
    influence,
  });
  return (
    <span
      class={classes("tw-ph-price", short && "tw-ph-short")}
      data-place={`price-${id}`}
      role="img"
      aria-label={label}
      title={label}
    >
      <Amount effect={["influence", price]} />
    </span>
  );
}

function Slots({ row, form }: { row: string; form: Form }) {
  const { board, row: lookUp } = usePhases();
  const [slots, { verb, phase }] = [board.rows[row] ?? [], lookUp(row)];
  return (
    <>
      {slots.map((slot, index) =>
        slot === UNKNOWN ? (
          <UnknownCard
            key={index}
            row={row}
            place={`row-${row}-${index}`}
            form={form}
            verb={board.phase === phase ? verb : undefined}
            beside={slots}
          />
        ) : typeof slot === "string" ? (
          <Offer key={slot} id={slot} form={form} />
        ) : (
          <Vacancy key={index} gap={slot} form={form} />
        ),
      )}
    </>
  );
}

function Offer({ id, form }: { id: string; form: Form }) {
  const { board, card: lookUp, row, player, shopper } = usePhases();
  const card = lookUp(id);
  const { kind, price, verb, phase } = row(card.row);
  const terms = { card: describe(card), price: tokens("influence", price) };
  const label = !price
    ? t("{card} Free to take.", terms)
    : player(shopper).too_dear.includes(card.row)
      ? t("{card} Costs {price} to take, which is too dear now.", terms)
      : t("{card} Costs {price} to take.", terms);
  const worth = kind === "lord" ? (player(shopper).worth[id] ?? 0) : undefined;
  return (
    <CardPiece
      id={id}
      form={form}
      worth={worth}
      place={`row-${id}`}
      label={label}
      move={`${verb} ${id}`}
      verb={price ? t("Take for {price}", terms) : t("Take for free")}
      inPlay={board.phase === phase}
    />
  );
}

function Vacancy({ gap, form }: { gap: Gap | null; form: Form }) {
  const { view, card, name } = usePhases();
  if (!gap) return <div class="tw-slot" />;
  const [taken, who] = [card(gap.card).name, name(gap.seat)];
  const label = t("{name} took {card}. The row is refilled after Reward.", { name: who, card: taken });
  return (
    <div class="tw-slot" data-place={`gap-${gap.card}`} role="img" aria-label={label} title={label}>
      <SeatMark seat={gap.seat} />
      {form === "full" && (
        <>
          <span class="tw-clamped">{view.eyes === gap.seat ? t("You took") : t("{name} took", { name: who })}</span>
          <span class="tw-ph-name">{taken}</span>
        </>
      )}
    </div>
  );
}
