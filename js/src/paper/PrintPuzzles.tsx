import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { t } from "../kit/text";
import type { Handout } from "../protocol/handouts.gen";
import { printPuzzles } from "./printing";

/** One of ours prints all of its game's. A teacher's prints those on the page. */
export function PrintPuzzles() {
  const session = useSession();
  const print = () =>
    session.view.lesson?.ours
      ? session.fetch({ type: "handout", all: true }, ({ data }) =>
          // The table is between two drawings while it takes a reply.
          setTimeout(() => printPuzzles(session, data as Handout[])),
        )
      : printPuzzles(session);
  return (
    <Control action="print-puzzles" kind="tw-quiet tw-print" onClick={print}>
      {t("Print the puzzles")}
    </Control>
  );
}
