/** How a game was won and lost: the graph, luck against choices, and the costliest moves. */
import { useLayoutEffect, useState } from "preact/hooks";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon, SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { Words } from "../kit/Words";
import type { Findings, Mistake } from "../protocol/panels.gen";
import { Guessed } from "../shell/ScoreCard";
import { give, percent, swing } from "./figures";
import { Graph } from "./Graph";
import { AllCards } from "./Inspect";

export function Review() {
  const session = useSession();
  const review = session.panels.review.data;
  if (!session.view.review) {
    return (
      <div class="tw-invitation">
        <p>{t("See how the win chances went, what was luck, and which moves cost most.")}</p>
        <Control action="review-line" kind="tw-primary" onClick={() => session.review()}>
          {t("Review this line")}
        </Control>
      </div>
    );
  }
  if (review && "plies" in review) return <Report findings={review} />;
  return (
    <div class="tw-invitation">
      <p>{t("Going through each choice… {share}", { share: percent(review?.share ?? 0) })}</p>
      <progress value={review?.share ?? 0} aria-label={t("Review")} />
    </div>
  );
}

function Report({ findings }: { findings: Findings }) {
  const session = useSession();
  const { view } = session;
  const [seat, setSeat] = useState(view.near);
  const blamed = session.panels.mistake?.seat;
  useLayoutEffect(() => setSeat((old) => blamed ?? old), [blamed]);
  const withheld =
    view.eyes === "spectator"
      ? t("No move is judged yet, because a better move tells of a hand. Show all cards to see the costliest.")
      : t("Only your own moves are judged, because a better move tells of a hand.");
  return (
    <div class="tw-scroll tw-report">
      {!view.review?.in_view && (
        <div class="tw-withheld">
          <p class="tw-note">{t("The game has left the line that was reviewed.")}</p>
          <Control action="review-line" onClick={() => session.review()}>
            {t("Review the line in view")}
          </Control>
        </div>
      )}
      <Guessed />
      <Graph findings={findings} seat={seat} />
      <table class="tw-causes">
        <thead>
          <tr>
            <th>{t("Win chance")}</th>
            <th>{t("Start")}</th>
            <th title={t("What the cards and dice gave, beyond the average")}>{t("Luck")}</th>
            <th title={t("The rest: what all the players’ moves did")}>{t("Choices")}</th>
            <th>{t("End")}</th>
          </tr>
        </thead>
        <tbody>
          {findings.wins.map((wins, index) => {
            const [start = 0, end = 0] = [wins[0], wins.at(-1)];
            const change = (Math.round(100 * end) - Math.round(100 * start)) / 100;
            const luck = Math.round(100 * (findings.luck[index] ?? []).reduce((sum, each) => sum + each, 0)) / 100;
            return (
              <tr>
                <td>
                  <button type="button" class="tw-run" aria-pressed={index === seat} onClick={() => setSeat(index)}>
                    <SeatMark seat={index} /> <bdi class="tw-name tw-shortened">{view.players[index]?.name}</bdi>
                  </button>
                </td>
                {[percent(start), swing(luck), swing(change - luck), percent(end)].map((figure) => (
                  <td>
                    <bdi>{figure}</bdi>
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <h3>
        {t("Costliest moves")} <span class="tw-note">{t("judged on what the player could know")}</span>
      </h3>
      <ol class="tw-mistakes">
        {findings.mistakes.map((mistake) => (
          <Costly key={mistake.point} mistake={mistake} ply={(findings.plies[mistake.point] ?? 0) + 1} />
        ))}
      </ol>
      {!findings.mistakes.length && typeof view.eyes === "number" && (
        <p class="tw-note">{t("None of yours cost more than its margin.")}</p>
      )}
      {!findings.mistakes.length && view.eyes === "all" && (
        <p class="tw-note">{t("None cost more than its margin.")}</p>
      )}
      {view.eyes !== "all" && <AllCards why={[withheld]} />}
    </div>
  );
}

/** In the guide's place. Not every move has a piece to mark: a bot's seat shows no buttons. */
export function BetterLine({ mistake }: { mistake: Mistake }) {
  return (
    <div class="tw-guide tw-info tw-hinting" data-better={mistake.steps.join(", ")}>
      <Icon name="hint" />
      <p>
        {t("Better:")} <Words spans={mistake.better} />. {t("Played:")} <Words spans={mistake.played} />.
      </p>
    </div>
  );
}

function Costly({ mistake, ply }: { mistake: Mistake; ply: number }) {
  const session = useSession();
  const { point, seat, duty, played, better, cost, margin, why } = mistake;
  const taken = t("Make this one move for the bot, and it plays on. Another move opens a variation.");
  const own = t("Try another move. It opens a variation, and the game stays.");
  const tried = { kind: "info" as const, text: [session.view.players[seat]?.bot ? taken : own] };
  return (
    <li aria-current={session.view.review?.point === point ? true : undefined}>
      <button
        type="button"
        class="tw-run"
        data-action="mistake"
        title={t("Show the better move on the board")}
        onClick={() => session.act({ type: "point", point }, undefined, () => session.show({ mistake }))}
      >
        <span class="tw-cost">
          <bdi>{swing(-cost)}</bdi> <bdi class="tw-note">{give(margin)}</bdi>
        </span>
        <span>
          <SeatMark seat={seat} />{" "}
          <span class="tw-note">
            {t("Move {ply}, to", { ply })} <Words spans={duty} />
          </span>
          <br />
          <span class="tw-note">{t("Played:")}</span> <Words spans={played} />
          <br />
          <span class="tw-note">{t("Better:")}</span> <Words spans={better} />
          <span class="tw-why">
            <Words spans={why} />
          </span>
        </span>
      </button>
      <Control
        action="try-again"
        onClick={() =>
          session.act({ type: "try-again", point }, undefined, () => {
            session.notice = tried;
            session.show({ mistake: null });
          })
        }
      >
        {t("Try again from here")}
      </Control>
    </li>
  );
}
