/** What the rivals did since one's last move, or else the latest line of the log. The board has a frame for each. */
import { useSession } from "../kit/context";
import { SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { Words } from "../kit/Words";
import type { RecapLine } from "../protocol/views.gen";
import type { Pane } from "./panes";
import type { Session } from "./session";

export function Recap() {
  const session = useSession();
  const { view, recap, phone, retold } = session;
  const latest = view.log.at(-1);
  const lines = recap.length ? recap : latest && view.ply ? [{ ...latest, spots: [] }] : [];
  // The seat's mark says who it was.
  const nameless = phone && lines.length > 1;
  return (
    <ul class={classes("tw-recap", !recap.length && "tw-old")} aria-label={t("Latest moves")}>
      {lines.map((line, index) => {
        const open = retold === index;
        const [first, ...rest] = line.text;
        const named = typeof first === "object" && "seat" in first && /^ /.test(String(rest[0]));
        return (
          <li class={line.seat === null ? "tw-nobody" : `tw-seat-${line.seat}`}>
            <button
              type="button"
              aria-expanded={open}
              onClick={(event) => retell(session, line, open ? null : index, event)}
            >
              <span class={open ? undefined : "tw-clamped"}>
                {line.seat !== null && <SeatMark seat={line.seat} />}{" "}
                <Words spans={nameless && named && !open ? rest : line.text} />
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** Show the whole sentence. A phone also turns to the first pane that has its place. */
function retell(session: Session, { spots }: RecapLine, index: number | null, event: Event): void {
  const table = (event.currentTarget as Element).closest(".tw-table");
  const inSight = () => spots.some((spot) => table?.querySelector(`[data-place="${CSS.escape(spot)}"]`));
  session.set({ retold: index });
  if (index === null || !session.phone || !spots.length || inSight()) return;
  const before = session.pane;
  const regions = session.board.arrange(session.view).regions.map(({ id }): Pane => ({ region: id }));
  for (const pane of [...regions, "players" as const, before]) {
    session.set({ pane });
    if (inSight()) return;
  }
}
