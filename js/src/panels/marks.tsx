/** Draws suggested moves, a teacher's marks and the rivals' latest deeds over the board. They are found by attributes, so any board will do. */
import { render } from "preact";
import { Icon } from "../kit/Icon";
import { classes, own } from "../kit/util";
import type { MarkEnd } from "../protocol/views.gen";
import type { Session } from "../shell/session";
import { oneByOne } from "../teaching/pointing";
import { type Rect, roomFor, textIn } from "./badges";
import { percent, rankSign } from "./figures";

const MOST_SHOWN = 3;
const SHORTEST = 36;
const INSIDE = 12;
/** In units. Round anything lower than this, a full ring would cover the next line. */
const THIN = 2.2;
/** In units: a badge with a win chance, and one with only a rank or the bulb. */
const BADGES = [
  { width: 4.6, height: 1.5 },
  { width: 1.5, height: 1.5 },
];
const COUNT = { width: 2.6, height: 2 };

function suggestions({
  panels,
  playback,
  view,
}: Session): { steps: string[]; win?: number; rank?: number; count?: number }[] {
  if (playback || panels.sample) return [];
  if (view.counts) return view.counts.map((each) => ({ ...each, rank: 2 }));
  if (view.lesson?.shown) return [view.lesson.shown];
  return panels.mistake ? [panels.mistake] : (panels.advice.data?.rows.slice(0, MOST_SHOWN) ?? []);
}

export function drawMarks(el: HTMLElement, session: Session): void {
  const layer = own(el, ".tw-marks")[0];
  const moves = suggestions(session);
  const pointers = session.playback ? [] : session.view.marks;
  const { retold, view } = session;
  const quiet = moves.length || pointers.length || view.draft.length || view.lesson;
  const deeds = session.recap.flatMap((line, index) => (quiet && index !== retold ? [] : [{ ...line, index }]));
  if (!layer || (!moves.length && !pointers.length && !deeds.length && !layer.firstChild)) return;
  const origin = layer.getBoundingClientRect();
  const placed = ({ x, y, width, height }: Rect): Rect => ({ x: x - origin.x, y: y - origin.y, width, height });
  const box = (element: Element) => placed(element.getBoundingClientRect());
  const did = deeds.flatMap(({ seat, spots, index }) =>
    spots
      .flatMap((spot) => own(el, `[data-place="${CSS.escape(spot)}"]`).filter(inSight))
      .slice(0, 1)
      .map((place) => (
        <i class={classes(`tw-did tw-seat-${seat}`, index === retold && "tw-retold")} style={at(box(place))} />
      )),
  );
  if (!moves.length && !pointers.length) {
    render(did, layer);
    return;
  }
  const unit = Number.parseFloat(getComputedStyle(layer).fontSize);
  const pieces = own(el, "[data-move], [data-choices]").filter(
    (piece) => !piece.closest(".tw-panel") && inSight(piece),
  );
  const everywhere = own(el, "[data-place]").filter(inSight);
  const places = everywhere.filter((place) => place.closest(".tw-board"));
  const found = ({ spots, move }: MarkEnd): HTMLElement[] => {
    if (spots) return everywhere.filter((place) => spots.includes(place.dataset.place ?? ""));
    const plays = pieces.filter((each) => [each.dataset.move, ...choices(each)].includes(move));
    return [plays.find((each) => each.matches(".tw-piece")) ?? plays[0] ?? []].flat();
  };
  const waysTo = (end: MarkEnd) =>
    oneByOne(end).flatMap((each) => (found(each).length ? [] : (session.pointing.wayTo(each, el) ?? [])));
  const ways = new Set(pointers.flat().flatMap(waysTo));
  const pointed = pointers.map((ends) => {
    const [from = [], to = []] = ends.map((end) => found(end).map(box));
    // With one end of an arrow out of sight, the other is highlighted.
    return (
      <div class="tw-pointer">
        {from[0] && to[0] ? (
          <Arrow from={from[0]} to={to[0]} unit={unit} />
        ) : (
          [...from, ...to].map((each) => (
            <i class={classes("tw-pointed", each.height < THIN * unit && "tw-slim")} style={at(each)} />
          ))
        )}
      </div>
    );
  });
  const signs = [...ways].map((way) => <i class="tw-way-to" style={at(box(way))} />);
  const badged = new Set<Element>();
  const taken: Rect[] = moves.length ? textIn(el).map(placed) : [];
  const badge = (piece: Rect, rank: number, win?: number) => {
    const sizes = BADGES.slice(win === undefined ? 1 : 0).map((size) => ({
      width: size.width * unit,
      height: size.height * unit,
    }));
    const room = sizes.map((size) => roomFor(size, piece, taken, origin)).find(Boolean);
    if (!room) return null;
    taken.push(room);
    return (
      <b class="tw-hint-badge" style={at(room)}>
        {win === undefined ? (
          <Icon name="hint" />
        ) : (
          <span class="tw-rank">{rankSign(rank, session.panels.advice.data)}</span>
        )}
        {win !== undefined && room.width > room.height && percent(win)}
      </b>
    );
  };
  const located = moves.map(({ steps: [first = "", ...rest], ...figures }, index) => {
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
    const others = index === 0 && !goal && !figures.count ? rest.flatMap((step) => find(step) ?? []) : [];
    return { ...figures, first, rest, start, goal, others, main: goal ?? start };
  });
  const marks = located.map(({ first, rest, start, goal, others, main, win, rank = 1 }) => {
    if (!main || badged.has(main)) return null;
    badged.add(main);
    const count = located.reduce((sum, each) => sum + (each.main === main ? (each.count ?? 0) : 0), 0);
    return (
      <div class={classes("tw-suggested", rank === 1 && "tw-best")} data-hint={[first, ...rest].join(", ")}>
        {start && goal && <Arrow from={box(start)} to={box(goal)} unit={unit} />}
        {others.map((other) => other.matches(".tw-piece") && <i class="tw-ring tw-also" style={at(box(other))} />)}
        <i class="tw-ring" style={at(box(main))} />
        {count ? <Count count={count} piece={box(main)} unit={unit} /> : badge(box(main), rank, win)}
      </div>
    );
  });
  // The best is drawn last, on top.
  render([...did, ...pointed, ...signs, ...marks.reverse()], layer);
}

/** A list of mats may have scrolled it away. */
function inSight(element: HTMLElement): boolean {
  const [{ top, bottom, width }, list] = [
    element.getBoundingClientRect(),
    element.closest(".tw-scrolls")?.getBoundingClientRect(),
  ];
  return width > 0 && (!list || (top >= list.top - 1 && bottom <= list.bottom + 1));
}

function choices(piece: HTMLElement): string[] {
  return piece.dataset.choices?.split(",") ?? [];
}

function at({ x, y, width, height }: Rect) {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

function Count({ count, piece, unit }: { count: number; piece: Rect; unit: number }) {
  const [width, height] = [COUNT.width * unit, COUNT.height * unit];
  const room = { x: piece.x + (piece.width - width) / 2, y: piece.y - height / 2, width, height };
  return (
    <b class="tw-hint-badge tw-count-badge" style={at(room)}>
      {count}
    </b>
  );
}

function Arrow({ from, to, unit }: { from: Rect; to: Rect; unit: number }) {
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  const [dx, dy] = [to.x + to.width / 2 - x, to.y + to.height / 2 - y];
  const length = Math.hypot(dx, dy);
  if (!length) return null;
  // It keeps off the words in the middle of a large piece, unless that would leave too little of it.
  const rim = ({ width, height }: Rect) =>
    Math.max(Math.min(width / Math.abs(dx), height / Math.abs(dy)) * (length / 2) - INSIDE, 6);
  const room = Math.min(Math.max(length - SHORTEST, 0) / (rim(from) + rim(to)), 1);
  const [start, end] = [Math.max(rim(from) * room, 8), length - Math.max(rim(to) * room, 6)];
  const [neck, shaft, barb] = [end - 0.92 * unit, 0.21 * unit, 0.67 * unit];
  return (
    <svg aria-hidden="true">
      <path
        transform={`translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
        d={`M${start} ${-shaft}H${neck}V${-barb}L${end} 0L${neck} ${barb}V${shaft}H${start}Z`}
      />
    </svg>
  );
}
