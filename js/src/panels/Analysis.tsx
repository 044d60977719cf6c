/** The best moves for the seat to move: all of them in a tab, or the first as a hint under the prompt. */
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon, SeatMark } from "../kit/Icon";
import { plural, t } from "../kit/text";
import { Words } from "../kit/Words";
import type { Advice, Hint } from "../protocol/panels.gen";
import { give, percent } from "./figures";
import { AllCards } from "./Inspect";

export function Analysis() {
  const session = useSession();
  const { view } = session;
  const advice = session.panels.advice.data;
  if (!advice || (advice.more && !advice.rows.length)) return <p class="tw-note">{t("Thinking…")}</p>;
  if (!advice.rows.length) return <Chances advice={advice} />;
  const name = view.players[view.to_move ?? 0]?.name ?? "";
  const playouts = advice.playouts ?? 0;
  const scored = advice.rows.some(({ score }) => score !== null);
  return (
    <div class="tw-scroll">
      <table class={`tw-hints tw-seat-${view.to_move}`} data-playouts={playouts}>
        <thead>
          <tr>
            <th colSpan={2}>{t("From what {name} may know", { name })}</th>
            <th>{t("Wins")}</th>
            {scored && <th title={t("The final score to expect")}>{t("Score")}</th>}
          </tr>
        </thead>
        <tbody>
          {advice.rows.map(({ steps, label, win, margin, score }, index) => (
            <tr key={steps.join()}>
              <td>
                <b class="tw-rank">{index + 1}</b>
              </td>
              <td>
                <button
                  type="button"
                  class="tw-run"
                  data-action="follow"
                  title={t("Play {move}", { move: steps.join(", ") })}
                  onClick={() => session.act({ type: "run", steps })}
                >
                  <Words spans={label} />
                </button>
              </td>
              <td>
                <span class="tw-gauge" style={{ "--tw-at": win, "--tw-give": margin }} />
                <b>{percent(win)}</b> <bdi class="tw-note">{give(margin)}</bdi>
              </td>
              {scored && <td>{score?.toFixed(1)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="tw-note">
        {advice.more
          ? plural("Sharpening: {n} playout so far.", "Sharpening: {n} playouts so far.", playouts)
          : plural("{n} playout.", "{n} playouts.", playouts)}{" "}
        {t("Moves whose ± ranges overlap are too close to call.")}
      </p>
    </div>
  );
}

function Chances({ advice }: { advice: Advice }) {
  const { view } = useSession();
  return (
    <div class="tw-scroll">
      <table class="tw-hints">
        <thead>
          <tr>
            <th colSpan={2}>{t("From what this table shows")}</th>
            <th>{t("Wins")}</th>
          </tr>
        </thead>
        <tbody>
          {advice.chances?.map((win, seat) => (
            <tr class={`tw-seat-${seat}`}>
              <td>
                <SeatMark seat={seat} />
              </td>
              <td>
                <bdi class="tw-name tw-shortened tw-named">{view.players[seat]?.name}</bdi>
              </td>
              <td>
                <span class="tw-gauge" style={{ "--tw-at": win, "--tw-give": 0 }} />
                <b>{percent(win)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {view.to_move !== null && <AllCards why={advice.why ?? []} mover />}
    </div>
  );
}

function outlook({ win, margin, score }: Hint): string {
  const figures = { chance: percent(win), give: give(margin) };
  return score === null
    ? t(": wins {chance} {give}.", figures)
    : t(": wins {chance} {give}, with about {score} points.", { ...figures, score: Math.round(score) });
}

/** In the guide's place, once a hint has been asked for. */
export function HintLine() {
  const session = useSession();
  const advice = session.panels.advice.data;
  const best = advice?.rows[0];
  return (
    <div class="tw-guide tw-info tw-hinting">
      <Icon name="hint" />
      <p>
        <Words spans={best?.label ?? advice?.why ?? [t("Thinking…")]} />
        {best && outlook(best)}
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
