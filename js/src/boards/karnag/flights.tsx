/** Which pieces travel for each event. */
import type { Flight } from "../../kit/board";
import { Icon } from "../../kit/Icon";
import { COUNCIL, type KarnagEvent } from "./data";
import { Beast, CubeFace, Owned } from "./figures";

export function flights(event: KarnagEvent): Flight[] {
  const { kind, cells = [], name = "" } = event;
  const seat = event.seat ?? 0;
  const [start = "", end = ""] = [cells[0], cells.at(-1)];
  const place = (cell: string) => (cell === COUNCIL ? [`council-${seat}`, COUNCIL] : cell);
  const beast = <Beast kind={name} />;
  switch (kind) {
    case "post":
    case "walk":
    case "retire": {
      const from = kind === "post" ? `gems-${seat}` : place(start);
      return [{ face: <Owned what="druid" seat={seat} />, from, to: place(end), lands: end !== COUNCIL }];
    }
    case "gem":
      return [{ face: <Owned what="gem" seat={seat} />, from: `gems-${seat}`, to: end, lands: true }];
    case "shift":
      return [{ face: <Owned what="gem" seat={seat} />, from: start, to: end, lands: true }];
    case "align":
      return cells.map((from) => ({ face: <Owned what="gem" seat={seat} />, from, to: `gems-${seat}` }));
    case "enter":
      return [{ face: beast, from: "gate", to: end, lands: true }];
    case "advance":
    case "control":
    case "escape":
      return start === end ? [] : [{ face: beast, from: start, to: end, lands: kind !== "escape" }];
    case "capture":
      return [{ face: beast, from: start, to: `catch-${seat}` }];
    case "cube":
      return [{ face: <CubeFace seat={seat} />, from: `gems-${seat}`, to: `half-${event.half}` }];
    case "draw":
      return [{ face: <Icon name="cards" />, from: "gate", to: `hand-${seat}` }];
  }
  return [];
}
