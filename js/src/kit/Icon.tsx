import type { ComponentChildren } from "preact";
import { classes } from "./util";

export function Icon({ name, class: more }: { name: string; class?: string }) {
  return (
    <svg class={classes("tw-icon", more)} aria-hidden="true">
      <use href={`#tw-${name}`} />
    </svg>
  );
}

/** An icon in its own colour, fit for the ground that it stands on. */
export function Tinted({ name }: { name: string }) {
  return <Icon name={name} class={`tw-tint tw-${name}`} />;
}

export function SeatMark({ seat }: { seat: number }) {
  return <Icon name={`seat-${seat}`} class={`tw-mark tw-bright tw-seat-${seat}`} />;
}

/** An icon and a number, with the whole of it in words for a tooltip and a screen reader. */
export function Count(props: { icon: string; label: string; place?: string; children: ComponentChildren }) {
  return (
    <span class="tw-count" role="img" title={props.label} aria-label={props.label} data-place={props.place}>
      <Icon name={props.icon} />
      {props.children}
    </span>
  );
}

export function Points({ children, title }: { children: ComponentChildren; title?: string }) {
  return (
    <span class="tw-points" title={title}>
      {children}
      <Icon name="points" />
    </span>
  );
}
