import type { ComponentChildren } from "preact";
import { useSession } from "./context";

/** A part of a board that can be pointed at as a whole, and shown without the rest in the rulebook. */
export function Place(props: { name: string; class?: string; children: ComponentChildren }) {
  if (!useSession().shows(props.name)) return null;
  return (
    <div class={props.class} data-place={props.name}>
      {props.children}
    </div>
  );
}
