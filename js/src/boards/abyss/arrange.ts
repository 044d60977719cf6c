/** The board's regions, and where they lie for each kind of decision. */
import type { Arrangement, Region } from "../../kit/board";
import { t } from "../../kit/text";
import type { View } from "../../protocol/views.gen";
import { Court } from "./Court";
import { Locations } from "./Locations";
import { Payment } from "./Payment";
import { Shelf } from "./Shelf";
import type { BoardData } from "./schema.gen";
import { roomForTiles } from "./tiling";

/** The court stays in sight during an exploration too: its costs say which allies are worth having. */
const USUAL_NEEDS = ["shelf", "court"];
const NEEDS: Record<string, string[]> = {
  payment: ["payment", "court"],
  affiliate: ["payment", "court"],
  corruptor: ["court", "shelf"],
  summon: ["court", "shelf", "holdings"],
  location: ["locations"],
  keep: ["locations"],
  smokers: ["locations"],
  exchange: ["locations", "holdings"],
  cover: ["holdings"],
  traitor: ["holdings"],
  schemer: ["holdings"],
  illusionist: ["holdings"],
  hunter: ["rivals"],
  assassin: ["rivals"],
};

export function arrange(view: View): Arrangement {
  const board = view.board as BoardData;
  // On a phone a payment takes the shelf's place and its size, so that the court and the hand stay put.
  const payment: Region = { id: "payment", name: t("Payment"), icon: "pearl", height: 8.3, View: Payment };
  const regions: Region[] = [
    { id: "shelf", name: t("Exploration"), icon: "explore", height: 8.3, View: Shelf },
    ...(board.payment ? [payment] : []),
    { id: "court", name: t("Court"), icon: "crown", height: 14.7, View: Court },
    { id: "locations", name: t("Locations"), icon: "location", height: 23, View: Locations },
  ];
  return { regions, needs: NEEDS[board.phase] ?? USUAL_NEEDS, plan: planFor(view) };
}

function planFor(view: View): string {
  const room = roomForTiles(view);
  const top =
    room === "board" ? "locations" : room === "row" && (view.board as BoardData).payment ? "payment" : "shelf";
  const middle = room === "board" ? "locations" : "court";
  // Only on paper does a row grow with what it holds.
  const [court, foot] = room === "half" ? ["minmax(7.6em, auto)", "1fr"] : ["1fr", "minmax(3.4em, auto)"];
  return `
    "${top} ${top}" minmax(5.2em, auto)
    "${middle} ${middle}" ${court}
    "${room === "end" ? "payment" : "locations"} locations" ${foot}
    "mat mat" minmax(7.3em, auto) / minmax(0, 1fr) 10em`;
}
