/** Which pieces travel for each event. */
import type { Flight } from "../../kit/board";
import { UNKNOWN } from "../../kit/FaceDown";
import { token } from "../../kit/token";
import { type PhasesEvent, usePhases } from "./data";
import { Back, Printed } from "./faces";

/** A card's face, or the back of one from that row if it is not known. */
function Flier({ id, row: name }: { id?: string; row?: string }) {
  const { row } = usePhases();
  return id ? <Printed id={id} /> : <Back level={row(name ?? "").level} />;
}

export function flights(event: PhasesEvent): Flight[] {
  const { seat, card, row, source } = event;
  const [face, hand, owned] = [
    <Flier id={card} row={row} />,
    [`held-${card}`, `hand-${seat}`],
    [`owned-${card}`, `score-${seat}`],
  ];
  const payment = event.paid ? [token(`ph-${event.paid}`, `${event.paid}-${seat}`, "supply")] : [];
  const income = (...from: string[]) =>
    event.gained ? [token(`ph-${event.token}`, from, `${event.token}-${seat}`)] : [];
  switch (event.kind) {
    case "take":
      return [{ face, from: `row-${card}`, to: hand, lands: true }, ...payment];
    case "recruit":
      return [{ face, from: hand, to: [`owned-${card}`, `allies-${seat}`, `score-${seat}`], lands: true }, ...payment];
    case "explore":
    case "claim":
      return [{ face, from: `row-${card}`, to: owned, lands: true }, ...payment];
    case "draw":
      return [{ face, from: [`deck-${row}`, "supply"], to: hand, lands: true }];
    case "discover":
      return [{ face, from: [`deck-${row}`, "supply"], to: owned, lands: true }];
    case "rest":
      return income("supply");
    case "gain":
      return income(`owned-${source}`, "supply");
    case "reward":
      return income("rewards");
    case "refill":
      return (event.laid ?? []).map(([id, name]) => ({
        face: <Flier id={id} />,
        from: `deck-${name}`,
        to: `row-${id === UNKNOWN ? name : id}`,
        lands: true,
      }));
    default:
      return [];
  }
}
