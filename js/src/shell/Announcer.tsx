import { useSession } from "../kit/context";
import { plainWords } from "../kit/Words";

const MOST_LINES = 12;

/** Tells a screen reader what the latest move did. The prompt and refusals announce themselves. */
export function Announcer() {
  const { view } = useSession();
  const lines = view.events.length ? view.log.slice(-Math.min(view.events.length, MOST_LINES)) : [];
  const said = [...lines.map(({ text }) => plainWords(text, view.players)), view.comment];
  return (
    <div class="tw-spoken" role="status" data-announcer>
      <span key={view.at}>{said.join(" ").trim()}</span>
    </div>
  );
}
