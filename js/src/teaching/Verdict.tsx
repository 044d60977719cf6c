/** The end of a try: what is said of it, and the ways on. */
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { t } from "../kit/text";
import { Words } from "../kit/Words";
import type { LessonView } from "../protocol/lessons.gen";
import { AfterTheGame, Resume } from "../shell/buttons";
import { Prose } from "./Prose";
import { Scrolling } from "./Scrolling";
import { stepName } from "./Steps";
import { goToTableOf } from "./tables";

/** In the prompt's place. */
export function Verdict({ lesson }: { lesson: LessonView }) {
  const { state, step, passed, kind } = lesson;
  const finished = step + 1 === passed.length && passed.every(Boolean);
  const done = kind === "lesson" ? t("You have finished this lesson.") : t("Finished");
  return (
    <div class={`tw-verdict tw-${state}`}>
      {state !== "read" && <Icon name={state === "right" ? "check" : "no"} />}
      <p aria-live="polite">{state === "wrong" ? t("Not yet.") : finished ? done : stepName(lesson, step)}</p>
      <div class="tw-answers">
        <Resume />
        {useSession().view.winners && <AfterTheGame />}
        <WaysOn lesson={lesson} />
      </div>
    </div>
  );
}

export function Said({ lesson: { state, happened, answer, hint } }: { lesson: LessonView }) {
  return (
    <Scrolling class={`tw-said tw-${state}`} role="alert">
      <Icon name={state === "right" ? "check" : "no"} />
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
    </Scrolling>
  );
}

export function WaysOn({ lesson: { state, step, passed, following } }: { lesson: LessonView }) {
  const session = useSession();
  const retry = () => session.act({ type: "lesson", do: "retry" });
  const open = (index: number) => () => session.act({ type: "lesson", do: "open", step: index });
  const missed = passed.indexOf(false);
  return (
    <>
      {state !== "read" && (
        <Control action="retry" kind={state === "wrong" ? "tw-primary" : undefined} onClick={retry}>
          {state === "wrong" ? t("Try again") : t("Play it again")}
        </Control>
      )}
      {state === "wrong" ? null : step + 1 < passed.length ? (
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
    </>
  );
}
