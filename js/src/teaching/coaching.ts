/** What is on show of a lesson, where there is no room for all of it. */
import type { LessonView } from "../protocol/lessons.gen";

export class Coaching {
  /** On a phone, the story or the verdict has the prompt's place. */
  telling = false;
  /** On a laptop, a tab has been chosen and has the story's place. */
  unfolded = false;
  private last?: LessonView;

  /** Whatever is new is told: a step, a hint or a verdict. */
  follow(lesson: LessonView | undefined, interrupted: boolean): void {
    const { last } = this;
    this.last = lesson;
    if (!lesson && last) this.telling = this.unfolded = false;
    if (!lesson) return;
    const begins = lesson.id !== last?.id || lesson.step !== last.step;
    if (begins || lesson.state !== last.state) {
      this.telling = begins || lesson.state !== "open";
      this.unfolded = false;
    } else if (lesson.help > last.help) this.telling = lesson.help === 1;
    if (interrupted) this.telling = false;
  }
}
