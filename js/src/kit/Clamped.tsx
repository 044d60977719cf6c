import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

/** Text that shows its first lines, and the rest on a click. `--tw-lines` says how many. */
export function Clamped({ children }: { children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <button type="button" class="tw-more" aria-expanded={open} onClick={() => setOpen(!open)}>
      <span class={open ? undefined : "tw-clamped"}>{children}</span>
    </button>
  );
}
