import { useSession } from "../kit/context";
import { SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { ScoreCard, shownTotal, Unsettled } from "./ScoreCard";

/** Where every point came from, winners first. */
export function FinalScore() {
  const { view, fixed, phone } = useSession();
  const won = (seat: number) => Number(view.winners?.includes(seat));
  const ranked = view.scores
    .map((score, seat) => ({ ...score, seat }))
    .sort((a, b) => won(b.seat) - won(a.seat) || b.total - a.total);
  return (
    <section
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
      tabIndex={0}
      class="tw-sheet tw-final"
      style={{ "--tw-rows": fixed.score_parts.length + 1, "--tw-seats": ranked.length }}
      aria-label={ranked.some(({ unsettled, guessed }) => unsettled || guessed) ? t("Score so far") : t("Final score")}
    >
      <Unsettled />
      {phone && (
        <p class="tw-totals">
          {ranked.map(({ seat, ...score }) => (
            <span class={`tw-chip tw-seat-${seat}`}>
              <SeatMark seat={seat} />
              <bdi class="tw-shortened tw-named">{view.players[seat]?.name}</bdi>
              <b dir="ltr">{shownTotal(score)}</b>
            </span>
          ))}
        </p>
      )}
      {ranked.map(({ seat }) => (
        <ScoreCard seat={seat} />
      ))}
    </section>
  );
}
