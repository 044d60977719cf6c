/** Where the learner is in a lesson, and the way to any other step. */
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { t } from "../kit/text";
import type { LessonView } from "../protocol/lessons.gen";
import type { Size } from "../shell/layout";

/** Otherwise they are at the top of the list of lessons. */
export function stepsFitTheHeader({ passed }: LessonView, { layout, upright }: Size): boolean {
  return passed.length <= (layout === "phone" ? 1 : upright ? 6 : 12);
}

export function stepName({ passed }: LessonView, index: number): string {
  const figures = { n: index + 1, steps: passed.length };
  return passed[index] ? t("Step {n} of {steps}, passed", figures) : t("Step {n} of {steps}", figures);
}

export function Steps({ lesson }: { lesson: LessonView }) {
  const session = useSession();
  if (lesson.passed.length < 2) return null;
  return (
    <ol class="tw-steps">
      {lesson.passed.map((done, index) => (
        <li>
          <button
            type="button"
            class={done ? "tw-passed" : undefined}
            data-step={index + 1}
            title={stepName(lesson, index)}
            aria-label={stepName(lesson, index)}
            aria-current={index === lesson.step ? "step" : undefined}
            data-waiting={lesson.waiting?.[index] || undefined}
            onClick={() => {
              session.set({ sheet: null });
              session.act({ type: "lesson", do: "open", step: index });
            }}
          >
            {done ? <Icon name="check" /> : index + 1}
          </button>
        </li>
      ))}
    </ol>
  );
}
