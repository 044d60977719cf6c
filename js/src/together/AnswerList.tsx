/** The class's first tries at a step, the commonest first. It has no names, so it suits a projector. */
import { useState } from "preact/hooks";
import { t } from "../kit/text";
import type { Answers } from "../protocol/server.gen";

export function AnswerList({ answers: { rows, after } }: { answers: Answers }) {
  const [judged, setJudged] = useState(false);
  const most = Math.max(...rows.map(({ count }) => count));
  if (!rows.length) return <p>{t("Nobody has answered yet.")}</p>;
  return (
    <>
      <div class="tw-panel-bar">
        <span>{after ? t("First tries. All begin with: {moves}", { moves: after }) : t("First tries")}</span>
        <label class="tw-panel-end">
          <input type="checkbox" name="judged" checked={judged} onChange={() => setJudged(!judged)} />{" "}
          {t("Show which are right")}
        </label>
      </div>
      <ol class="tw-panel-scroll tw-answer-list">
        {rows.map(({ label, count, right }) => (
          <li data-right={judged ? right : undefined} style={{ "--tw-share": count / most }}>
            <b>{count}</b> <bdi>{label}</bdi> {judged && (right ? "✓" : "✗")}
          </li>
        ))}
      </ol>
    </>
  );
}
