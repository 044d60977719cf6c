/** The row of action tiles, with each cube's place in the order of resolution. */
import { Icon, SeatMark } from "../../kit/Icon";
import { Piece } from "../../kit/Piece";
import { Place } from "../../kit/Place";
import { plural, t } from "../../kit/text";
import { classes, times } from "../../kit/util";
import { formOf, Heading } from "./attention";
import { useKarnag } from "./data";
import { CubeFace } from "./figures";
import { listed } from "./listed";
import type { KarnagBoard } from "./schema.gen";

/** The most slots that a half draws, and that a whole tile does. More cubes than that lose their numbers. */
const MOST_SLOTS = { half: 4, tile: 6 };
/** In a title, how many creatures a Capture takes. */
const COUNT = /\d+/;

export function Tiles() {
  const { session, board, components, name, half } = useKarnag();
  const form = formOf("tiles", session);
  const tiles = board.tiles.length ? board.tiles : [...new Set(components.halves.map(({ tile }) => tile))];
  const [, active = 0, sweep = 0] = board.queue[board.resolved - 1] ?? [];
  const order = t("Cubes are placed in this order: {names}", { names: listed(board.order.map(name)) });
  const stage = !board.resolving
    ? t("major halves above, minor below")
    : active % 2
      ? t("minor halves, sweep {n}", { n: sweep + 1 })
      : t("major halves, sweep {n}", { n: sweep + 1 });
  const named = form !== "full" && board.resolving;
  return (
    <Place name="tiles" class={`tw-k-actions tw-k-${form}`}>
      <Heading part="tiles" name={t("Actions")}>
        {named && <span class="tw-note tw-shortened tw-k-resolving">{half(active).title}</span>}
        {board.tiles.length > 0 && (
          <span class="tw-note tw-end tw-k-order" role="img" aria-label={order} title={order} data-place="order">
            {form === "full" && <span>{t("Turn order")}</span>}
            {board.order.map((seat) => (
              <SeatMark seat={seat} />
            ))}
          </span>
        )}
      </Heading>
      {form !== "shut" && (
        <div class="tw-k-tiles">
          {tiles.flatMap((tile) =>
            components.halves.map(
              (each, index) => each.tile === tile && <HalfTile key={index} index={index} worded={form === "full"} />,
            ),
          )}
        </div>
      )}
      {form === "full" && <p class="tw-note tw-k-stage">{stage}</p>}
      {form === "full" && <Legend />}
    </Place>
  );
}

/** The actions' names, for tiles that are too narrow for them. */
function Legend() {
  const { halves } = useKarnag().components;
  return (
    <p class="tw-k-legend" aria-hidden="true">
      {[...new Map(halves.map((half) => [half.action, half.title]))].map(([action, title]) => (
        <span class="tw-term">
          <Icon name={`action-${action}`} />
          {title.replace(COUNT, "").trim()}
        </span>
      ))}
    </p>
  );
}

function describeCube(number: number, name: string, { resolved, resolving }: KarnagBoard): string {
  if (number > resolved) return t("Cube {number} is {name}’s.", { number, name });
  return resolving && number === resolved
    ? t("Cube {number} is {name}’s, and is resolving.", { number, name })
    : t("Cube {number} is {name}’s, and is spent.", { number, name });
}

function HalfTile({ index, worded }: { index: number; worded: boolean }) {
  const { board, half, name, events } = useKarnag();
  const { tile, level, action, title, name: fullName, text, rule } = half(index);
  const cubes = board.queue.flatMap(([seat, on, sweep], n) => (on === index ? [{ seat, sweep, number: n + 1 }] : []));
  const above = level === "minor" ? Math.min(board.slots[0] ?? 0, MOST_SLOTS.half) : 0;
  const most = Math.min(MOST_SLOTS.half, MOST_SLOTS.tile - above);
  const slots = Math.min(board.slots[index % 2] ?? 0, Math.max(most, cubes.length + 1));
  const now = board.resolving ? board.resolved : 0;
  const active = cubes.some(({ number }) => number === now);
  const blocker = board.blockers.find((cube) => cube[1] === index);
  const room = (board.slots[index % 2] ?? 0) - cubes.length;
  const count = Number(title.match(COUNT));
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
      <span class="tw-k-symbol">
        {worded && level === "minor" && <span class="tw-k-tile-name">{tile}</span>}
        <Icon name={`action-${action}`} />
        {count > 1 && <b>{count}</b>}
      </span>
      {worded && <span class="tw-k-action">{title}</span>}
      <span class={classes("tw-k-slots", slots > most && "tw-k-heaped")}>
        {cubes.map(({ seat, sweep, number }) => (
          <CubeFace
            seat={seat}
            number={slots > most ? undefined : number}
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
