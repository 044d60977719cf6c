/** What is printed on the cards and tiles. */
import { Icon, Points, Tinted } from "../../kit/Icon";
import { meaning, t, word } from "../../kit/text";
import { classes, times } from "../../kit/util";
import { cardNames, handPlace, MONSTER, raceOf, useAbyss, worthOf } from "./data";
import { Portrait } from "./portraits/Portrait";
import type { Location, Lord } from "./schema.gen";

export function cardClass(card: string): string {
  return `tw-ally tw-${raceOf(card)}`;
}

export function CardFace({ card }: { card: string }) {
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

export function LordFace({ name, price }: { name: string; price?: number }) {
  const lord = useAbyss().lord(name);
  const { required_race: race } = lord;
  return (
    <>
      <span class="tw-lord-head">
        <Portrait name={name} />
        <Points>{lord.points}</Points>
        {lord.keys > 0 && <Icon name="key" />}
      </span>
      <span class="tw-lord-name">
        <Icon name={lord.guild} />
        {lord.title}
      </span>
      <span class="tw-lord-power">
        {lord.power ? <b>{lord.timing}</b> : <i>{lord.timing}</i>} {lord.power}
      </span>
      <span class="tw-lord-cost" title={describeCost(lord, price ?? lord.cost)}>
        <span>
          {price === undefined || price === lord.cost ? meaning("of a lord", "Cost") : <s>{lord.cost}</s>}{" "}
          <b>{price ?? lord.cost}</b>
        </span>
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
      <span>
        <b>{tile.title}</b>
        {!brief && <bdi>{tile.formula}</bdi>}
      </span>
      {worth !== undefined && <Points>{worth}</Points>}
    </>
  );
}
