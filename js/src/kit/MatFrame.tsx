import type { ComponentChildren } from "preact";
import { useSession } from "./context";
import { Icon } from "./Icon";
import { SeatButton } from "./SeatButton";
import { plural } from "./text";
import { classes } from "./util";

interface Props {
  seat: number;
  near: boolean;
  /** Hidden points come on top of the score shown. */
  hidesPoints?: boolean;
  /** For a game with a score track: the points on it, shown in place of the score that ending now would give. */
  track?: number;
  counts: ComponentChildren;
  children: ComponentChildren;
}

/** What every game's mat has: whose it is, the score so far, and a row of counters. */
export function MatFrame({ seat, near, hidesPoints, track, counts, children }: Props) {
  const { players, scores, to_move, winners } = useSession().view;
  const { name = "" } = players[seat] ?? {};
  const points = track ?? scores[seat]?.total ?? 0;
  const score =
    track !== undefined
      ? plural(
          "{n} point on the track. The end of the game adds more.",
          "{n} points on the track. The end of the game adds more.",
          points,
        )
      : hidesPoints
        ? plural("At least {n} point", "At least {n} points", points)
        : plural("{n} point so far", "{n} points so far", points);
  return (
    <section
      class={classes("tw-mat", `tw-seat-${seat}`, near ? "tw-near" : "tw-far")}
      aria-label={name}
      aria-current={to_move === seat ? true : undefined}
      data-place={`mat-${seat}`}
    >
      <div class="tw-mat-head">
        <SeatButton seat={seat} />
        <span class="tw-count tw-score" role="img" aria-label={score} title={score} data-place={`score-${seat}`}>
          <bdi dir="ltr">{`${points}${hidesPoints ? "+" : ""}`}</bdi>
          <Icon name="points" />
        </span>
        {winners?.includes(seat) && <Icon name="crown" />}
        <span class="tw-counts tw-end">{counts}</span>
      </div>
      {children}
    </section>
  );
}
