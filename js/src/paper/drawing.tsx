/** Draws on paper with the parts that draw on screen. What is left there is plain markup, which nothing changes. */
import { type ComponentChild, render } from "preact";
import { type Mount, TableContext } from "../kit/context";
import { speak } from "../kit/text";
import { drawMarks } from "../panels/marks";
import type { Handout } from "../protocol/handouts.gen";
import type { View } from "../protocol/views.gen";
import { type Painter, Session } from "../shell/session";
import { Answer, AnswersHeading, BookOnPaper, Leaf, PuzzleOnPaper, TableOnPaper } from "./parts";

export interface Puzzle {
  handout: Handout;
  /** A table of its game, in its language. */
  session: Session;
}

/** What tells a player where to click. */
const STATES = ["tw-legal", "tw-illegal"];
const IDLE: Painter = { paint() {}, showBusy() {}, close() {}, animating: false, steps: undefined };

export function drawTable(paper: HTMLElement, live: Session): void {
  drawWhole(paper, live, live.view, <TableOnPaper />);
}

export function drawPuzzle(paper: HTMLElement, { handout, session }: Puzzle, number: number): void {
  for (const [step, { view }] of handout.steps.entries()) {
    drawWhole(paper, session, view, <PuzzleOnPaper handout={handout} number={number} step={step} />);
  }
}

export function drawBook(paper: HTMLElement, live: Session, mount: Mount): void {
  draw(paper, "tw-flowing", live, live.view, <BookOnPaper reading={live.reading} />, mount);
}

export function drawAnswers(paper: HTMLElement, puzzles: Puzzle[]): void {
  const sheets = paper.appendChild(document.createElement("div"));
  sheets.className = "tw-solutions";
  for (const [index, { handout, session }] of puzzles.entries()) {
    const answer = [index === 0 && <AnswersHeading />, <Answer handout={handout} number={index + 1} />];
    draw(sheets, "tw-flowing", session, handout.steps[0]?.view ?? session.view, answer);
  }
}

/** The styles shrink it to one sheet, for which they need its height. */
function drawWhole(paper: HTMLElement, live: Session, view: View, content: ComponentChild): void {
  const box = draw(paper, "tw-whole", live, view, content);
  box.style.setProperty("--tw-tall", String(box.querySelector<HTMLElement>(".tw-table")?.offsetHeight));
}

function draw(
  paper: HTMLElement,
  kind: string,
  live: Session,
  view: View,
  content: ComponentChild,
  mount?: Mount,
): HTMLElement {
  // A board may draw a place only for a move, so a move with a mark on it stays.
  const moves = view.moves.filter((move) => view.marks.flat().some((end) => end.move === move));
  const lesson = view.lesson && { ...view.lesson, shown: null };
  const still: View = { ...view, lesson, moves, controls: [], bot_due: false };
  const session = new Session(
    { view: () => still, fixed: () => live.fixed, send() {} },
    () => live.board,
    () => IDLE,
  );
  const box = paper.appendChild(document.createElement("div"));
  box.className = `tw-host ${kind}`;
  speak(live.fixed);
  render(
    <TableContext.Provider value={{ session, mount }}>
      <Leaf>{content}</Leaf>
    </TableContext.Provider>,
    box,
  );
  for (const piece of box.querySelectorAll(".tw-piece")) piece.classList.remove(...STATES);
  drawMarks(box, session);
  const copy = box.cloneNode(true) as HTMLElement;
  writeIconsOut(copy);
  render(null, box);
  session.close();
  box.replaceWith(copy);
  return copy;
}

/** Firefox prints no icon at all from a long page of references to them. */
function writeIconsOut(copy: HTMLElement): void {
  const sprites = copy.querySelector(".tw-sprites");
  const symbols = new Map([...(sprites?.querySelectorAll("symbol") ?? [])].map((each) => [`#${each.id}`, each]));
  sprites?.remove();
  for (const use of copy.querySelectorAll("use")) {
    const symbol = symbols.get(use.getAttribute("href") ?? "");
    if (!symbol) continue;
    const icon = document.createElementNS(use.namespaceURI, "svg");
    for (const { name, value } of [...symbol.attributes, ...use.attributes]) {
      if (name !== "id" && name !== "href") icon.setAttribute(name, value);
    }
    icon.append(...symbol.cloneNode(true).childNodes);
    use.replaceWith(icon);
  }
}
