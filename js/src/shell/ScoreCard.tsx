import { useSession } from "../kit/context";
import { Icon, Points, SeatMark } from "../kit/Icon";
import { classes } from "../kit/util";
import { Words } from "../kit/Words";

/** One seat's score, down to each card. */
export function ScoreCard({ seat }: { seat: number }) {
  const { view, fixed } = useSession();
  const { total = 0, parts = [] } = view.scores[seat] ?? {};
  const won = view.winners?.includes(seat);
  return (
    <div class={classes("tw-result", `tw-seat-${seat}`, won && "tw-winner")} data-seat={seat}>
      <h3>
        <SeatMark seat={seat} />
        <bdi class="tw-name tw-shortened">{view.players[seat]?.name}</bdi>
        {won && <Icon name="crown" />}
        <Points>{total}</Points>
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
