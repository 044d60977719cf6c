/** What stands on a cell, and how it is explained. */
import { plural, t } from "../../kit/text";
import { cheapest, type Karnag } from "./data";
import { offsets, zone } from "./grid";
import { listed } from "./listed";
import type { Creature, KarnagBoard } from "./schema.gen";

export type Thing =
  | { what: "druid" | "gem" | "menhir"; seat: number }
  | { what: "creature"; creature: Creature }
  | { what: "wall" | "swamp" | "gate" };

export function thingOn(board: KarnagBoard, cell: string, size: number): Thing | null {
  for (const [seat, { druids, gems, menhirs }] of board.players.entries()) {
    if (druids.includes(cell)) return { what: "druid", seat };
    if (gems.includes(cell)) return { what: "gem", seat };
    if (menhirs.includes(cell)) return { what: "menhir", seat };
  }
  const creature = board.creatures.find((each) => each.cell === cell);
  if (creature) return { what: "creature", creature };
  if (board.walls.includes(cell)) return { what: "wall" };
  if (board.swamps.includes(cell)) return { what: "swamp" };
  return zone(cell, size) === "gate" ? { what: "gate" } : null;
}

export function explain(game: Karnag, cell: string, thing: Thing | null): { text: string; rule: string } {
  const { board, components, name } = game;
  const told = (rule: string, ...parts: (string | false)[]) => ({ rule, text: parts.filter(Boolean).join(" ") });
  const offer = cheapest(board.offers.filter((each) => each.cell === cell));
  const dear = offer !== undefined && offer.left < 0 && t("That is too much energy.");
  const risk = board.perils[cell] ?? 0;
  const danger =
    risk > 0 && plural("An escape would cost {n} point here.", "An escape would cost {n} points here.", risk);
  switch (thing?.what) {
    case "druid": {
      return told(
        "K4",
        t("{name}’s druid on {cell}.", { name: name(thing.seat), cell }),
        cell in board.rays && describeRay(game, board.rays[cell] ?? null),
        danger,
      );
    }
    case "gem": {
      const aligned = board.alignments.find(({ cells }) => cells.includes(cell));
      return told(
        "K25",
        t("{name}’s gem on {cell}.", { name: name(thing.seat), cell }),
        aligned
          ? t("When the round ends, {cells} become menhirs and score {n}.", {
              cells: listed(aligned.cells),
              n: aligned.points,
            })
          : t("It needs another of its colour on its rank or file."),
      );
    }
    case "menhir": {
      const linked = board.links
        .filter((link) => link.includes(cell))
        .flatMap((link) => link.filter((c) => c !== cell));
      return told(
        "K27",
        t("{name}’s menhir on {cell}.", { name: name(thing.seat), cell }),
        linked.length ? t("It is linked to {cells}.", { cells: listed(linked) }) : t("It has no link."),
      );
    }
    case "creature":
      return told(
        "K11",
        ...describeCreature(game, thing.creature),
        offer !== undefined && plural("Capture: {n} energy.", "Capture: {n} energy.", offer.cost),
        dear,
      );
    case "wall":
      return told("K4", t("A wall on {cell}. It stops rays, links and creatures.", { cell }));
    case "swamp":
      return told("K2", t("A swamp on {cell}. Rays and links cross it, but nothing enters it.", { cell }));
    case "gate":
      return told("K12", t("The gate. It stops rays and links, and creatures enter on the rim round it."));
  }
  const ring = offsets(cell, components.size)[1];
  if (offer) {
    const price = plural(
      "Rays cross on {cell}, ring {ring}: a gem costs {n} energy.",
      "Rays cross on {cell}, ring {ring}: a gem costs {n} energy.",
      offer.cost,
      { cell, ring },
    );
    return told("K18", price, dear);
  }
  if (board.misses.some((miss) => miss.cell === cell)) return told("K18", t("No gem can go on {cell}.", { cell }));
  const steps = board.steps[cell];
  return told(
    "K1",
    steps === undefined ? cell : plural("{cell}, {n} step away.", "{cell}, {n} steps away.", steps, { cell }),
    danger,
  );
}

function describeRay({ board, components }: Karnag, stop: string | null): string {
  const thing = stop && thingOn(board, stop, components.size);
  if (!thing) return t("Its ray crosses the clearing.");
  if (thing.what === "creature")
    return t("It sees {kind} on {stop}.", { kind: components.creatures[thing.creature.kind]?.definite ?? "", stop });
  if (thing.what === "gate") return t("The gate on {stop} stops its ray.", { stop });
  if (thing.what === "wall") return t("The wall on {stop} stops its ray.", { stop });
  return t("The menhir on {stop} stops its ray.", { stop });
}

function describeCreature(
  { components }: Karnag,
  { kind, cell, heading, route, losses }: Creature,
): (string | false)[] {
  const { title = kind, text = "" } = components.creatures[kind] ?? {};
  const way = { N: t("north"), E: t("east"), S: t("south"), W: t("west") }[heading] ?? heading;
  const next = route?.at(-1);
  return [
    t("{title} on {cell}, heading {way}. It {text}.", { title, cell, way, text }),
    route !== undefined &&
      (!next
        ? t("It is hemmed in.")
        : losses
          ? t("Next it escapes at {next}.", { next })
          : t("Next it goes to {next}.", { next })),
  ];
}
