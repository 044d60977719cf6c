import type { ComponentChildren } from "preact";
import { Curtain } from "./Curtain";
import { useSession } from "./context";
import { Count } from "./Icon";
import { plural } from "./text";
import { classes } from "./util";

/** A view has a count in place of a list that is hidden. */
export function size(held: unknown[] | number): number {
  return typeof held === "number" ? held : held.length;
}

interface Props {
  seat: number;
  count: number;
  /** The most cards that fit at full size. */
  roomy: number;
  empty: string;
  children: ComponentChildren;
}

/** The hand on the nearest mat: its cards, the curtain, or an empty place. */
export function HandFrame({ seat, count, roomy, empty, children }: Props) {
  const { curtain } = useSession().view;
  return (
    <div
      class={classes("tw-hand", count > roomy && "tw-dense")}
      style={{ "--tw-cards": count }}
      data-place={`hand-${seat}`}
    >
      {curtain ? <Curtain /> : count === 0 ? <p class="tw-slot">{empty}</p> : children}
    </div>
  );
}

/** A hand on a far mat. */
export function HandCount({ seat, hand }: { seat: number; hand: unknown[] | number }) {
  return (
    <Count icon="cards" place={`hand-${seat}`} label={plural("{n} card in hand", "{n} cards in hand", size(hand))}>
      {size(hand)}
    </Count>
  );
}
