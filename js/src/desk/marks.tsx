/** Draws suggested moves over the board. A step is found by the piece that plays it, so any board will do. */
import { render } from "preact";
import { Icon } from "../kit/Icon";
import { classes } from "../kit/util";
import type { Session } from "../shell/session";
import { percent } from "./figures";

const MOST_SHOWN = 3;
const HEAD = 11;
/** On narrower pieces only the best shows its chance, or neighbours’ badges would cover each other. */
const BADGE = 50;

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

function suggestions({ desk, playback }: Session): { steps: string[]; win?: number }[] {
  if (playback) return [];
  return desk.mistake ? [desk.mistake] : (desk.advice.data?.rows.slice(0, MOST_SHOWN) ?? []);
}

export function drawMarks(el: HTMLElement, session: Session): void {
  const layer = el.querySelector<HTMLElement>(".tw-marks");
  const moves = suggestions(session);
  if (!layer || (!moves.length && !layer.firstChild)) return;
  const origin = layer.getBoundingClientRect();
  const box = (element: Element): Box => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x - origin.x, y: y - origin.y, width, height };
  };
  const pieces = [...el.querySelectorAll<HTMLElement>("[data-move], [data-choices]")].filter(
    (piece) => !piece.closest(".tw-panel") && piece.offsetWidth > 0,
  );
  const places = [...el.querySelectorAll<HTMLElement>(".tw-board [data-place]")];
  const badged = new Set<Element>();
  const marks = moves.map(({ steps: [first = "", ...rest], win }, rank) => {
    const used = new Set<Element>();
    const find = (step: string) => {
      const plays = pieces.filter((each) => !used.has(each) && [each.dataset.move, ...choices(each)].includes(step));
      const piece = plays.find((each) => each.matches(".tw-piece")) ?? plays[0];
      if (piece) used.add(piece);
      return piece;
    };
    const start = find(first);
    // A later step may have no piece until the first is played; then it names a place, such as "to a4".
    const goal = places.find((place) => place.dataset.place === rest.at(-1)?.split(" ").at(-1));
    const others = rank === 0 && !goal ? rest.flatMap((step) => find(step) ?? []) : [];
    const main = goal ?? start;
    if (!main || badged.has(main)) return null;
    badged.add(main);
    return (
      <div class={classes("tw-suggested", rank === 0 && "tw-best")} data-hint={[first, ...rest].join(", ")}>
        {start && goal && <Arrow from={box(start)} to={box(goal)} />}
        {others.map((other) => other.matches(".tw-piece") && <i class="tw-ring tw-also" style={at(box(other))} />)}
        <i
          class={classes("tw-ring", box(main).x < 30 && "tw-inward", box(main).width < BADGE && "tw-small")}
          style={at(box(main))}
        >
          <b>{win === undefined ? <Icon name="hint" /> : <Figures rank={rank} win={win} />}</b>
        </i>
      </div>
    );
  });
  // The best is drawn last, on top.
  render(moves.length ? marks.reverse() : null, layer);
}

function choices(piece: HTMLElement): string[] {
  return piece.dataset.choices?.split(",") ?? [];
}

function at({ x, y, width, height }: Box) {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

function Figures({ rank, win }: { rank: number; win: number }) {
  return (
    <>
      <span class="tw-rank">{rank + 1}</span>
      {percent(win)}
    </>
  );
}

function Arrow({ from, to }: { from: Box; to: Box }) {
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  const [dx, dy] = [to.x + to.width / 2 - x, to.y + to.height / 2 - y];
  const end = Math.hypot(dx, dy) - 6;
  const neck = end - HEAD;
  return (
    <svg aria-hidden="true">
      <path
        transform={`translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
        d={`M8 -2.5H${neck}V-8L${end} 0L${neck} 8V2.5H8Z`}
      />
    </svg>
  );
}
