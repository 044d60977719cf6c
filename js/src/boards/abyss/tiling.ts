/** How much room the locations get, and how much each tile shows there. There can be any number up to twenty. */
import type { View } from "../../protocol/views.gen";
import type { BoardData } from "./schema.gen";

export const CHOOSING = ["location", "keep", "exchange", "smokers"];

/** From the most that a tile can show to the least: a large icon, a small one, no formula, and no name either. */
export type Form = "roomy" | "compact" | "brief" | "bare";

function measure(view: View) {
  const { locations, drawn, stack } = view.board as BoardData;
  const offered = drawn.length + (Array.isArray(stack) ? stack.length : 0);
  return {
    offered,
    count: locations.length + offered,
    /** The stack lies among the face-up tiles, and those on offer in a tray beneath them. */
    rows: (columns: number) => Math.ceil((1 + locations.length) / columns) + Math.ceil(offered / columns),
  };
}

/**
 * On a laptop the tiles have a row, or the end of it beside a payment. To be chosen from, several take half of the
 * court's height, and very many take the whole board.
 */
export function roomForTiles(view: View): "end" | "row" | "half" | "board" {
  const { phase, payment } = view.board as BoardData;
  const { offered, count, rows } = measure(view);
  if (payment && count <= 6) return "end";
  if (!CHOOSING.includes(phase) || !view.moves.length || (count <= 3 && !offered)) return "row";
  return (offered ? rows(4) <= 2 : rows(3) <= 3) ? "half" : "board";
}

/** With no `columns`, the tiles lie side by side. */
export function tiling(view: View, phone: boolean): { form: Form; columns?: number } {
  const { offered, count, rows } = measure(view);
  if (view.excerpt || (phone && rows(1) <= 4)) return { form: "roomy", columns: 1 };
  if (phone) return { form: rows(2) <= 5 ? "compact" : "brief", columns: rows(2) <= 7 ? 2 : 3 };
  switch (roomForTiles(view)) {
    case "end":
      return { form: count <= 2 ? "brief" : "bare" };
    case "row":
      return { form: count <= 2 ? "roomy" : count <= 3 ? "compact" : count <= 8 ? "brief" : "bare" };
    case "half":
      return { form: !offered && rows(3) <= 2 ? "roomy" : "compact", columns: offered && rows(3) > 2 ? 4 : 3 };
    case "board":
      return { form: rows(3) <= 4 ? "roomy" : "compact", columns: rows(3) <= 5 ? 3 : 4 };
  }
}
