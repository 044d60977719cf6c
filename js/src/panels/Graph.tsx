/** Each seat's win chance over the game, and beneath it one seat's luck and costly choices. A click goes there. */
import { useSession } from "../kit/context";
import { SeatMark } from "../kit/Icon";
import { meaning, t } from "../kit/text";
import { classes } from "../kit/util";
import type { Findings } from "../protocol/panels.gen";
import { percent, withMargin } from "./figures";

/** A swing of this size fills its strip, unless the game has a larger one. */
const LEAST_SCALE = 0.1;

export function Graph({
  findings: { wins, margins, knowers, luck, costs, plies },
  seat,
}: {
  findings: Findings;
  seat: number;
}) {
  const session = useSession();
  const { review, players, eyes } = session.view;
  const last = plies.length - 1;
  const own = costs.filter(([, by]) => by === seat);
  const swings = luck[seat] ?? [];
  const scale = Math.max(LEAST_SCALE, ...swings.map(Math.abs), ...own.map(([, , cost]) => cost));
  const here = review?.point ?? null;
  const bars = (from: number, heights: [number, number][]) =>
    heights.map(([point, height]) => (height ? `M${point} ${from}v${-height / scale}` : "")).join("");
  const edge = (side: number) =>
    (wins[seat] ?? []).map((win, point) => {
      const bound = win + side * (margins[seat]?.[point] ?? 0);
      return `${point},${1 - Math.max(0, Math.min(1, bound))}`;
    });
  const knower = players[knowers[here ?? 0] ?? -1]?.name;
  const go = (point: number) => session.act({ type: "point", point: Math.max(0, Math.min(last, point)) });
  return (
    <div class="tw-graph">
      <div class="tw-axis" aria-hidden="true">
        <span>100%</span>
        <span>50%</span>
        <span>0%</span>
      </div>
      <span class="tw-strip-name">{t("Luck")}</span>
      <span class="tw-strip-name">{meaning("review", "Cost")}</span>
      <div
        class={`tw-plots tw-seat-${seat}`}
        role="slider"
        tabIndex={0}
        aria-label={t("Win chances, move by move")}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={here ?? 0}
        aria-valuetext={wins
          .map((each, index) => `${players[index]?.name} ${percent(each[here ?? 0] ?? 0)}`)
          .join(", ")}
        onClick={(event) => {
          const { x, width } = event.currentTarget.getBoundingClientRect();
          go(Math.round(((event.clientX - x) / width) * last));
        }}
        onKeyDown={(event) => {
          const by = event.key === "ArrowLeft" ? -1 : event.key === "ArrowRight" ? 1 : 0;
          if (!by) return;
          event.preventDefault();
          event.stopPropagation();
          go((here ?? 0) + by);
        }}
      >
        <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none" aria-hidden="true">
          <polygon class="tw-band" points={[...edge(1), ...edge(-1).reverse()].join(" ")} />
          <path class="tw-rule-line" d={`M0 .5H${last}`} />
          {wins.map((each, index) => (
            <polyline
              class={classes(`tw-seat-${index}`, index === seat && "tw-chosen")}
              points={each.map((win, point) => `${point},${1 - win}`).join(" ")}
            />
          ))}
        </svg>
        <svg viewBox={`0 -1 ${last} 2`} preserveAspectRatio="none" aria-hidden="true">
          <path class="tw-rule-line" d={`M0 0H${last}`} />
          <path class="tw-luck" d={bars(0, [...swings.entries()])} />
        </svg>
        <svg viewBox={`0 0 ${last} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path
            class="tw-loss"
            d={bars(
              0,
              own.map(([point, , cost]) => [point + 1, -cost]),
            )}
          />
        </svg>
        {here !== null && (
          <div class="tw-here" style={{ "--tw-at": here / last }}>
            {wins.map((each, index) => (
              <span style={{ "--tw-up": each[here] ?? 0 }}>
                <SeatMark seat={index} />
              </span>
            ))}
          </div>
        )}
      </div>
      <p class="tw-note">
        {here === null
          ? t("The table is off this line. Click the graph to come back.")
          : t("After move {ply}, {name} has {chance}. The bars are that seat’s.", {
              ply: plies[here] ?? 0,
              name: players[seat]?.name ?? "",
              chance: withMargin(wins[seat]?.[here] ?? 0, margins[seat]?.[here] ?? 0),
            })}{" "}
        {here !== null && eyes === "all" && knower && t("It is from what {name} may know.", { name: knower })}
      </p>
    </div>
  );
}
