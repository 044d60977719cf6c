/** The faces in the card reference: a creature, a power card or an action tile. */
import { useSession } from "../../kit/context";
import { Icon, Points } from "../../kit/Icon";
import { Beast, cardIcon } from "./figures";
import type { Components } from "./schema.gen";

export function Card({ id }: { id: string }) {
  const { creatures, cards, halves } = useSession().fixed.components as Components;
  const [creature, card] = [Object.hasOwn(creatures, id) && creatures[id], cards[id]];
  if (creature) {
    return (
      <span class="tw-k-face tw-k-specimen">
        <Beast kind={id} />
        <Points>{creature.points}</Points>
      </span>
    );
  }
  if (card) {
    return (
      <span class="tw-k-face tw-k-power">
        <Icon name={cardIcon(card.does)} />
        <b>{card.title}</b>
      </span>
    );
  }
  return (
    <span class="tw-k-face tw-k-tile">
      {halves
        .filter(({ tile }) => tile === id)
        .map(({ level, action, title }) => (
          <span class={`tw-k-half tw-k-${level}`}>
            {level === "minor" && <span class="tw-k-tile-name">{id}</span>}
            <Icon name={`action-${action}`} />
            <span class="tw-k-action">{title}</span>
          </span>
        ))}
    </span>
  );
}
