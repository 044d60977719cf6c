/** What is printed on the cards and tiles. */
import { Icon, Points, Tinted } from "../../kit/Icon";
import { t } from "../../kit/text";
import { classes, times } from "../../kit/util";
import { cardName, type Location, type Lord, MONSTER, raceOf, useAbyss, worthOf } from "./data";

export function cardClass(card: string): string {
  return `tw-ally tw-${raceOf(card)}`;
}

export function CardFace({ card }: { card: string }) {
  return (
    <>
      {card !== MONSTER && worthOf(card)}
      <Icon name={raceOf(card)} class="tw-art" />
    </>
  );
}

/** Allies in small, one chip for each race. */
export function AllyChips({ allies }: { allies: string[] }) {
  return (
    <>
      {[...new Set(allies.map(raceOf))].map((race) => {
        const own = allies.filter((ally) => raceOf(ally) === race);
        const label = own.map(cardName).join(", ");
        return (
          <span key={race} class={`tw-chip tw-${race}`} role="img" title={label} aria-label={label}>
            <Tinted name={race} />
            {own.map(worthOf).join("·")}
          </span>
        );
      })}
    </>
  );
}

export function describeLord(lord: Lord): string {
  const points = t("{lord}, {guild}, {points} points", { lord: lord.title, guild: t(lord.guild), points: lord.points });
  return `${lord.keys ? t("{points}, a key", { points }) : points}. ${lord.timing} ${lord.power}`.trim();
}

export function describeCost({ races, required_race: race }: Lord, price: number): string {
  if (!race) return t("Costs {price} in all {races} races.", { price, races });
  if (races === 1) return t("Costs {price} in one race: {race}.", { price, race: t(race) });
  return t("Costs {price} in exactly {races} races, one of them {race}.", { price, races, race: t(race) });
}

export function LordFace({ name, price }: { name: string; price?: number }) {
  const lord = useAbyss().lord(name);
  const { required_race: race } = lord;
  return (
    <>
      <span class="tw-lord-head">
        <svg class="tw-art" aria-hidden="true">
          <use href={`#tw-portrait-${lord.guild}`} />
        </svg>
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
          {price === undefined || price === lord.cost ? t("Cost") : <s>{lord.cost}</s>} <b>{price ?? lord.cost}</b>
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
    <span class={classes("tw-race", `tw-${race}`, more)} title={t(race)}>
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
