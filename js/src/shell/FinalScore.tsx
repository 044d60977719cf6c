import { useSession } from "../kit/context";
import { t } from "../kit/text";
import { ScoreCard } from "./ScoreCard";

/** Where every point came from, winners first. */
export function FinalScore() {
  const { view, fixed } = useSession();
  const won = (seat: number) => Number(view.winners?.includes(seat));
  const ranked = view.scores
    .map(({ total }, seat) => ({ total, seat }))
    .sort((a, b) => won(b.seat) - won(a.seat) || b.total - a.total);
  return (
    <section
      class="tw-sheet tw-final"
      style={{ "--tw-rows": fixed.score_parts.length + 1 }}
      aria-label={t("Final score")}
    >
      {ranked.map(({ seat }) => (
        <ScoreCard seat={seat} />
      ))}
    </section>
  );
}
