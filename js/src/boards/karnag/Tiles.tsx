/** The row of action tiles, with each cube's place in the order of resolution. */
import { Icon, SeatMark } from "../../kit/Icon";
import { Piece } from "../../kit/Piece";
import { Place } from "../../kit/Place";
import { plural, t } from "../../kit/text";
import { classes, times } from "../../kit/util";
import { useKarnag } from "./data";
import { CubeFace } from "./figures";
import { listed } from "./listed";
import type { KarnagBoard } from "./schema.gen";

/** A half with a great many slots shows only a few empty ones. */
const MOST_SLOTS_SHOWN = 4;

export function Tiles() {
  const { board, components, name } = useKarnag();
  const tiles = board.tiles.length ? board.tiles : [...new Set(components.halves.map(({ tile }) => tile))];
  const [, half = 0, sweep = 0] = board.queue[board.resolved - 1] ?? [];
  const order = t("Cubes are placed in this order: {names}", { names: listed(board.order.map(name)) });
  return (
    <Place name="tiles">
      <h3 class="tw-label">
        {t("Actions")}
        <span class="tw-note">
          {board.resolving
            ? half % 2
              ? t("minor halves, sweep {n}", { n: sweep + 1 })
              : t("major halves, sweep {n}", { n: sweep + 1 })
            : t("major halves above, minor below")}
        </span>
        {board.tiles.length > 0 && (
          <span class="tw-note tw-end tw-k-order" role="img" aria-label={order} title={order} data-place="order">
            {t("Turn order")}
            {board.order.map((seat) => (
              <SeatMark seat={seat} />
            ))}
          </span>
        )}
      </h3>
      <div class="tw-k-tiles">
        {tiles.flatMap((tile) =>
          components.halves.map((each, index) => each.tile === tile && <HalfTile key={index} index={index} />),
        )}
      </div>
    </Place>
  );
}

function describeCube(number: number, name: string, { resolved, resolving }: KarnagBoard): string {
  if (number > resolved) return t("Cube {number} is {name}’s.", { number, name });
  return resolving && number === resolved
    ? t("Cube {number} is {name}’s, and is resolving.", { number, name })
    : t("Cube {number} is {name}’s, and is spent.", { number, name });
}

function HalfTile({ index }: { index: number }) {
  const { board, half, name, events } = useKarnag();
  const { tile, level, action, title, name: fullName, text, rule } = half(index);
  const cubes = board.queue.flatMap(([seat, on, sweep], n) => (on === index ? [{ seat, sweep, number: n + 1 }] : []));
  const slots = Math.min(board.slots[index % 2] ?? 0, Math.max(MOST_SLOTS_SHOWN, cubes.length + 1));
  const now = board.resolving ? board.resolved : 0;
  const active = cubes.some(({ number }) => number === now);
  const blocker = board.blockers.find((cube) => cube[1] === index);
  const room = (board.slots[index % 2] ?? 0) - cubes.length;
  const label = [
    `${fullName}.`,
    text,
    ...cubes.map(({ seat, number }) => describeCube(number, name(seat), board)),
    board.phase === "cubes" &&
      (room > 0 ? plural("It has room for {n} cube.", "It has room for {n} cubes.", room) : t("It is full.")),
    blocker && t("Blocked: a second cube of {name}’s waits for the next sweep.", { name: name(blocker[0]) }),
  ]
    .filter(Boolean)
    .join(" ");
  return (
    <Piece
      place={`half-${index}`}
      class={classes(
        `tw-k-half tw-k-${level}`,
        active && "tw-k-active",
        blocker && !active && "tw-k-blocked",
        !active && board.resolved > 0 && cubes.every(({ number }) => number <= board.resolved) && "tw-k-spent",
      )}
      label={label}
      tooltip={label}
      move={board.phase === "cubes" ? `cube ${tile} ${level}` : undefined}
      inPlay={board.phase === "cubes"}
      about={{ text: [label], rule: blocker ? "K16" : rule }}
      last={board.phase === "cubes" && events.some((event) => event.half === index && event.kind === "cube")}
    >
      {blocker && (
        <span class="tw-badge tw-k-lock">
          <Icon name="blocked" />
        </span>
      )}
      {level === "minor" && <span class="tw-k-tile-name">{tile}</span>}
      <Icon name={`action-${action}`} class="tw-art" />
      <span class="tw-k-action">{title}</span>
      <span class="tw-k-slots">
        {cubes.map(({ seat, sweep, number }) => (
          <CubeFace
            seat={seat}
            number={number}
            place={`cube-${number}`}
            class={number === now ? "tw-k-now" : number <= board.resolved ? "tw-k-done" : sweep ? "tw-k-waits" : ""}
          />
        ))}
        {times(slots - cubes.length).map(() => (
          <span class="tw-k-cube" />
        ))}
      </span>
    </Piece>
  );
}
