/** The pieces, as they look on the map, in the council and in flight. */
import { Icon } from "../../kit/Icon";
import { classes } from "../../kit/util";

const DRAWN = ["ghoul", "golem", "raja", "shadow"];
const CARD_ICONS: Record<string, string> = { energy: "energy", pierce: "wall" };
const TRACK_ICONS: Record<string, string> = {
  movement: "action-move",
  gemcraft: "action-gem",
  hunting: "action-capture",
  influence: "council",
  mana: "energy",
};

export function cardIcon(does: string): string {
  return CARD_ICONS[does] ?? `action-${does}`;
}

export function trackIcon(track: string): string {
  return TRACK_ICONS[track] ?? "action-study";
}

/** The gate, a wall or a swamp. */
export function Landmark({ what }: { what: string }) {
  return (
    <span class={`tw-k-figure tw-k-${what}`}>
      <Icon name={what} class="tw-art" />
    </span>
  );
}

/** A druid, gem or menhir, in its owner's colour and with its owner's mark. */
export function Owned({ what, seat }: { what: string; seat: number }) {
  return (
    <span class={`tw-k-figure tw-k-${what} tw-seat-${seat}`}>
      <Icon name={what} class="tw-bright" />
      <Icon name={`seat-${seat}`} class="tw-k-owner" />
    </span>
  );
}

/** A kind that an owner has added to the data borrows a face. */
export function CreatureIcon({ kind }: { kind: string }) {
  return <Icon name={DRAWN.includes(kind) ? kind : "ghoul"} class={`tw-k-creature tw-${kind}`} />;
}

export function Beast({ kind, heading }: { kind: string; heading?: string }) {
  return (
    <span class={`tw-k-figure tw-${kind}`}>
      <CreatureIcon kind={kind} />
      {heading && <i class={`tw-k-heading tw-k-to-${heading}`} />}
    </span>
  );
}

export function CubeFace(props: { seat: number; number?: number; place?: string; class?: string }) {
  return (
    <span class={classes("tw-k-cube", `tw-seat-${props.seat}`, props.class)} data-place={props.place}>
      <Icon name={`seat-${props.seat}`} />
      {props.number}
    </span>
  );
}
