// What is wrong with a table as it is drawn, found by measuring. tests/browser/checks.py calls it.
(() => {
  const FRAMES = ".tw-piece, .tw-button, .tw-picker, .tw-mat, .tw-result, .tw-region, .tw-asking, .tw-recap, .tw-header";
  // These may hide some of what they hold, and each has a way to the rest.
  const SCROLLING = ".tw-scrolls, .tw-scroll, .tw-tab, .tw-sheet, .tw-enlarged";
  const SHORTENED = ".tw-shortened, .tw-clamped";
  // These lie over the rest on purpose.
  const LAYERS = ".tw-chooser, .tw-recap-lines.tw-open, .tw-sky, .tw-ed-tray, .tw-to-copy";
  const LONGEST_WORD = 20;

  const name = (element) => element.dataset.place ?? element.dataset.action ?? (element.className || element.tagName);
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const exceeds = ({ left, right, top, bottom }, width, height) => right - left > width && bottom - top > height;

  function measurer(table) {
    const known = new Map();
    const about = (element) => {
      if (!known.has(element)) {
        const style = getComputedStyle(element);
        const clips = style.overflowX !== "visible" || style.overflowY !== "visible";
        const frames = style.display !== "contents" && (clips || element.matches(FRAMES));
        known.set(element, { style, clips, box: frames && element.getBoundingClientRect() });
      }
      return known.get(element);
    };
    /** The part of a box that is in sight, and the first frame that it must not leave and does. */
    const inSight = (rect, from, slack) => {
      let [seen, left] = [rect, null];
      for (let at = from; at && table.contains(at); at = at.parentElement) {
        const { box, clips } = about(at);
        if (!box) continue;
        const sideways = seen.left < box.left - 1 || seen.right > box.right + 1;
        const upOrDown = seen.top < box.top - slack || seen.bottom > box.bottom + slack;
        const layer = at.matches(".tw-recap") && from.closest(LAYERS);
        if (!layer && !at.matches(SHORTENED) && (sideways || (upOrDown && !at.matches(SCROLLING)))) left ??= at;
        if (clips) seen = common(seen, box);
        if (!exceeds(seen, 0, 0)) break;
      }
      return { seen, left };
    };
    return { about, inSight };
  }

  function overlaps(boxes, found, width, height, related = () => false) {
    boxes.sort((a, b) => a.seen.top - b.seen.top);
    for (const [index, one] of boxes.entries()) {
      for (let next = index + 1; next < boxes.length && boxes[next].seen.top < one.seen.bottom; next++) {
        const other = boxes[next];
        const apart = one.layer !== other.layer || related(one, other);
        if (!apart && exceeds(common(one.seen, other.seen), width, height)) found(`${one.what} overlaps ${other.what}`);
      }
    }
  }

  function checkText(table, { about, inSight }, found) {
    const [walker, range, lines] = [document.createTreeWalker(table, NodeFilter.SHOW_TEXT), document.createRange(), []];
    const unit = parseFloat(about(table).style.fontSize);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const [element, what] = [node.parentElement, node.data.trim().slice(0, 40)];
      if (!what || element.closest(".tw-spoken, select, textarea, style")) continue;
      if (element.matches("button.tw-piece, .tw-ed-piece")) found(`read out beside the name: ${what}`);
      range.selectNodeContents(node);
      const rects = [...range.getClientRects()].filter((rect) => rect.width);
      if (!rects.length || !element.checkVisibility({ visibilityProperty: true })) continue;
      const size = parseFloat(about(element).style.fontSize);
      if (size < (11 * unit) / 12 - 0.05) found(`tiny: ${what}`);
      for (const { left, right, top, height } of rects) {
        // A font's box is taller than its letters.
        const letters = { left, right, top: top + height / 2 - 0.38 * size, bottom: top + height / 2 + 0.42 * size };
        const { seen, left: frame } = inSight(letters, element, 1);
        if (frame) found(`${what} leaves ${name(frame)}`);
        if (exceeds(seen, 0, 0)) lines.push({ what, seen, node, layer: element.closest(LAYERS) });
      }
      if (new Set(rects.map((rect) => Math.round(rect.top))).size < 2) continue;
      for (const word of node.data.matchAll(/[\p{L}\p{M}]+/gu)) {
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        const tops = new Set([...range.getClientRects()].filter((rect) => rect.width).map((rect) => rect.top));
        if (tops.size > 1 && word[0].length <= LONGEST_WORD) found(`broken word: ${word[0]}`);
      }
    }
    overlaps(lines, found, 1.5, 1.5, (one, other) => one.node === other.node);
  }

  function checkControls(table, { about, inSight }, found) {
    const [phone, controls] = [table.dataset.layout === "phone", []];
    for (const element of table.querySelectorAll("button, input, select, summary, .tw-region .tw-icon, .tw-mat .tw-icon")) {
      const rect = element.getBoundingClientRect();
      if (!rect.width || !element.checkVisibility({ visibilityProperty: true })) continue;
      const isIcon = element.matches(".tw-icon");
      if (isIcon && element.closest(".tw-badge, .tw-art")) continue;
      const what = isIcon ? `icon ${element.firstChild?.getAttribute("href")}` : name(element);
      // A picked piece is lifted a little.
      const { seen, left } = inSight(rect, element.parentElement, 5);
      if (left) found(`${what} leaves ${name(left)}`);
      if (isIcon || element.closest("[inert]")) continue;
      if (exceeds(seen, 0, 0)) controls.push({ what, seen, element, layer: element.closest(LAYERS) });
      const least = element.matches(".tw-button, .tw-pane-bar > *, [role=tab]") ? 40 : 24;
      const target = element.matches("[type=checkbox]") ? element.closest("label").getBoundingClientRect() : rect;
      const inASentence = element.closest(".tw-prose") && !element.matches(".tw-button");
      if (phone && !inASentence && Math.min(target.width, target.height) < least - 0.5) found(`too small: ${what}`);
      const legal = element.matches(".tw-piece:is([data-choose], [data-move]:not([aria-disabled]))");
      if (legal && !/0px 0px 0px ([2-9]|1\d)(\.\d+)?px/.test(about(element).style.boxShadow)) found(`no ring: ${what}`);
    }
    const meant = (one, other) =>
      one.element.contains(other.element) ||
      other.element.contains(one.element) ||
      [one, other].some(({ element }) => element.matches(".tw-branch"));
    overlaps(controls, found, 4, 4, meant);
  }

  function checkScrolling(table, found) {
    for (const box of table.querySelectorAll(`${SCROLLING}, .tw-board`)) {
      if (box.scrollWidth > box.clientWidth + 1 && /auto|hidden/.test(getComputedStyle(box).overflowX))
        found(`too wide: ${name(box)}`);
    }
    for (let box = table; box !== document.body; box = box.parentElement ?? box.parentNode.host) {
      if (box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX === "auto")
        found(`scrolls sideways: ${name(box)}`);
    }
    const prompt = table.querySelector(":scope > .tw-asking");
    const beneath = table.querySelector(":scope > .tw-play, :scope > .tw-side");
    const passing = prompt?.querySelector(".tw-guide[role]");
    if (table.dataset.layout === "laptop" && beneath && !passing && prompt.offsetTop + prompt.offsetHeight > table.querySelector(":scope > .tw-recap").offsetTop + 1)
      found("the prompt is too tall");
  }

  function flaws(table) {
    const [all, measure] = [new Set(), measurer(table)];
    const found = (flaw) => all.add(flaw);
    checkText(table, measure, found);
    checkControls(table, measure, found);
    checkScrolling(table, found);
    return [...all];
  }

  /** Every legal move whose element a click in its middle would reach. Only a list of mats or a chooser may scroll. */
  function inReach(table) {
    const hit = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return width > 0 && element.contains(element.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
    };
    const reached = (element) => {
      if (hit(element)) return true;
      const list = element.closest(SCROLLING);
      if (list) list.scrollTop += element.getBoundingClientRect().top - list.getBoundingClientRect().top - 4;
      return hit(element);
    };
    const offered = (root) =>
      [...root.querySelectorAll("[data-move]:not([aria-disabled=true])")].map((element) =>
        reached(element) ? element.dataset.move : `covered: ${element.dataset.move}`,
      );
    const moves = offered(table);
    for (const piece of table.querySelectorAll("[data-choose]")) {
      if (!reached(piece)) moves.push(`covered: ${piece.dataset.choose}`);
      piece.click();
      moves.push(...offered(table.querySelector(".tw-chooser")));
      piece.click();
    }
    return moves;
  }

  /**
   * The moves that are in reach at once, those that are with one tap on a pane that is marked as needed, and the flaws
   * of all that was drawn. With `everywhere` it looks at the other panes too.
   */
  function survey(table, everywhere) {
    const { top, bottom } = table.getBoundingClientRect();
    if (top < 0 || bottom > window.innerHeight) table.scrollIntoView({ block: "center" });
    const [found, first] = [flaws(table), inReach(table)];
    const all = [...first];
    const panes = [...table.querySelectorAll(":scope > .tw-pane-bar > *")];
    const usual = panes.find((pane) => pane.ariaPressed === "true");
    const others = panes.filter((pane) => pane.ariaPressed !== "true" && (everywhere || pane.matches(".tw-needed")));
    for (const pane of others) {
      pane.click();
      found.push(...flaws(table).map((flaw) => `${pane.dataset.pane}: ${flaw}`));
      if (pane.matches(".tw-needed")) all.push(...inReach(table));
    }
    if (others.length) usual?.click();
    return { flaws: found, first, all, height: table.offsetHeight };
  }

  return { flaws, survey };
})();
