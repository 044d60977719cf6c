/** Which pieces travel for each event. */
import type { Flight } from "../../kit/board";
import { UNKNOWN } from "../../kit/FaceDown";
import { Icon } from "../../kit/Icon";
import { token } from "../../kit/token";
import { Card } from "./Card";
import { type AbyssEvent, MONSTER, raceOf } from "./data";

function Pile({ race }: { race: string }) {
  return (
    <span class={`tw-pile tw-${race}`}>
      <Icon name={race} class="tw-bright" />
    </span>
  );
}

export function flights(event: AbyssEvent, run: AbyssEvent[]): Flight[] {
  const { seat, card = "", lord = "", location = "", race = "", allies = [] } = event;
  const [hand, pearls, slot] = [`hand-${seat}`, `pearls-${seat}`, `track-${event.slot}`];
  const spent = (ally: string) => ({
    face: <Card id={ally} />,
    from: [`card-${seat}-${ally}-0`, hand],
    to: "discard",
  });
  // A piece that the move names was still face down in the picture before.
  const court = [`court-${lord}`, `court-${UNKNOWN}`];
  const toMat = (from: string | string[]) => ({
    face: <Card id={lord} kind="lord" />,
    from,
    to: [`lord-${lord}`, `lord-${seat}-${UNKNOWN}`],
    lands: true,
  });
  switch (event.kind) {
    case "reveal":
      return [{ face: <Card id={card} />, from: "deck", to: slot, lands: true }];
    case "take":
      return [{ face: <Card id={card} />, from: slot, to: [`card-${seat}-${card}-0`, hand] }];
    case "buy":
      return [
        { face: <Card id={card} />, from: slot, to: [`card-${seat}-${card}-0`, hand] },
        token("pearl", pearls, `pearls-${event.seller}`),
      ];
    case "sweep":
      return (event.cards ?? []).map((left, index) => ({
        face: <Card id={left} />,
        from: `track-${index + 1}`,
        to: left === MONSTER ? "discard" : left === UNKNOWN ? "council" : `council-${raceOf(left)}`,
      }));
    case "fight":
      return [
        ...(event.keys ? [token("key", slot, `keys-${seat}`)] : []),
        ...(event.pearls ? [token("pearl", slot, pearls)] : []),
      ];
    case "token":
      return [token("monster-token", "threat", `tokens-${seat}`)];
    case "theft":
      return [token("monster-token", `tokens-${event.victim}`, `tokens-${seat}`)];
    case "council":
    case "clear":
      return [{ face: <Pile race={race} />, from: `council-${race}`, to: event.kind === "clear" ? "discard" : hand }];
    case "plot":
      return [token("pearl", pearls, "lord-deck")];
    case "income":
      return [token("pearl", `lord-${lord}`, pearls)];
    case "new-lord":
      return [
        {
          face: <Card id={lord} kind="lord" />,
          from: "lord-deck",
          to: lord === UNKNOWN ? "court" : `court-${lord}`,
          lands: true,
        },
      ];
    case "recruit": {
      const affiliated = allies.indexOf(run.find(({ kind }) => kind === "affiliate")?.card ?? "");
      return [...allies.filter((_, index) => index !== affiliated).map(spent), toMat(court)];
    }
    case "bribe":
    case "summon":
      return [toMat(court)];
    case "scheme":
      return [toMat("lord-deck")];
    case "affiliate":
      return [{ ...spent(card), to: `affiliated-${seat}` }];
    case "discard":
      return allies.map(spent);
    case "sell":
      return [spent(card)];
    case "tile":
      return [
        {
          face: <Card id={location} kind="location" />,
          from: "stack",
          to: location === UNKNOWN ? "drawn" : `location-${location}`,
          lands: true,
        },
      ];
    case "claim":
    case "swap":
    case "trade":
      return [
        {
          face: <Card id={location} kind="location" />,
          from: [`location-${location}`, "stack"],
          to: [`estate-${location}`, `estate-${seat}-${UNKNOWN}`],
          lands: true,
        },
      ];
    default:
      return [];
  }
}
