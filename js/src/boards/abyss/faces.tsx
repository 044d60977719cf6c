/** What is printed on the cards and tiles. */
import { UNKNOWN, Unknown } from "../../kit/FaceDown";
import { Icon, Points, Tinted } from "../../kit/Icon";
import { meaning, plural, t, word } from "../../kit/text";
import { Unchanged } from "../../kit/Unchanged";
import { classes, times } from "../../kit/util";
import { cardNames, handPlace, MONSTER, raceOf, useAbyss, worthOf } from "./data";
import { Portrait } from "./portraits/Portrait";
import type { Location, Lord } from "./schema.gen";

export function cardClass(card: string): string {
  return `tw-ally tw-${card === UNKNOWN ? "down" : raceOf(card)}`;
}

export function CardFace({ card }: { card: string }) {
  if (card === UNKNOWN) return <span aria-hidden="true">{UNKNOWN}</span>;
  return (
    <>
      {card !== MONSTER && <bdi>{worthOf(card)}</bdi>}
      <Icon name={raceOf(card)} class="tw-art" />
    </>
  );
}

/** Allies in small, one chip for each race. `handOf` is the seat that holds them, if they are a hand. */
export function AllyChips({ allies, handOf }: { allies: string[]; handOf?: number }) {
  return (
    <>
      {[...new Set(allies.map(raceOf))].map((race) => {
        const own = allies.filter((ally) => raceOf(ally) === race);
        if (race === UNKNOWN) {
          const label = plural("{n} card face down", "{n} cards face down", own.length);
          return (
            <Unknown key={race} class="tw-chip" label={label}>
              <bdi dir="ltr">{own.length > 1 ? `${UNKNOWN} ×${own.length}` : UNKNOWN}</bdi>
            </Unknown>
          );
        }
        const label = cardNames(own);
        return (
          <span key={race} class={`tw-chip tw-${race}`} role="img" title={label} aria-label={label}>
            <Tinted name={race} />
            <span>
              {own.map((ally, index) => (
                <>
                  {index > 0 && "·"}
                  <span data-place={handOf === undefined ? undefined : handPlace(handOf, own, index)}>
                    {worthOf(ally)}
                  </span>
                </>
              ))}
            </span>
          </span>
        );
      })}
    </>
  );
}

export function describeLord(lord: Lord): string {
  return t("{lord}. {description}", { lord: lord.title, description: lord.description });
}

export function describeCost({ races, required_race: race }: Lord, price: number): string {
  if (!race) return t("Costs {price} in all {races} races.", { price, races });
  if (races === 1) return t("Costs {price} in one race: {race}.", { price, race: word(race) });
  return t("Costs {price} in exactly {races} races, one of them {race}.", { price, races, race: word(race) });
}

/** With `cut`, it shows only the start of a long power. */
export function LordFace({ name, price, cut }: { name: string; price?: number; cut?: boolean }) {
  const lord = useAbyss().lord(name);
  return <Unchanged while={[lord, price]}>{() => lordFace(name, lord, price, cut)}</Unchanged>;
}

function lordFace(name: string, lord: Lord, price?: number, cut?: boolean) {
  const { required_race: race } = lord;
  return (
    <>
      <span class="tw-lord-head">
        <Portrait name={name} />
        <Points>{lord.points}</Points>
        {lord.keys > 0 && <Icon name="key" class="tw-lord-key" />}
        <Icon name={lord.guild} class="tw-lord-guild" />
      </span>
      <span class="tw-lord-name" style={{ "--tw-letters": lord.title.length }}>
        <span class={cut ? "tw-shortened" : undefined}>{lord.title}</span>
      </span>
      <span class={classes("tw-lord-power", cut && "tw-clamped")}>
        {lord.power ? <b>{lord.timing}</b> : <i>{lord.timing}</i>} {lord.power}
      </span>
      <span class="tw-lord-cost" title={describeCost(lord, price ?? lord.cost)}>
        {price === undefined || price === lord.cost ? (
          // Five circles leave no room for the word.
          lord.races < 5 && <span class="tw-shortened">{meaning("of a lord", "Cost")}</span>
        ) : (
          <s>{lord.cost}</s>
        )}
        <b>{price ?? lord.cost}</b>
        {race && <RaceDisc race={race} />}
        {times(lord.races - (race ? 1 : 0)).map(() => (
          <span class="tw-race" />
        ))}
      </span>
    </>
  );
}

export function RaceDisc({ race, class: more }: { race: string; class?: string }) {
  return (
    <span class={classes("tw-race", `tw-${race}`, more)} role="img" aria-label={word(race)} title={word(race)}>
      <Icon name={race} />
    </span>
  );
}

export function locationClass({ of }: Location): string {
  return classes("tw-location", of ? `tw-${of}` : "tw-place");
}

export function LocationFace({ name, worth, brief }: { name: string; worth?: number; brief?: boolean }) {
  const tile = useAbyss().location(name);
  return (
    <>
      <Icon name={tile.of ?? "location"} class="tw-bright tw-art" />
      <b class="tw-shortened">{tile.title}</b>
      {!brief && <bdi class="tw-formula">{tile.formula}</bdi>}
      {worth !== undefined && <Points>{worth}</Points>}
    </>
  );
}
