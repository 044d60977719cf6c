import { useSession } from "../kit/context";
import { Icon, Points, SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { Words } from "../kit/Words";

/** One seat's score, down to each card. */
export function ScoreCard({ seat }: { seat: number }) {
  const { view, fixed } = useSession();
  const { total = 0, parts = [], unsettled } = view.scores[seat] ?? {};
  const won = view.winners?.includes(seat);
  return (
    <div class={classes("tw-result", `tw-seat-${seat}`, won && "tw-winner")} data-seat={seat}>
      <h3>
        <SeatMark seat={seat} />
        <bdi class="tw-name tw-shortened">{view.players[seat]?.name}</bdi>
        {won && <Icon name="crown" />}
        <Points title={unsettled ? t("At least") : undefined}>
          <bdi dir="ltr">{unsettled ? `${total}+` : total}</bdi>
        </Points>
      </h3>
      {parts.map(({ points, items }, index) => (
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

/** Says what the plus means, where a score has one. */
export function Unsettled() {
  if (!useSession().view.scores.some(({ unsettled }) => unsettled)) return null;
  return (
    <p class="tw-note tw-unsettled">{t("A score with a plus leaves out face-down pieces, so it is not final.")}</p>
  );
}
