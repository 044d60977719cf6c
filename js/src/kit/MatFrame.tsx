import type { ComponentChildren } from "preact";
import type { MatForm } from "./board";
import { useSession } from "./context";
import { Icon } from "./Icon";
import { SeatButton } from "./SeatButton";
import { plural, t } from "./text";
import { classes } from "./util";

interface Props {
  seat: number;
  form: MatForm;
  /** Hidden points come on top of the score shown. */
  hidesPoints?: boolean;
  /** For a game with a score track: the points on it, shown in place of the score that ending now would give. */
  track?: number;
  counts: ComponentChildren;
  children: ComponentChildren;
}

/** What every game's mat has: whose it is, the score so far, and a row of counters. */
export function MatFrame({ seat, form, hidesPoints, track, counts, children }: Props) {
  const session = useSession();
  const { players, scores, to_move, winners, lesson, excerpt } = session.view;
  // A lesson and the larger tabs need the room.
  const headOnly =
    form === "brief" && (Boolean(lesson) || session.panels.roomy) && !session.pointing.seats.includes(seat);
  const { name = "" } = players[seat] ?? {};
  const points = track ?? scores[seat]?.total ?? 0;
  const atLeast = hidesPoints || (track === undefined && scores[seat]?.unsettled);
  const guessed = scores[seat]?.guessed;
  const score = guessed
    ? t("Some draws were not seen and are made up, so the board and every figure may be wrong.")
    : track !== undefined
      ? plural(
          "{n} point on the track. The end of the game adds more.",
          "{n} points on the track. The end of the game adds more.",
          points,
        )
      : atLeast
        ? plural("At least {n} point", "At least {n} points", points)
        : plural("{n} point so far", "{n} points so far", points);
  const more = t("Show all that {name} has", { name });
  return (
    <section
      class={classes("tw-mat", `tw-seat-${seat}`, form === "near" ? "tw-near" : "tw-far")}
      data-form={form}
      aria-label={name}
      aria-current={to_move === seat ? true : undefined}
      data-place={`mat-${seat}`}
    >
      <div class="tw-mat-head">
        <SeatButton seat={seat} />
        <span class="tw-count tw-score" role="img" aria-label={score} title={score} data-place={`score-${seat}`}>
          <bdi dir="ltr">{`${points}${guessed ? "?" : atLeast ? "+" : ""}`}</bdi>
          <Icon name="points" />
        </span>
        {winners?.includes(seat) && <Icon name="crown" />}
        <span class="tw-counts tw-end">{counts}</span>
        {form !== "whole" && !excerpt && (
          <button
            type="button"
            class="tw-mat-opener"
            data-action="mat"
            title={more}
            aria-label={more}
            onClick={() => session.set({ pane: "players", openedSeat: seat })}
          >
            <Icon name="forward" class="tw-mirror" />
          </button>
        )}
      </div>
      {!headOnly && children}
    </section>
  );
}
