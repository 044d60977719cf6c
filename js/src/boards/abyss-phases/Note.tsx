import { classes } from "../../kit/util";

/** A remark in a heading, which has only one line. */
export function Note({ children, class: more }: { children: string; class?: string }) {
  return (
    <span class={classes("tw-note tw-shortened", more)} title={children}>
      {children}
    </span>
  );
}
