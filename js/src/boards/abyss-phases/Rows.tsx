/** The six face-up rows, each with its deck and its price. */
import type { ComponentChildren } from "preact";
import { useSession } from "../../kit/context";
import { Count, SeatMark } from "../../kit/Icon";
import { Piece } from "../../kit/Piece";
import { Place } from "../../kit/Place";
import { plural, t } from "../../kit/text";
import { classes } from "../../kit/util";
import { numeral, tokens, usePhases } from "./data";
import { Amount, CardFace, cardClass, describe, LordFace } from "./faces";
import type { Gap } from "./schema.gen";

/** In an emptied slot, a longer name leaves the seat's mark to speak for it. */
const LONGEST_NAME = 8;

export function Allies() {
  const { takes, supply } = usePhases().board;
  return (
    <Market kind="ally" place="allies">
      <h3 class="tw-label">
        {t("Allies")}
        <span class="tw-note">
          {takes === 1
            ? t("one a turn; a card shows its cost to recruit and its benefit")
            : t("one per row; a card shows its cost to recruit and its benefit")}
        </span>
        <span class="tw-note tw-counts tw-end" data-place="supply">
          {t("Supply")}
          {Object.entries(supply).map(([token, n]) => (
            <Count key={token} icon={`ph-${token}`} label={t("{tokens} in the supply", { tokens: tokens(token, n) })}>
              {n}
            </Count>
          ))}
        </span>
      </h3>
    </Market>
  );
}

export function Locations() {
  const { board, components } = usePhases();
  const most = Math.max(...board.players.map(({ locations }) => locations.length));
  return (
    <Market kind="location" place="locations">
      <h3 class="tw-label">
        {t("Locations")}
        {board.last_round && board.phase !== "over" ? (
          <span class="tw-ph-final tw-end">{t("Last round")}</span>
        ) : (
          <span class="tw-note">
            {t("{end} end the game; most owned: {most}", { end: components.locations_to_end, most })}
          </span>
        )}
      </h3>
    </Market>
  );
}

export function Lords() {
  const { board, shopper, name } = usePhases();
  const { most_lords: most, decks } = board;
  return (
    <Place name="lords" class="tw-ph-lords">
      <h3 class="tw-label">
        {t("Lords")}
        <Price row="lords" />
        <span class="tw-note">
          {most === 1
            ? t("one per player; stars are for {name}’s cards so far", { name: name(shopper) })
            : t("one a round, and {n} end the game; stars are for {name}’s cards so far", {
                n: most,
                name: name(shopper),
              })}
        </span>
        <span class="tw-note tw-end" data-place="deck-lords">
          {t("{n} in the deck", { n: decks.lords ?? 0 })}
        </span>
      </h3>
      <div data-place="row-lords">
        <Slots row="lords" />
      </div>
    </Place>
  );
}

/** The rows of one kind under their heading. The rulebook may ask for all of them, or for single rows. */
function Market({ kind, place, children }: { kind: string; place: string; children: ComponentChildren }) {
  const session = useSession();
  const { board, components } = usePhases();
  const rows = Object.entries(components.rows).filter(
    ([name, row]) => row.kind === kind && (session.shows(place) || session.shows(`row-${name}`)),
  );
  if (!rows.length) return null;
  return (
    <div class={`tw-ph-${place}`} data-place={place}>
      {children}
      <div class="tw-ph-market">
        {rows.map(([name, { level, title }]) => {
          const left = board.decks[name] ?? 0;
          return (
            <section key={name} class="tw-ph-row" aria-label={title} data-place={`row-${name}`}>
              <div
                class={classes("tw-pile tw-ph-deck", `tw-ph-${kind}-${level}`, left === 0 && "tw-ph-spent")}
                title={plural("{title}: {n} card in the deck", "{title}: {n} cards in the deck", left, { title })}
                data-place={`deck-${name}`}
              >
                <b>{numeral(level)}</b>
                <Price row={name} />
                <span>{t("{n} left", { n: left })}</span>
              </div>
              <Slots row={name} />
            </section>
          );
        })}
      </div>
    </div>
  );
}

function Price({ row: id }: { row: string }) {
  const { row, player, shopper, name } = usePhases();
  const [{ price }, { too_dear, influence }] = [row(id), player(shopper)];
  if (!price)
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

function Slots({ row }: { row: string }) {
  const { board, row: facts } = usePhases();
  const slots = board.rows[row] ?? [];
  const plenty = facts(row).kind === "location" && !facts(row).price && slots.length > 2;
  return (
    <div class={classes("tw-ph-slots", plenty && "tw-ph-plenty")} data-row={row}>
      {slots.map((slot, index) =>
        typeof slot === "string" ? <Offer key={slot} id={slot} /> : <Vacancy key={index} gap={slot} />,
      )}
    </div>
  );
}

function Offer({ id }: { id: string }) {
  const { board, card: lookUp, row, player, shopper } = usePhases();
  const card = lookUp(id);
  const { kind, price, verb, phase } = row(card.row);
  const terms = { card: describe(card), price: tokens("influence", price) };
  const label = !price
    ? t("{card} Free to take.", terms)
    : player(shopper).too_dear.includes(card.row)
      ? t("{card} Costs {price} to take, which is too dear now.", terms)
      : t("{card} Costs {price} to take.", terms);
  const common = {
    place: `row-${id}`,
    move: `${verb} ${id}`,
    inPlay: board.phase === phase,
    tooltip: `${id} ${describe(card)}`,
  };
  if (kind !== "lord") {
    return (
      <Piece {...common} class={cardClass(card)} label={label}>
        <CardFace card={card} />
      </Piece>
    );
  }
  const worth = player(shopper).worth[id] ?? 0;
  return (
    <Piece {...common} class="tw-ph-noble" label={t("{lord} Now worth {worth}.", { lord: label, worth })}>
      <LordFace id={id} worth={worth} />
    </Piece>
  );
}

function Vacancy({ gap }: { gap: Gap | null }) {
  const { view, card, name } = usePhases();
  if (!gap) return <div class="tw-slot" />;
  const [taken, who] = [card(gap.card).name, name(gap.seat)];
  const took =
    view.eyes === gap.seat ? t("You took") : who.length <= LONGEST_NAME ? t("{name} took", { name: who }) : t("took");
  const label = t("{name} took {card}. The row is refilled after Reward.", { name: who, card: taken });
  return (
    <div class="tw-slot" data-place={`gap-${gap.card}`} role="img" aria-label={label} title={label}>
      <span>
        <SeatMark seat={gap.seat} /> {took}
      </span>
      <span>{taken}</span>
    </div>
  );
}
