/**
 * Keeps the prompt in sight while a tall table scrolls. CSS cannot: a notebook wraps each output in boxes
 * that clip, and `position: sticky` would stick to those.
 */
export function keepPromptInSight(
  el: HTMLElement,
  placed: () => void,
  wanted: boolean,
): { update(): void; close(): void } {
  function update(): void {
    const table = el.querySelector<HTMLElement>(".tw-table");
    const prompt = table?.querySelector<HTMLElement>(":scope > .tw-asking");
    if (!table || !prompt || !wanted) {
      placed();
      return;
    }
    const { top, height } = visibleArea(table);
    const hidden = top - table.getBoundingClientRect().top - prompt.offsetTop;
    const room = table.offsetHeight - prompt.offsetTop - 3 * prompt.offsetHeight;
    const shift = table.offsetHeight > height ? Math.max(0, Math.min(hidden, room)) : 0;
    prompt.style.translate = shift ? `0 ${shift}px` : "";
    placed();
  }
  window.addEventListener("scroll", update, { capture: true, passive: true });
  return { update, close: () => window.removeEventListener("scroll", update, { capture: true }) };
}

/** The next element outwards, from a shadow root too. */
function around({ parentElement, parentNode }: Element): Element | null {
  return parentNode instanceof ShadowRoot ? parentNode.host : parentElement;
}

function visibleArea(from: HTMLElement): { top: number; height: number } {
  for (let box = around(from); box && box !== box.ownerDocument.body; box = around(box)) {
    if (box.scrollTop > 0) return box.getBoundingClientRect();
  }
  return { top: 0, height: window.innerHeight };
}
