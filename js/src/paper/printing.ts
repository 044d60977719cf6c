/** Just before a browser prints, each table gets a copy that is drawn for paper. Afterwards the copies go. */

import type { Mount } from "../kit/context";
import type { Handout } from "../protocol/handouts.gen";
import type { Session } from "../shell/session";
import { drawAnswers, drawBook, drawPuzzle, drawTable, type Puzzle } from "./drawing";

interface Printable {
  session: Session;
  mount: Mount;
}

const tables = new Map<HTMLElement, Printable>();
const papers: HTMLElement[] = [];
/** What a button has asked for, in place of the page. */
let ordered: Puzzle[] | null = null;
/** Replays bring their own copy of this code, so what one copy must know of another is on the page. */
const ORDERED = "tw-ordered";

/** Returns the way to undo it. */
export function printable(el: HTMLElement, table: Printable): () => void {
  window.addEventListener("beforeprint", prepare);
  window.addEventListener("afterprint", finish);
  tables.set(el, table);
  return () => tables.delete(el);
}

/** Print these puzzles, or else those that are on the page, and nothing more. */
export function printPuzzles(session: Session, handouts?: Handout[]): void {
  ordered =
    handouts?.map((handout) => ({ handout, session })) ?? onShow().flatMap(([, each]) => puzzleOn(each.session) ?? []);
  document.documentElement.classList.add(ORDERED);
  // A frame may forbid printing, and then no event tells of it.
  for (const input of ["pointerdown", "keydown"]) window.addEventListener(input, finish, { capture: true, once: true });
  window.print();
}

function onShow(): [HTMLElement, Printable][] {
  const before = (a: Node, b: Node) => a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING;
  return [...tables].filter(([el]) => unfolded(el)).sort(([a], [b]) => (before(a, b) ? -1 : 1));
}

/** JupyterLab may also hide a cell that is merely scrolled out of sight. */
function unfolded(el: HTMLElement): boolean {
  const scrolledAway = onPage(el).closest<HTMLElement>(".jp-Cell")?.style.display === "none";
  return scrolledAway ? !onPage(el).closest(".lm-mod-hidden") : el.checkVisibility();
}

/** A replay is in a shadow root, from which the page is out of reach. */
function onPage(el: Element): Element {
  const root = el.getRootNode();
  return root instanceof ShadowRoot ? root.host : el;
}

function tableInUse(): Element | null {
  const active = document.activeElement?.shadowRoot?.activeElement ?? document.activeElement;
  return active?.closest(".tw-host:not(:has(.tw-editor))") ?? null;
}

function puzzleOn(session: Session): Puzzle | null {
  return session.reading.handout && { handout: session.reading.handout, session };
}

function newPaper(parent: HTMLElement): HTMLElement {
  const paper = parent.appendChild(document.createElement("div"));
  paper.className = "tw-paper";
  papers.push(paper);
  return paper;
}

/** After all else on the page. A host that draws in shadow roots has the styles only there. */
function lastPaper(): HTMLElement {
  const paper = newPaper(document.querySelector<HTMLElement>("body > main") ?? document.body);
  const root = [...tables.keys()].map((el) => el.getRootNode()).find((each) => each instanceof ShadowRoot);
  paper.append(...[...(root?.querySelectorAll("style[data-tw-sheet]") ?? [])].map((sheet) => sheet.cloneNode(true)));
  return paper;
}

function prepare(): void {
  clear();
  if (!ordered && document.documentElement.classList.contains(ORDERED)) return;
  const shown = onShow().filter(([, { session }]) => !session.view.editor);
  // JupyterLab is one window full of panels, and a browser would print only what is in sight of them.
  const panelled = shown.some(([el]) => onPage(el).closest(".jp-LabShell"));
  const inUse = panelled ? tableInUse() : null;
  const wanted = inUse ? shown.filter(([el]) => el.contains(inUse)) : shown;
  const alone = ordered || panelled ? lastPaper() : null;
  alone?.classList.add("tw-alone");
  const puzzles = [...(ordered ?? [])];
  if (alone) for (const [index, puzzle] of puzzles.entries()) drawPuzzle(alone, puzzle, index + 1);
  for (const [el, { session, mount }] of ordered ? [] : wanted) {
    const [paper, puzzle] = [alone ?? newPaper(el), puzzleOn(session)];
    if (puzzle) drawPuzzle(paper, puzzle, puzzles.push(puzzle));
    else if (session.view.reading) drawBook(paper, session, mount);
    else drawTable(paper, session);
  }
  if (puzzles.length) drawAnswers(alone ?? lastPaper(), puzzles);
  if (alone) {
    document.body.append(alone);
    document.documentElement.classList.add("tw-printing");
  }
}

function clear(): void {
  for (const paper of papers.splice(0)) paper.remove();
  document.documentElement.classList.toggle("tw-printing", document.querySelector(".tw-alone") !== null);
}

function finish(): void {
  ordered = null;
  document.documentElement.classList.remove(ORDERED);
  clear();
}
