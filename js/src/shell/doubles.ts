/** The second click of a double click, and a key that is held down, would land on whatever replaced the first target. */

/** A finger's second tap does not count itself as a mouse's does. */
const TAP = { ms: 300, px: 24 };
/** The count of clicks on one spot goes on rising, and someone who clicks on at this pace means each one. */
const DELIBERATE_MS = 500;
const FIELDS = "input, select, textarea, label";

/** Returns the function that stops it. A control that is meant to be pressed again and again has `data-repeats`. */
export function dropDoubles(el: HTMLElement): () => void {
  let last: { control: Element | null; event: MouseEvent } | undefined;
  const controlOf = (event: Event) => (event.target as Element).closest(`button, ${FIELDS}`);
  const isTail = (event: MouseEvent) => {
    if (!last || !event.detail) return false;
    const control = controlOf(event);
    if (control && control === last.control && control.matches(`[data-repeats], ${FIELDS}`)) return false;
    const [since, away] = [event.timeStamp - last.event.timeStamp, distance(event, last.event)];
    if ((event as PointerEvent).pointerType === "touch" && since < TAP.ms && away < TAP.px) return true;
    return event.detail === 2 || (event.detail > 2 && since < DELIBERATE_MS);
  };
  const drop = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = (event: MouseEvent) => {
    if (isTail(event)) drop(event);
    else if (event.detail) last = { control: controlOf(event), event };
  };
  // A list opens, and a slider moves, as the button goes down.
  const onPress = (event: MouseEvent) => controlOf(event)?.matches(FIELDS) && isTail(event) && drop(event);
  const onKey = (event: KeyboardEvent) =>
    event.repeat && event.key === "Enter" && controlOf(event)?.matches("button:not([data-repeats])") && drop(event);
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  el.addEventListener("click", onClick, options);
  el.addEventListener("mousedown", onPress, options);
  el.addEventListener("keydown", onKey, options);
  return () => listening.abort();
}

function distance(one: MouseEvent, other: MouseEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}
