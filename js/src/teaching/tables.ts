/** Finds the table that a page already has for a lesson, and takes the reader to it. */

/** Asks a table to show the lesson whose id is the event's `detail`. */
export const OPEN_LESSON = "tw-open-lesson";

/** False if the lesson should open on the table that holds `from`. */
export function goToTableOf(id: string, from: Element): boolean {
  const own = from.closest<HTMLElement>(".tw-table");
  if (!own || own.dataset.lessonHome === id) return false;
  // JupyterLab has all its open notebooks in one document.
  const page = own.closest(".jp-MainAreaWidget") ?? (own.getRootNode() as ParentNode);
  const others = [...page.querySelectorAll<HTMLElement>(".tw-table[data-lesson-home]")].filter((each) => each !== own);
  const homes = others.filter(({ dataset }) => dataset.lessonHome === id);
  const showing = others.filter(({ dataset }) => dataset.lessonId === id);
  // A puzzle with no table of its own belongs under the puzzles' heading, and not under a lesson's.
  const isAlike = ({ dataset }: HTMLElement) => dataset.lessonHome?.startsWith(id.slice(0, id.lastIndexOf("/") + 1));
  const table = [...homes, ...showing, ...(isAlike(own) ? [] : others.filter(isAlike))].find(unfold);
  if (!table) return false;
  if (table.dataset.lessonId !== id) table.dispatchEvent(new CustomEvent(OPEN_LESSON, { detail: id }));
  table.focus({ preventScroll: true });
  // By then the list that was clicked has closed, and the page has moved up.
  requestAnimationFrame(() => startOfSection(table, page).scrollIntoView({ block: "start" }));
  return true;
}

/** Whether the table can be seen afterwards. A notebook hides cells in ways of its own. */
function unfold(table: HTMLElement): boolean {
  for (let fold = table.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
  return table.getClientRects().length > 0;
}

/** The heading above the table, if the two fit in the window together. */
function startOfSection(table: HTMLElement, page: ParentNode): Element {
  const marks = [...page.querySelectorAll("h1, h2, h3, h4, h5, h6, .tw-table")].filter(
    (each) => !each.parentElement?.closest(".tw-table") && each.getClientRects().length > 0,
  );
  const above = marks[marks.indexOf(table) - 1];
  if (!above || above.matches(".tw-table")) return table;
  const distance = table.getBoundingClientRect().top - above.getBoundingClientRect().top;
  return distance < window.innerHeight / 2 ? above : table;
}
