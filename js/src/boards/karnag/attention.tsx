/** Where the action is, and so which part beside the map is brought forward. */
import type { ComponentChildren } from "preact";
import { useSession } from "../../kit/context";
import { Icon } from "../../kit/Icon";
import type { View } from "../../protocol/views.gen";
import type { Session } from "../../shell/session";
import type { Picture } from "./data";

type Part = "tiles" | "tracks" | "notes" | "hand";
/** A quiet part has its figures and few words. A shut one has only its heading. */
type Form = "full" | "quiet" | "shut";

const SPOTS: [RegExp, string][] = [
  [/^(tiles|order|half-|cube-)/, "tiles"],
  [/^track/, "tracks"],
  [/^notes/, "notes"],
  [/^(map|gate|ring-|council|[a-z]\d)/, "map"],
];
/** With more kinds of card than this, their text needs the tiles' room. */
const CARDS_BESIDE_TILES = 2;

/** A bot's knowledge step is over too soon to turn to. */
function decidedIn({ board, bot_due }: View): string {
  const { phase } = board as Picture;
  return phase === "cubes" ? "tiles" : ["learn", "council"].includes(phase) && !bot_due ? "tracks" : "map";
}

/** The region of the decision, and those that marks point at. Marks come first while there is nothing to play. */
export function needs(view: View): string[] {
  const spots = view.marks.flat().flatMap((end) => end.spots ?? []);
  const marked = spots.flatMap((spot) => SPOTS.find(([pattern]) => pattern.test(spot))?.[1] ?? []);
  return view.moves.length ? [decidedIn(view), ...marked] : [...marked, decidedIn(view)];
}

function forwardByItself(view: View): string | undefined {
  const choosing = (view.board as Picture).phase === "card" && view.moves.length > 0;
  return choosing ? "hand" : needs(view).find((region) => region !== "map");
}

/** Only a laptop's parts compete for room: a phone, the rulebook and paper draw each in full. */
export function competes({ screen, phone }: Session): boolean {
  return Boolean(screen) && !phone;
}

export function formOf(part: Part, session: Session): Form {
  const { view, pane } = session;
  if (!competes(session)) return part === "hand" && session.screen ? "quiet" : "full";
  const forward = pane && typeof pane === "object" ? pane.region : forwardByItself(view);
  if (part === forward) return "full";
  if (part !== "tiles" || !forward) return "quiet";
  const cards = (view.board as Picture).players[view.near]?.cards;
  return forward === "hand" && !(Array.isArray(cards) && new Set(cards).size > CARDS_BESIDE_TILES) ? "quiet" : "shut";
}

/** A part's name. A click on it brings the part forward until the next decision, or puts it back. */
export function Heading({ part, name, children }: { part: Part; name: string; children?: ComponentChildren }) {
  const session = useSession();
  const open = formOf(part, session) === "full";
  const fixed = !competes(session) || (open && forwardByItself(session.view) === part);
  const toggle = () => session.set({ pane: open ? null : { region: part } });
  return (
    <h3 class="tw-label tw-k-title">
      {fixed ? (
        name
      ) : (
        <button type="button" data-opens={part} aria-expanded={open} title={name} onClick={toggle}>
          <span class="tw-shortened">{name}</span>
          <Icon name="forward" class="tw-mirror" />
        </button>
      )}
      {children}
    </h3>
  );
}
