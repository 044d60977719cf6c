/** Learners against steps. */
import { useState } from "preact/hooks";
import { plural, t } from "../kit/text";
import { classes, times } from "../kit/util";
import type { Cell, ClassState } from "../protocol/server.gen";
import { type PanelProps, Presence, Twice } from "./parts";

export function Progress({ course, command }: { course: ClassState; command: PanelProps["command"] }) {
  const [hidden, setHidden] = useState(false);
  const done = (cells: Cell[]) => cells.filter(({ passed }) => passed).length;
  // In the order of the alphabet, a row would still tell whose it is.
  const learners = hidden
    ? course.learners.toSorted((a, b) => done(b.cells) - done(a.cells) || scramble(a.name) - scramble(b.name))
    : course.learners;
  return (
    <>
      <div class="tw-panel-scroll">
        <table class="tw-progress">
          <thead>
            <tr>
              <th>{t("Learner")}</th>
              {times(course.steps).map((step) => (
                <th>
                  <button
                    type="button"
                    data-step={step + 1}
                    title={t("See the answers to step {n}", { n: step + 1 })}
                    onClick={() => command({ do: "show", tab: "answers", step })}
                  >
                    {step + 1}
                    <small dir="ltr">{`${learners.filter(({ cells }) => cells[step]?.passed).length}/${learners.length}`}</small>
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {learners.map(({ name, connected, knocking, cells }) => (
              <tr key={name} data-learner={hidden ? undefined : name}>
                <th scope="row">
                  <Presence connected={connected} /> {!hidden && <bdi>{name}</bdi>}{" "}
                  {knocking && !hidden && (
                    <Twice
                      action="release"
                      question={t("Give this name to whoever types it next?")}
                      onSure={() => command({ do: "release", name })}
                    >
                      {t("Let in from another browser")}
                    </Twice>
                  )}
                </th>
                {cells.map((cell) => (
                  <Result cell={cell} />
                ))}
                <th>
                  {!hidden && (
                    <Twice
                      action="remove"
                      question={t("Delete {name} and their results?", { name })}
                      onSure={() => command({ do: "remove", name })}
                    >
                      <span role="img" aria-label={t("Delete {name} and their results?", { name })}>
                        ✕
                      </span>
                    </Twice>
                  )}
                </th>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="tw-panel-bar">
        <small>
          {t("✓ passed, ✗ not yet, ! stuck, then the tries. ? counts hints. A frame shows where each learner is.")}
        </small>
        <label class="tw-panel-end">
          <input type="checkbox" name="hide-names" checked={hidden} onChange={() => setHidden(!hidden)} />{" "}
          {t("Hide names")}
        </label>
        <button type="button" data-action="csv" onClick={() => command({ do: "csv" })}>
          {t("Download CSV")}
        </button>
      </div>
    </>
  );
}

function scramble(name: string): number {
  return [...name].reduce((sum, letter) => (sum * 7919 + letter.charCodeAt(0)) % 1009, 1);
}

function Result({ cell: { passed, tries, hints, stuck, here } }: { cell: Cell }) {
  const state = passed ? "passed" : stuck ? "stuck" : tries ? "tried" : "open";
  const words = { passed: t("Passed"), stuck: t("Stuck"), tried: t("Not yet."), open: "" }[state];
  const title = [words, plural("{n} try", "{n} tries", tries), plural("{n} hint", "{n} hints", hints)];
  return (
    <td class={classes(here && "tw-learner-here")} data-state={state} title={title.filter(Boolean).join(" · ")}>
      <bdi dir="ltr">
        {{ passed: "✓", stuck: "!", tried: "✗", open: "" }[state]}
        {tries > 0 && ` ${tries}`}
        {hints > 0 && ` ?${hints}`}
      </bdi>
    </td>
  );
}
