import { useSession } from "../kit/context";
import { Icon, Points, SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { classes } from "../kit/util";
import { Words } from "../kit/Words";

/** Where every point came from, winners first. */
export function FinalScore() {
  const { view, fixed } = useSession();
  const won = (seat: number) => Number(view.winners?.includes(seat));
  const ranked = view.scores
    .map((score, seat) => ({ ...score, seat }))
    .sort((a, b) => won(b.seat) - won(a.seat) || b.total - a.total);
  return (
    <section
      class="tw-sheet tw-final"
      style={{ "--tw-rows": fixed.score_parts.length + 1 }}
      aria-label={t("Final score")}
    >
      {ranked.map(({ seat, total, parts }) => (
        <div class={classes("tw-result", `tw-seat-${seat}`, won(seat) > 0 && "tw-winner")} data-seat={seat}>
          <h3>
            <SeatMark seat={seat} />
            <bdi class="tw-name">{view.players[seat]?.name}</bdi>
            {won(seat) > 0 && <Icon name="crown" />}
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
      ))}
    </section>
  );
}
