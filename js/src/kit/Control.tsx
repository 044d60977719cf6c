import type { ComponentChildren } from "preact";
import { classes } from "./util";

/** A button that plays no move. */
export function Control(props: {
  action: string;
  kind?: string;
  onClick: (event: { currentTarget: Element }) => void;
  children: ComponentChildren;
}) {
  return (
    <button type="button" class={classes("tw-button", props.kind)} data-action={props.action} onClick={props.onClick}>
      {props.children}
    </button>
  );
}
