import { useSession } from "../kit/context";
import { Icon, Points, SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { Words } from "../kit/Words";
import type { Score } from "../protocol/views.gen";

export function shownTotal({ total, unsettled, guessed }: Score): string {
  return `${total}${guessed ? "?" : unsettled ? "+" : ""}`;
}

/** One seat's score, down to each card. */
export function ScoreCard({ seat }: { seat: number }) {
  const { view, fixed } = useSession();
  const score = view.scores[seat] ?? { total: 0, parts: [], unsettled: false };
  const won = view.winners?.includes(seat);
  return (
    <div class={classes("tw-result", `tw-seat-${seat}`, won && "tw-winner")} data-seat={seat}>
      <h3>
        <SeatMark seat={seat} />
        <bdi class="tw-name tw-shortened">{view.players[seat]?.name}</bdi>
        {won && <Icon name="crown" />}
        <Points title={score.unsettled ? t("At least") : undefined}>
          <bdi dir="ltr">{shownTotal(score)}</bdi>
        </Points>
      </h3>
      {score.parts.map(({ points, items }, index) => (
        <div class="tw-part">
          <p>
            {fixed.score_parts[index]}
            <b>{points}</b>
          </p>
          <div class="tw-chips">
            {items.map(([label, worth]) => (
              <span class="tw-chip">
                <Words spans={label} />
                <b>{worth}</b>
              </span>
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

export function Guessed() {
  if (!useSession().view.scores.some(({ guessed }) => guessed)) return null;
  const text = t("Some draws were not seen and are made up, so the board and every figure may be wrong.");
  return <p class="tw-note tw-unsettled">{text}</p>;
}

/** Says what the sign after a score means, where one has any. */
export function Unsettled() {
  if (!useSession().view.scores.some(({ unsettled }) => unsettled)) return <Guessed />;
  return (
    <p class="tw-note tw-unsettled">{t("A score with a plus leaves out face-down pieces, so it is not final.")}</p>
  );
}
