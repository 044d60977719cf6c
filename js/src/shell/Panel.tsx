/** The tabs beside the mats: the log, the score so far, and the rules. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../kit/context";
import { SeatMark } from "../kit/Icon";
import { t } from "../kit/text";
import { Words } from "../kit/Words";
import { RuleLink } from "./RuleLink";

export function Panel() {
  const session = useSession();
  const { tab, rule, view } = session;
  const tabs = { log: t("Log"), score: t("Score"), rules: t("Rules") };
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (body.current) body.current.scrollTop = 0;
  }, [tab, rule, tab === "log" && view.log.length + view.at]);
  return (
    <section class="tw-panel">
      <div class="tw-tabs" role="tablist">
        {(["log", "score", "rules"] as const).map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={tab === name}
            onClick={() => session.set({ tab: name })}
          >
            {tabs[name]}
          </button>
        ))}
      </div>
      <div class={`tw-tab tw-tab-${tab}`} role="tabpanel" aria-label={tabs[tab]} ref={body}>
        {tab === "log" ? <Log /> : tab === "score" ? <Standings /> : <Rules />}
      </div>
    </section>
  );
}

function Log() {
  const { log } = useSession().view;
  const latest = log.at(-1)?.ply;
  if (latest === undefined) return <p class="tw-note">{t("Nothing has happened yet.")}</p>;
  return (
    <ol class="tw-log">
      {log.map(({ ply, kind, seat, rule, text }) => (
        <li
          data-kind={kind}
          title={t("Move {ply}", { ply })}
          aria-current={ply === latest && ply > 0 ? true : undefined}
        >
          {seat === null ? <i class="tw-mark" /> : <SeatMark seat={seat} />}
          <span>
            <Words spans={text} />
          </span>
          <RuleLink rule={rule} />
        </li>
      ))}
    </ol>
  );
}

function Standings() {
  const { view, fixed, playback } = useSession();
  if (playback) return <p class="tw-note">{t("The score follows the automatic steps.")}</p>;
  return (
    <table class="tw-standings">
      <thead>
        <tr>
          <th>{!view.winners && t("In sight so far")}</th>
          {view.players.map(({ name }, seat) => (
            <th title={name} aria-label={name}>
              <SeatMark seat={seat} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {fixed.score_parts.map((part, index) => (
          <tr>
            <th>{part}</th>
            {view.scores.map((score) => (
              <td>{score.parts[index]?.points}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th>{t("Total")}</th>
          {view.scores.map((score) => (
            <td>{score.total}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

function Rules() {
  const { rule, fixed } = useSession();
  return (
    <div class="tw-rules">
      {rule && (
        <p class="tw-cited">
          <b>{rule.id}</b> {rule.text}
        </p>
      )}
      {fixed.summary.map(([heading, paragraph]) => (
        <p>
          <b>{heading}.</b> {paragraph}
        </p>
      ))}
    </div>
  );
}
