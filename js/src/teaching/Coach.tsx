/** A lesson on the table: its steps, what the step says, the task, and the verdict on a try. */
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { plural, t } from "../kit/text";
import { classes } from "../kit/util";
import { Words } from "../kit/Words";
import type { LessonView } from "../protocol/lessons.gen";
import { AfterTheGame, Resume } from "../shell/buttons";
import { RuleLink } from "../shell/RuleLink";
import { Prose } from "./Prose";
import { Grade, ShelfButton } from "./Shelf";
import { goToTableOf } from "./tables";

export function Steps({ lesson: { passed, step, grade, shelf } }: { lesson: LessonView }) {
  const session = useSession();
  return (
    <>
      <Grade grade={grade} />
      {passed.length > 1 && (
        <ol class="tw-steps">
          {passed.map((done, index) => {
            const figures = { n: index + 1, steps: passed.length };
            const label = done ? t("Step {n} of {steps}, passed", figures) : t("Step {n} of {steps}", figures);
            return (
              <li>
                <button
                  type="button"
                  class={done ? "tw-passed" : undefined}
                  title={label}
                  aria-label={label}
                  aria-current={index === step ? "step" : undefined}
                  onClick={() => session.act({ type: "lesson", do: "open", step: index })}
                >
                  {done ? <Icon name="check" /> : index + 1}
                </button>
              </li>
            );
          })}
        </ol>
      )}
      {shelf.length > 0 && <ShelfButton />}
    </>
  );
}

export function Story({ lesson }: { lesson: LessonView }) {
  return (
    <div class="tw-story" aria-live="polite">
      {lesson.switched && <p class="tw-note">{t("Your way was right too. The lesson goes on from its own.")}</p>}
      <Prose key={lesson.step} blocks={lesson.say} />
    </div>
  );
}

/** Above the prompt, so that it stays in sight with it. */
export function Task({ lesson }: { lesson: LessonView }) {
  const session = useSession();
  const { task, left, rule, state, help, hint, shown, tip, begun } = lesson;
  if (state === "read") return null;
  const open = state === "open";
  return (
    <div class="tw-task" aria-live="polite">
      <div class="tw-task-line">
        <Icon name="goal" />
        <Prose blocks={task.length ? task : [{ paragraph: [t("Find the move.")] }]} />
        {open && left !== null && <span class="tw-chip">{plural("{n} move left", "{n} moves left", left)}</span>}
        {rule && <RuleLink rule={rule} />}
        {open && begun && (
          <Control action="restart" kind="tw-quiet" onClick={() => session.act({ type: "lesson", do: "retry" })}>
            {t("Start again")}
          </Control>
        )}
        {open && (
          <Control action="hint" kind="tw-quiet" onClick={() => session.act({ type: "lesson", do: "help" })}>
            <Icon name="hint" />
            {help ? t("Show the move") : t("Hint")}
          </Control>
        )}
      </div>
      {open && (tip.length > 0 || help > 0) && (
        <div class="tw-help">
          <Prose blocks={[...tip, ...hint]} />
          {help > 1 && session.view.moves.length > 0 && (
            <p class="tw-shown">
              {shown ? <Words spans={shown.label} /> : t("No way on is known from here. Start again.")}
            </p>
          )}
        </div>
      )}
    </div>
  );
}

/** In the prompt's place, once a try has ended. */
export function Verdict({ lesson }: { lesson: LessonView }) {
  const session = useSession();
  const { state, happened, answer, hint, step, passed, following } = lesson;
  const retry = () => session.act({ type: "lesson", do: "retry" });
  const open = (index: number) => () => session.act({ type: "lesson", do: "open", step: index });
  const missed = passed.indexOf(false);
  const last = step + 1 === passed.length;
  return (
    <div class={classes("tw-verdict", `tw-${state}`)}>
      {state !== "read" && <Icon name={state === "right" ? "check" : "no"} />}
      <div class="tw-said" role="alert">
        {state === "wrong" && <b>{t("Not yet.")} </b>}
        {happened.map((spans) => (
          <span class="tw-happened">
            <Words spans={spans} />{" "}
          </span>
        ))}
        <Prose blocks={answer} />
        {state === "wrong" && hint.length > 0 && (
          <div class="tw-nudge">
            <Icon name="hint" />
            <Prose blocks={hint} />
          </div>
        )}
        {state !== "wrong" && last && missed < 0 && lesson.kind === "lesson" && (
          <p class="tw-complete">{t("You have finished this lesson.")}</p>
        )}
      </div>
      <div class="tw-answers">
        <Resume />
        {session.view.winners && <AfterTheGame />}
        {state !== "read" && (
          <Control action="retry" kind={state === "wrong" ? "tw-primary" : undefined} onClick={retry}>
            {state === "wrong" ? t("Try again") : t("Play it again")}
          </Control>
        )}
        {state === "wrong" ? null : !last ? (
          <Control action="next" kind="tw-primary" onClick={open(step + 1)}>
            {t("Next step")}
          </Control>
        ) : missed >= 0 ? (
          <Control action="missed" kind="tw-primary" onClick={open(missed)}>
            {t("Back to step {n}", { n: missed + 1 })}
          </Control>
        ) : (
          following && (
            <Control
              action="following"
              kind="tw-primary"
              onClick={({ currentTarget }) =>
                goToTableOf(following.id, currentTarget) || session.act({ type: "lesson", do: "following" })
              }
            >
              {t("Next: {title}", { title: following.title })}
            </Control>
          )
        )}
      </div>
    </div>
  );
}
