/** Gets the table's styles to it in any host. */

/** marimo's editor makes a tall output scroll, which would hide the player's hand. */
const FOR_MARIMO = ".marimo-cell.interactive .output-area:has(.tw-holder) { max-height: none; }";

/** Notebook 6 sizes each `svg` in these, by a rule that outranks ours unless they are nested there too. */
const NOTEBOOK_6 = "div.output_area";

/** One sheet for the page, and one for each shadow root, which some hosts draw in. */
export function addSheets(el: HTMLElement, { digest, css }: { digest: string; css: string }): void {
  const root = el.getRootNode();
  if (root instanceof ShadowRoot) {
    addOnce(root, digest, css);
    showWhole(root.host);
  } else addOnce(document.head, digest, css);
  if (document.querySelector(NOTEBOOK_6)) addOnce(document.head, `${digest}-nested`, `${NOTEBOOK_6} { ${css} }`);
}

export function showWhole(holder: Element): void {
  holder.classList.add("tw-holder");
  addOnce(holder.ownerDocument.head, "holder", FOR_MARIMO);
}

function addOnce(holder: ParentNode, name: string, css: string): void {
  if (holder.querySelector(`style[data-tw-sheet="${name}"]`)) return;
  const style = document.createElement("style");
  style.dataset.twSheet = name;
  style.textContent = css;
  holder.append(style);
}
