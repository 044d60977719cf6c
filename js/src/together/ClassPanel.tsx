/** The teacher's view of a class. */
import { plural, t } from "../kit/text";
import { times } from "../kit/util";
import type { ClassState } from "../protocol/server.gen";
import { AnswerList } from "./AnswerList";
import { Games } from "./Games";
import { Progress } from "./Progress";
import { Address, type PanelProps, Twice } from "./parts";

export function ClassPanel({ state, command }: PanelProps) {
  const course = state.course as ClassState;
  const { tab, learners, answers } = course;
  const tabs = { link: t("Link"), progress: t("Progress"), answers: t("Answers"), games: t("Games") };
  const connected = learners.filter((each) => each.connected).length;
  const [invitation] = state.invitations;
  return (
    <>
      <div class="tw-panel-bar">
        {Object.entries(tabs).map(([name, words]) => (
          <button
            type="button"
            data-tab={name}
            aria-pressed={name === tab}
            onClick={() => command({ do: "show", tab: name })}
          >
            {words}
          </button>
        ))}
        <span class="tw-panel-end" data-learners={connected}>
          {state.title && <bdi>{`${state.title} · `}</bdi>}
          {plural("{n} learner, {connected} connected", "{n} learners, {connected} connected", learners.length, {
            connected,
          })}
        </span>
      </div>
      {(tab === "link" || !invitation) && <p data-reach>{state.reach}</p>}
      {tab === "link" && invitation && (
        <div class="tw-invitation-card tw-projected">
          <Address invitation={invitation} />
        </div>
      )}
      {(tab === "progress" || tab === "answers") && <Picker course={course} command={command} />}
      {tab === "progress" && <Progress course={course} command={command} />}
      {answers && <AnswerList key={`${course.lesson} ${course.step}`} answers={answers} />}
      {tab === "games" && <Games course={course} levels={state.levels} command={command} />}
    </>
  );
}

function Picker({ course, command }: { course: ClassState; command: PanelProps["command"] }) {
  const n = course.step + 1;
  return (
    <div class="tw-panel-bar">
      <select
        name="lesson"
        aria-label={t("Lessons and puzzles")}
        value={course.lesson}
        onChange={({ currentTarget }) => command({ do: "show", lesson: Number(currentTarget.value) })}
      >
        {course.lessons.map((title, index) => (
          <option value={index}>{title}</option>
        ))}
      </select>
      <select
        name="step"
        aria-label={t("Step {n} of {steps}", { n, steps: course.steps })}
        value={course.step}
        onChange={({ currentTarget }) => command({ do: "show", step: Number(currentTarget.value) })}
      >
        {times(course.steps).map((step) => (
          <option value={step}>{t("Step {n} of {steps}", { n: step + 1, steps: course.steps })}</option>
        ))}
      </select>
      <Twice action="bring" question={t("Move everyone to step {n}?", { n })} onSure={() => command({ do: "bring" })}>
        {t("Bring everyone here")}
      </Twice>
    </div>
  );
}
