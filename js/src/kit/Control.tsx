import type { ComponentChildren } from "preact";
import { classes } from "./util";

/** A button that plays no move. */
export function Control(props: {
  action: string;
  kind?: string;
  /** Each of several quick clicks counts. */
  repeats?: boolean;
  onClick: (event: { currentTarget: Element }) => void;
  children: ComponentChildren;
}) {
  return (
    <button
      type="button"
      class={classes("tw-button", props.kind)}
      data-action={props.action}
      data-repeats={props.repeats}
      onClick={props.onClick}
    >
      {props.children}
    </button>
  );
}
