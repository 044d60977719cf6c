/** Finds room for a hint's badge on the rim of its piece, where it covers no text and no other badge. */

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** How far along a side a badge is tried, the best first. */
const ALONG = [1, 0, 0.5, 0.75, 0.25];
/** How much of it lies outside the piece. */
const OUTSIDE = [0.6, 1, 0.3, 0];

function overlap(one: Rect, other: Rect): boolean {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  return across > 0 && Math.min(one.y + one.height, other.y + other.height) > Math.max(one.y, other.y);
}

export function roomFor(badge: Pick<Rect, "width" | "height">, piece: Rect, taken: Rect[], within: Rect) {
  const { width, height } = badge;
  const [spareX, spareY] = [piece.width - width, piece.height - height];
  const places = OUTSIDE.flatMap((out) => [
    ...ALONG.map((along) => [along * spareX, -out * height]),
    ...ALONG.map((along) => [along * spareX, spareY + out * height]),
    ...ALONG.map((along) => [spareX + out * width, along * spareY]),
    ...ALONG.map((along) => [-out * width, along * spareY]),
  ]);
  return places
    .map(([dx = 0, dy = 0]): Rect => ({ x: piece.x + dx, y: piece.y + dy, width, height }))
    .filter(({ x, y }) => x >= 0 && y >= 0 && x + width <= within.width && y + height <= within.height)
    .find((place) => !taken.some((other) => overlap(place, other)));
}

/** Where each line of text is, in the window. */
export function textIn(root: HTMLElement): DOMRect[] {
  const [walker, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), document.createRange()];
  const lines = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node.parentElement?.closest(".tw-marks, .tw-spoken, .tw-tab") || !node.textContent?.trim()) continue;
    range.selectNodeContents(node);
    lines.push(...range.getClientRects());
  }
  return lines;
}
