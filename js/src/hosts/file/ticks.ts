/** Ticks off lessons in a course's contents, which tablewidgets/sharing/contents.py writes. */
import type { LessonView } from "../../protocol/lessons.gen";
import { OPEN_LESSON } from "../../teaching/tables";

/** A tick belongs to a lesson, whichever table shows it. For one that no table shows, their lists tell. */
export function tick(shown: LessonView[]): void {
  const isDone = (name: string) => {
    const own = shown.filter((lesson) => lesson.name === name);
    if (own.length) return own.some(({ passed }) => passed.every(Boolean));
    return shown.some(({ shelf }) => shelf.some((row) => row.name === name && row.done));
  };
  for (const link of document.querySelectorAll<HTMLElement>("[data-tw-lessons]")) {
    const names: string[] = JSON.parse(link.dataset.twLessons ?? "[]");
    const count = names.filter(isDone).length;
    link.onclick = () => {
      if (names.length === 1) bringBack(names[0], shown);
    };
    if (link.dataset.count === String(count)) continue;
    Object.assign(link.dataset, { count, done: count === names.length });
    link.querySelector(".course-how-far")?.toggleAttribute("hidden", count === 0);
    for (const number of link.querySelectorAll(".course-count")) number.textContent = String(count);
  }
}

/** A link leads to its lesson, although the table there may have gone on to another. */
function bringBack(name: string | undefined, shown: LessonView[]): void {
  const id = shown.flatMap(({ shelf }) => shelf).find((row) => row.name === name)?.id;
  for (const table of document.querySelectorAll<HTMLElement>(".tw-table[data-lesson-home]")) {
    if (table.dataset.lessonHome === id && table.dataset.lessonId !== id)
      table.dispatchEvent(new CustomEvent(OPEN_LESSON, { detail: table.dataset.lessonHome }));
  }
}
