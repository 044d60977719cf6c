/** The location stack, the face-up tiles, and any tiles being chosen from. */
import { size } from "../../kit/Hand";
import { Icon } from "../../kit/Icon";
import { Piece } from "../../kit/Piece";
import { Place } from "../../kit/Place";
import { t } from "../../kit/text";
import type { View } from "../../protocol/views.gen";
import { Card } from "./Card";
import { useAbyss } from "./data";
import { LocationFace, locationClass } from "./faces";
import type { BoardData } from "./schema.gen";

const CHOOSING = ["location", "keep", "exchange", "smokers"];

/** From the most that a tile can show to the least: a large icon, a small one, no formula, and no name either. */
type Form = "roomy" | "compact" | "brief" | "bare";

function countTiles({ locations, drawn, stack }: BoardData): number {
  return locations.length + drawn.length + (Array.isArray(stack) ? stack.length : 0);
}

/** On a laptop the tiles have a row. To be chosen from, many borrow the court's place, and very many the whole board. */
export function roomForTiles(view: View): "row" | "court" | "board" {
  const board = view.board as BoardData;
  const count = countTiles(board);
  if (!CHOOSING.includes(board.phase) || !view.moves.length || (count <= 3 && !board.drawn.length)) return "row";
  return count <= 9 ? "court" : "board";
}

/** With no `columns`, the tiles lie in a row. */
function useTiling(): { form: Form; columns?: number } {
  const { view, board, phone } = useAbyss();
  const count = countTiles(board);
  if (view.excerpt) return { form: "roomy", columns: 1 };
  const others = count - board.locations.length;
  const rows = (columns: number) => Math.ceil((1 + board.locations.length) / columns) + Math.ceil(others / columns);
  if (phone) {
    if (rows(1) <= 4) return { form: "roomy", columns: 1 };
    return { form: rows(2) <= 5 ? "compact" : "brief", columns: rows(2) <= 7 ? 2 : 3 };
  }
  if (roomForTiles(view) !== "row") {
    return { form: rows(3) <= 3 ? "roomy" : "compact", columns: rows(3) <= 5 ? 3 : 4 };
  }
  return { form: count <= 2 ? "roomy" : count <= 3 ? "compact" : count <= 8 ? "brief" : "bare" };
}

export function Locations() {
  const { view, board } = useAbyss();
  const { form, columns } = useTiling();
  const draws = view.prompt.buttons.filter(({ move }) => move.startsWith("draw"));
  const tiles = (names: string[], verb: string) =>
    names.map((name) => <Tile key={name} name={name} verb={verb} form={form} />);
  const tray = (title: string, names: string[], verb: string, place?: string) => (
    <div class="tw-picker tw-locations" data-place={place} style={{ "--tw-tiles": names.length }}>
      <h3 class="tw-label">{title}</h3>
      {tiles(names, verb)}
    </div>
  );
  return (
    <Place name="locations" class={`tw-sites ${columns ? `tw-spread tw-columns-${columns}` : "tw-in-a-row"}`}>
      <div class="tw-locations" style={{ "--tw-tiles": board.locations.length }}>
        <Piece
          place="stack"
          class="tw-location tw-stack"
          label={t("Locations, {n} in the stack", { n: size(board.stack) })}
          move="draw 1"
          choices={draws.length > 1 ? draws : []}
        >
          <Icon name="location" />
          <b>{t("Locations")}</b>
          <span class="tw-note">{t("{n} in the stack", { n: size(board.stack) })}</span>
        </Piece>
        {tiles(board.locations, "claim")}
      </div>
      {board.drawn.length > 0 && tray(t("Drawn from the stack"), board.drawn, "claim", "drawn")}
      {Array.isArray(board.stack) && tray(t("The stack"), board.stack, "swap")}
    </Place>
  );
}

function Tile({ name, verb, form }: { name: string; verb: string; form: Form }) {
  const { view, board, location, player } = useAbyss();
  const choosing = CHOOSING.includes(board.phase);
  const seat = choosing ? board.turn : view.near;
  const [tile, worth] = [location(name), player(seat).worth[name] ?? 0];
  const who = view.players[seat]?.name ?? "";
  const label = t("{tile}: {formula}. Now worth {worth} to {who}.", {
    tile: tile.title,
    formula: tile.formula,
    worth,
    who,
  });
  return (
    <Piece
      place={`location-${name}`}
      class={`${locationClass(tile)} tw-${form}`}
      label={label}
      tooltip={label}
      move={`${verb} ${name}`}
      inPlay={choosing}
      large={form === "roomy" ? undefined : () => <Card id={name} worth={worth} />}
    >
      <LocationFace name={name} worth={worth} />
    </Piece>
  );
}
