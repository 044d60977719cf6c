/** The best moves for the seat to move: all of them in a tab, or the first as a hint under the prompt. */
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon, SeatMark } from "../kit/Icon";
import { plural, t } from "../kit/text";
import { Words } from "../kit/Words";
import type { Advice, Hint } from "../protocol/panels.gen";
import { Guessed } from "../shell/ScoreCard";
import { give, percent, rankSign, swing, withMargin } from "./figures";
import { AllCards } from "./Inspect";
import { showSample } from "./sampling";

export function Analysis() {
  const session = useSession();
  const { view, panels } = session;
  const advice = panels.advice.data;
  if (advice?.chances) return <Chances advice={advice} />;
  if (!advice?.rows.length) return <p class="tw-note">{t("Thinking…")}</p>;
  const seat = Number(panels.sample ? view.eyes : view.to_move);
  const playouts = advice.playouts ?? 0;
  const scored = advice.rows.some(({ score }) => score !== null);
  return (
    <div class="tw-scroll">
      <Guessed />
      <table class={`tw-hints tw-seat-${seat}`} data-playouts={playouts} data-sharpening={advice.more}>
        <thead>
          <tr>
            <th colSpan={2}>{t("From what {name} may know", { name: view.players[seat]?.name ?? "" })}</th>
            <th>{t("Wins")}</th>
            {scored && <th title={t("The final score to expect")}>{t("Score")}</th>}
          </tr>
        </thead>
        {advice.rows.map((row) => (
          <Row key={row.steps.join()} row={row} sign={rankSign(row.rank, advice)} scored={scored} />
        ))}
      </table>
      {Boolean(advice.others?.length) && (
        <details class="tw-others">
          <summary>{t("Weigh another move")}</summary>
          {advice.others?.map(({ move, label }) => (
            <button
              key={move}
              type="button"
              class="tw-run"
              data-weigh={move}
              onClick={() =>
                session.act({ type: "weigh", steps: [move] }, undefined, () => {
                  panels.advice.more = true;
                })
              }
            >
              <Words spans={label} />
            </button>
          ))}
        </details>
      )}
      <p class="tw-note">
        {rankSign(1, advice) === "=" && t("Moves marked = cannot be told apart.")}{" "}
        {advice.more
          ? plural("Sharpening: {n} playout so far.", "Sharpening: {n} playouts so far.", playouts)
          : plural("{n} playout.", "{n} playouts.", playouts)}
      </p>
    </div>
  );
}

function Row({ row, sign, scored }: { row: Hint; sign: string; scored: boolean }) {
  const session = useSession();
  const { steps, label, rank, win, margin, score, cost, cost_margin, played, why, has_line } = row;
  return (
    <tbody data-row={steps.join(", ")} aria-current={session.panels.sample?.steps.join() === steps.join() || undefined}>
      <tr>
        <td>
          <b class="tw-rank">{sign}</b>
        </td>
        <td>
          <button
            type="button"
            class="tw-run"
            data-action="follow"
            title={t("Play {move}", { move: steps.join(", ") })}
            onClick={() => session.act({ type: "run", steps })}
          >
            <Words spans={label} /> {played && <i class="tw-played">{t("played")}</i>}
          </button>
        </td>
        <Chance win={win} margin={margin} />
        {scored && <td>{score?.toFixed(1)}</td>}
      </tr>
      <tr>
        <td class="tw-why" colSpan={scored ? 4 : 3}>
          {rank > 1 && (
            <bdi class="tw-behind" title={t("The win chance that it gives up against the best move")}>
              {swing(-cost)} {cost_margin > 0 && give(cost_margin)}
            </bdi>
          )}{" "}
          <Words spans={why} />{" "}
          {has_line && (
            <button
              type="button"
              class="tw-run tw-onward"
              data-action="line"
              onClick={() => showSample(session, steps)}
            >
              {t("See how it may go")}
            </button>
          )}
        </td>
      </tr>
    </tbody>
  );
}

function Chance({ win, margin }: { win: number; margin: number }) {
  return (
    <td>
      <span class="tw-gauge" style={{ "--tw-at": win, "--tw-give": margin }} />
      <b>{percent(win)}</b> <bdi class="tw-note">{give(margin)}</bdi>
    </td>
  );
}

function Chances({ advice }: { advice: Advice }) {
  const { view } = useSession();
  return (
    <div class="tw-scroll">
      <Guessed />
      <table class="tw-hints">
        <thead>
          <tr>
            <th colSpan={2}>{t("From what this table shows")}</th>
            <th>{t("Wins")}</th>
          </tr>
        </thead>
        <tbody>
          {advice.chances?.map(([win, margin], seat) => (
            <tr class={`tw-seat-${seat}`}>
              <td>
                <SeatMark seat={seat} />
              </td>
              <td>
                <bdi class="tw-name tw-shortened tw-named">{view.players[seat]?.name}</bdi>
              </td>
              <Chance win={win} margin={margin} />
            </tr>
          ))}
        </tbody>
      </table>
      {view.to_move !== null && <AllCards why={advice.why ?? []} mover />}
    </div>
  );
}

function outlook({ win, margin, score }: Hint, brief: boolean): string {
  const chance = withMargin(win, margin);
  return score === null || brief
    ? t(": wins {chance}.", { chance })
    : t(": wins {chance}, with about {score} points.", { chance, score: Math.round(score) });
}

/** In the guide's place, once a hint has been asked for. */
export function HintLine() {
  const session = useSession();
  const advice = session.panels.advice.data;
  const best = advice?.rows[0];
  const [equal, further] = best?.rank === 1 ? (advice?.rows.slice(1).filter(({ rank }) => rank === 1) ?? []) : [];
  return (
    <div class="tw-guide tw-info tw-hinting">
      <Icon name="hint" />
      <p>
        <Words spans={best?.label ?? advice?.why ?? [t("Thinking…")]} />
        {best && outlook(best, Boolean(equal))}
        {equal && (
          <span data-equal={equal.steps.join(", ")}>
            {" "}
            {t("About as good:")} <Words spans={equal.label} />
            {further ? t(", and others.") : "."}
          </span>
        )}
      </p>
      {best && (
        <div class="tw-stepping">
          <Control action="analysis" onClick={() => session.show({ tab: "analysis" })}>
            {t("Compare")}
          </Control>
          <Control action="take-hint" onClick={() => session.act({ type: "run", steps: best.steps })}>
            {t("Play it")}
          </Control>
        </div>
      )}
    </div>
  );
}
