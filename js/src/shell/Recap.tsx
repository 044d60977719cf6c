/** What the rivals did since one's last move, or else the latest line of the log. The board has a frame for each. */
import { useState } from "preact/hooks";
import { useSession } from "../kit/context";
import { SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { Words } from "../kit/Words";
import type { RecapLine } from "../protocol/views.gen";
import type { Pane } from "./panes";
import type { Session } from "./session";

const ROWS_ON_A_PHONE = 3;

export function Recap() {
  const session = useSession();
  const { view, recap, phone } = session;
  const [openAt, setOpenAt] = useState<number | null>(null);
  const latest = view.log.at(-1);
  const lines = recap.length ? recap : latest && view.ply ? [{ ...latest, spots: [] }] : [];
  const open = openAt === view.at;
  const press = (event: Event, index: number) => {
    const pressed = event.currentTarget as Element;
    // The open strip lies over the board, perhaps over the very place that it points at.
    const cut = phone || [...pressed.children].some((line) => line.scrollHeight > line.clientHeight + 4);
    if (open || !phone) pointAt(session, index, pressed.closest(".tw-table"));
    setOpenAt(!open && cut ? view.at : null);
  };
  // A phone's rows are too low to be tapped one by one until they are opened.
  if (phone && !open) {
    return (
      <div class={classes("tw-recap", !recap.length && "tw-old")}>
        {lines.length > 0 && (
          <button type="button" class="tw-recap-rows" aria-expanded={false} onClick={(event) => press(event, 0)}>
            {lines.slice(-ROWS_ON_A_PHONE).map((line) => (
              <Line line={line} class={lines.length > 1 ? "tw-shortened" : "tw-clamped"} />
            ))}
            {lines.length > ROWS_ON_A_PHONE && <b class="tw-note">{`+${lines.length - ROWS_ON_A_PHONE}`}</b>}
          </button>
        )}
      </div>
    );
  }
  return (
    <div class={classes("tw-recap", !recap.length && "tw-old")}>
      <fieldset class={classes("tw-recap-lines", open && "tw-open")} aria-label={t("Latest moves")}>
        {lines.map((line, index) => (
          <button type="button" aria-expanded={open} onClick={(event) => press(event, index)}>
            <Line line={line} class={open ? "" : "tw-clamped"} />
          </button>
        ))}
      </fieldset>
    </div>
  );
}

function Line({ line: { seat, text }, class: more }: { line: RecapLine; class: string }) {
  return (
    <span class={more}>
      {seat !== null && <SeatMark seat={seat} />} <Words spans={text} />
    </span>
  );
}

/** A phone also turns to the first pane that has the place. */
function pointAt(session: Session, index: number, table: Element | null): void {
  const spots = session.recap[index]?.spots ?? [];
  const inSight = () => spots.some((spot) => table?.querySelector(`[data-place="${CSS.escape(spot)}"]`));
  session.set({ retold: index });
  if (!session.phone || !spots.length || inSight()) return;
  const regions = session.board.arrange(session.view).regions.map(({ id }): Pane => ({ region: id }));
  for (const pane of [...regions, "players" as const, session.pane]) {
    session.set({ pane });
    if (inSight()) return;
  }
}
