/** Draws suggested moves and a teacher's marks over the board. They are found by attributes, so any board will do. */
import { render } from "preact";
import { Icon } from "../kit/Icon";
import { classes, own } from "../kit/util";
import type { MarkEnd } from "../protocol/views.gen";
import type { Session } from "../shell/session";
import { percent } from "./figures";

const MOST_SHOWN = 3;
const HEAD = 11;
const SHORTEST = 36;
const INSIDE = 12;
/** Round anything lower than this, a full ring would cover the next line. */
const THIN = 26;
/** On narrower pieces only the best shows its chance, or neighbours’ badges would cover each other. */
const BADGE = 50;

interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

function suggestions({ panels, playback, view }: Session): { steps: string[]; win?: number }[] {
  if (playback) return [];
  if (view.lesson?.shown) return [view.lesson.shown];
  return panels.mistake ? [panels.mistake] : (panels.advice.data?.rows.slice(0, MOST_SHOWN) ?? []);
}

export function drawMarks(el: HTMLElement, session: Session): void {
  const layer = own(el, ".tw-marks")[0];
  const moves = suggestions(session);
  const pointers = session.playback ? [] : session.view.marks;
  if (!layer || (!moves.length && !pointers.length && !layer.firstChild)) return;
  const origin = layer.getBoundingClientRect();
  const box = (element: Element): Rect => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x - origin.x, y: y - origin.y, width, height };
  };
  const pieces = own(el, "[data-move], [data-choices]").filter(
    (piece) => !piece.closest(".tw-panel") && piece.offsetWidth > 0,
  );
  const everywhere = own(el, "[data-place]").filter((place) => place.offsetWidth > 0);
  const places = everywhere.filter((place) => place.closest(".tw-board"));
  const boxes = ({ spots, move }: MarkEnd): Rect[] => {
    if (spots) return everywhere.filter((place) => spots.includes(place.dataset.place ?? "")).map(box);
    const plays = pieces.filter((each) => [each.dataset.move, ...choices(each)].includes(move));
    return [plays.find((each) => each.matches(".tw-piece")) ?? plays[0] ?? []].flat().map(box);
  };
  const pointed = pointers.map((ends) => {
    const [from = [], to] = ends.map(boxes);
    return (
      <div class="tw-pointer">
        {to
          ? from[0] && to[0] && <Arrow from={from[0]} to={to[0]} />
          : from.map((each) => <i class={classes("tw-pointed", each.height < THIN && "tw-slim")} style={at(each)} />)}
      </div>
    );
  });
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
  render([...pointed, ...marks.reverse()], layer);
}

function choices(piece: HTMLElement): string[] {
  return piece.dataset.choices?.split(",") ?? [];
}

function at({ x, y, width, height }: Rect) {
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

function Arrow({ from, to }: { from: Rect; to: Rect }) {
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  const [dx, dy] = [to.x + to.width / 2 - x, to.y + to.height / 2 - y];
  const length = Math.hypot(dx, dy);
  if (!length) return null;
  // It keeps off the words in the middle of a large piece, unless that would leave too little of it.
  const rim = ({ width, height }: Rect) =>
    Math.max(Math.min(width / Math.abs(dx), height / Math.abs(dy)) * (length / 2) - INSIDE, 6);
  const room = Math.min(Math.max(length - SHORTEST, 0) / (rim(from) + rim(to)), 1);
  const [start, end] = [Math.max(rim(from) * room, 8), length - Math.max(rim(to) * room, 6)];
  const neck = end - HEAD;
  return (
    <svg aria-hidden="true">
      <path
        transform={`translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
        d={`M${start} -2.5H${neck}V-8L${end} 0L${neck} 8V2.5H${start}Z`}
      />
    </svg>
  );
}
