/** Any card, tile or token by its name, as a picture that plays no move. */
import { UNKNOWN, Unknown } from "../../kit/FaceDown";
import { Icon, Points } from "../../kit/Icon";
import { faceDown, raceOf, useAbyss, worthOf } from "./data";
import { CardFace, cardClass, LocationFace, LordFace, locationClass } from "./faces";

interface Props {
  id: string;
  worth?: number;
  price?: number;
  /** What it is, for when its name does not say. */
  kind?: "lord" | "location";
}

export function Card({ id, worth, price, kind }: Props) {
  const { lords, locations } = useAbyss().components;
  if (id === UNKNOWN) return <Unknown class={`tw-piece tw-${kind ?? "ally"}`} label={faceDown(kind)} />;
  const [lord, tile] = [lords[id], locations[id]];
  if (lord) {
    return (
      <span class={`tw-piece tw-lord tw-${lord.guild}`}>
        <LordFace name={id} price={price} />
      </span>
    );
  }
  if (tile) {
    return (
      <span class={`tw-piece ${locationClass(tile)}`}>
        <LocationFace name={id} worth={worth} />
      </span>
    );
  }
  if (raceOf(id) === "token") {
    return (
      <span class="tw-monster-token">
        <Icon name="monster-token" />
        <Points>{worthOf(id)}</Points>
      </span>
    );
  }
  return (
    <span class={`tw-piece ${cardClass(id)}`}>
      <CardFace card={id} />
    </span>
  );
}
