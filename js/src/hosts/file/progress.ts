/** Puts the stored ticks on a lesson before the engine has started. The format is presenter/keeping/progress.py's. */
import type { View } from "../../protocol/views.gen";
import type { Games } from "./games";

export const PROGRESS = ".progress";
const FORMATS = [1, 2];

interface Progress {
  steps: number;
  passed: number[];
}

/** The view may be older than the progress, which other tables and other exports add to. */
export function showProgress(view: View, games: Games): void {
  const { lesson } = view;
  if (!lesson) return;
  const own = read(games, lesson.name);
  const passed = own?.steps === lesson.passed.length ? own.passed : [];
  const onlyRead = (index: number) => index === lesson.step && lesson.state === "read";
  lesson.passed = lesson.passed.map((_, index) => finished(own) || passed.includes(index + 1) || onlyRead(index));
  lesson.kept = own !== null;
  for (const row of lesson.shelf) row.done = finished(read(games, row.name));
  delete view.offer;
}

function finished(progress: Progress | null): boolean {
  return progress !== null && progress.passed.length === progress.steps;
}

function read(games: Games, name: string): Progress | null {
  try {
    const stored = JSON.parse(games.read(name + PROGRESS) ?? "null");
    return FORMATS.includes(stored?.format) && Array.isArray(stored.passed) ? stored : null;
  } catch {
    return null; // the engine will say so
  }
}
