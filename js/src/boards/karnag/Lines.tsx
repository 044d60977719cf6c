/** The geometry drawn on the map: links, alignments and rays beneath the pieces, and arrows above them. */
import { classes } from "../../kit/util";
import { useKarnag } from "./data";
import { centre, type Point, path, towards, UNIT } from "./grid";

export function Lines() {
  const { view, board, components } = useKarnag();
  const { size } = components;
  const through = (cells: string[]) => path(cells.map((cell) => centre(cell, size)));
  return (
    <svg class="tw-k-layer" viewBox={`0 0 ${size * UNIT} ${size * UNIT}`} aria-hidden="true">
      {board.links.map((link) => (
        <Band class="tw-k-link" d={through(link)} />
      ))}
      {board.loop.length > 0 && <Band class="tw-k-link tw-k-loop" d={`${through(board.loop)}Z`} />}
      {board.players.flatMap(({ druids }, seat) =>
        druids
          .filter((post) => post in board.rays)
          .map((post) => (
            <path
              class={classes("tw-k-ray", `tw-seat-${seat}`, seat === view.to_move && "tw-k-own")}
              data-ray={`${post} ${board.rays[post] ?? ""}`.trim()}
              d={ray(post, board.rays[post] ?? null, size)}
            />
          )),
      )}
      {board.players.flatMap(({ druids }, seat) =>
        druids.map((post) => {
          const stop = board.rays[post];
          return stop && <path class={`tw-k-stop tw-seat-${seat}`} d={bar(centre(post, size), centre(stop, size))} />;
        }),
      )}
      {board.alignments.flatMap(({ lines }) => lines.map((line) => <path class="tw-k-aligned" d={through(line)} />))}
    </svg>
  );
}

export function Arrows() {
  const { board, components } = useKarnag();
  const { size } = components;
  const points = (cells: string[]) => cells.map((cell) => centre(cell, size));
  return (
    <svg class="tw-k-layer tw-k-above" viewBox={`0 0 ${size * UNIT} ${size * UNIT}`} aria-hidden="true">
      {board.creatures.map(
        ({ cell, route = [], losses }) =>
          route.length > 0 && <Arrow points={points([cell, ...route])} escapes={Boolean(losses)} />,
      )}
      {board.trail && board.trail.length > 1 && (
        <Arrow
          points={points(board.trail)}
          escapes={!board.creatures.some((c) => c.cell === board.trail?.at(-1))}
          past
        />
      )}
    </svg>
  );
}

export function Band(props: { class: string; d: string }) {
  return (
    <g class={props.class}>
      <path d={props.d} />
      <path d={props.d} />
    </g>
  );
}

/** From the edge of the creature's cell into the last one. A `past` one runs from the cell that it left. */
export function Arrow({ points, escapes, past }: { points: Point[]; escapes?: boolean; past?: boolean }) {
  const [first, second] = points as [Point, Point];
  const [last, beforeLast] = [...points].reverse() as [Point, Point];
  const tip = towards(last, beforeLast, past ? 15 : 4);
  const neck = towards(tip, beforeLast, 8);
  const [dx, dy] = [(tip[1] - neck[1]) * 0.6, (tip[0] - neck[0]) * -0.6];
  return (
    <g class={classes("tw-k-arrow", escapes && "tw-k-escape")}>
      <path d={path([past ? first : towards(first, second, 19), ...points.slice(1, -1), neck])} />
      <polygon points={[tip, [neck[0] + dx, neck[1] + dy], [neck[0] - dx, neck[1] - dy]].join(" ")} />
    </g>
  );
}

function ray(post: string, stop: string | null, size: number): string {
  const [start, side] = [centre(post, size), size * UNIT];
  const across = (at: number) => (at < UNIT || at > side - UNIT ? side - at : at);
  const end = stop ? centre(stop, size) : (start.map(across) as Point);
  return path([start, towards(end, start, UNIT / 2)]);
}

function bar(post: Point, stop: Point): string {
  const [x, y] = towards(stop, post, UNIT / 2 + 1);
  return post[0] === stop[0] ? `M${x - 7},${y}h14` : `M${x},${y - 7}v14`;
}
