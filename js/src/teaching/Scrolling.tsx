import type { ComponentChildren, Ref } from "preact";

/** Text that scrolls when it is long, so the keyboard must reach it. */
export function Scrolling(props: {
  class: string;
  role?: "alert";
  box?: Ref<HTMLDivElement>;
  children: ComponentChildren;
}) {
  return (
    <div class={`tw-scrolls ${props.class}`} role={props.role} ref={props.box} tabIndex={0}>
      {props.children}
    </div>
  );
}
