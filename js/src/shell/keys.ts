/** The keyboard, anywhere on a table. */
import { stepSample } from "../panels/sampling";
import type { Session } from "./session";

const PLAYABLE = `:is([data-move], [data-choose], [data-outcome], [data-action="unpick"], .tw-pane-bar > .tw-needed[aria-pressed="false"], :is(.tw-asking, .tw-coach) .tw-primary):not([aria-disabled])`;

/** Notebook 7 asks only the focused element itself whether its shortcuts should hold off. */
export function claimKeys(event: FocusEvent): void {
  (event.target as Element).setAttribute("data-lm-suppress-shortcuts", "true");
}

export function onKey(session: Session, event: KeyboardEvent): void {
  // The notebook would take the arrows and letters as commands.
  event.stopPropagation();
  const [table, target] = [event.currentTarget as HTMLElement, event.target as HTMLElement];
  if (event.code === "KeyS" && (event.ctrlKey || event.metaKey)) passToHost(table, event);
  if (event.key === "Escape" && session.asking) {
    session.set({ asking: null });
    return;
  }
  if (event.key === "Escape" && session.sheet === "rules" && !session.view.reading) {
    session.set({ sheet: null });
    return;
  }
  if (event.key === "Escape" && table.popover) {
    session.screen?.toggle();
    return;
  }
  const undoes = session.view.editor ? "edit" : session.view.transcript && "entry";
  if (undoes && event.key === "z" && (event.ctrlKey || event.metaKey) && !target.matches("input")) {
    event.preventDefault();
    session.act({ type: undoes, do: "undo" });
  }
  if (session.view.editor || session.view.reading) return;
  if (event.key === "Escape") {
    backOut(session);
    return;
  }
  const typing = target.matches("input:not([type=range]), select, textarea");
  if (typing || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  const [back, forward] = session.fixed.rtl ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
  const scrolling = target.closest(
    ".tw-panel, .tw-players, .tw-coach .tw-scrolls, .tw-book, .tw-menu, .tw-entries, .tw-timeline input",
  );
  if (event.key === forward && session.playback) session.playback.next();
  else if ((event.key === back || event.key === forward) && session.panels.sample)
    stepSample(session, event.key === back ? -1 : 1);
  else if ((event.key === back || event.key === forward) && session.allows("timeline")) {
    session.act({ type: "step", to: event.key === back ? "back" : "forward" });
  } else if ((event.key === "ArrowDown" || event.key === "ArrowUp") && !scrolling) {
    focusMove(table, target, event.key === "ArrowDown" ? 1 : -1);
  } else if (event.key === "/") {
    if (session.phone) session.set({ pane: session.view.transcript ? null : "tabs" });
    table.querySelector<HTMLElement>(":scope > :is(.tw-side, .tw-pad) .tw-typed > input")?.focus();
  } else if (event.key === "?" && session.allows("rules")) session.explain(target);
  else return;
  event.preventDefault();
}

/** The host ignores keys from within a table, so it hears this one again from outside. */
function passToHost(table: HTMLElement, event: KeyboardEvent): void {
  const { key, code, keyCode, ctrlKey, metaKey, shiftKey, altKey } = event;
  const same = { key, code, keyCode, ctrlKey, metaKey, shiftKey, altKey };
  const again = new KeyboardEvent("keydown", { ...same, bubbles: true, cancelable: true, composed: true });
  if (!table.parentElement?.dispatchEvent(again)) event.preventDefault();
}

function backOut(session: Session): void {
  const anchor = session.chooser?.anchor;
  const covered = session.sheet === "menu" || session.sheet === "entries";
  if (anchor || session.explaining || covered) {
    session.set({ chooser: null, explaining: false, sheet: covered ? null : session.sheet });
    anchor?.focus();
  } else if (session.playback) session.skipSteps();
  else if (session.panels.sample) session.closeSample();
  else if (session.view.draft.length) session.act({ type: "cancel" });
}

/** Tab stops at every piece, and a board has dozens. These stop only where something can be played. */
function focusMove(table: HTMLElement, from: HTMLElement, way: 1 | -1): void {
  const within = table.querySelector(":scope > .tw-chooser") ?? table;
  const stops = [...within.querySelectorAll<HTMLElement>(PLAYABLE)].filter(
    (stop) => stop.closest(".tw-table, .tw-panel") === table && stop.offsetWidth > 0,
  );
  if (way < 0) stops.reverse();
  const ahead = way > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  (stops.find((stop) => from.compareDocumentPosition(stop) & ahead) ?? stops[0])?.focus();
}
