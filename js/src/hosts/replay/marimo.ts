import { showWhole } from "../sheets";

/** marimo puts an output that has a script into a frame of a fixed height, and keeps its theme outside. */
export function fitMarimosFrame(): void {
  const frame = window.frameElement as HTMLElement | null;
  if (!frame?.ownerDocument.querySelector("marimo-filename")) return;
  const page = document.documentElement;
  page.style.colorScheme = getComputedStyle(frame).colorScheme;
  // The frame's page has no doctype, and would otherwise never be lower than the frame.
  page.style.height = document.body.style.height = "fit-content";
  document.body.style.margin = "0";
  showWhole(frame);
  new ResizeObserver(() => {
    frame.style.height = `${Math.ceil(page.getBoundingClientRect().height)}px`;
  }).observe(page);
}
