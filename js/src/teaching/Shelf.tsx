/** The list of a game's lessons and puzzles, with a tick for each one done. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Control } from "../kit/Control";
import { useSession } from "../kit/context";
import { Icon } from "../kit/Icon";
import { t } from "../kit/text";
import { classes, times } from "../kit/util";
import type { LessonView, ShelvedLesson } from "../protocol/lessons.gen";
import { Steps, stepName, stepsFitTheHeader } from "./Steps";
import { goToTableOf, OPEN_LESSON } from "./tables";

const GRADES = 3;

/** In the header. */
export function CourseTools({ lesson }: { lesson: LessonView }) {
  const { size, phone } = useSession();
  const fit = stepsFitTheHeader(lesson, size);
  return (
    <>
      {!phone && <Grade grade={lesson.grade} />}
      {fit && <Steps lesson={lesson} />}
      {(lesson.shelf.length > 0 || !fit) && <ShelfButton lesson={lesson} counts={!fit} />}
    </>
  );
}

function Grade({ grade }: { grade: number | null }) {
  if (!grade) return null;
  const hardness = t("Difficulty {grade} of {most}", { grade, most: GRADES });
  return (
    <span class="tw-grade" role="img" aria-label={hardness} title={hardness}>
      {times(GRADES).map((index) => (index < grade ? "◆" : "◇"))}
    </span>
  );
}

function ShelfButton({ lesson, counts }: { lesson: LessonView; counts: boolean }) {
  const session = useSession();
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const table = button.current?.closest(".tw-table");
    const pick = (event: Event) =>
      session.act({ type: "lesson", do: "pick", lesson: (event as CustomEvent<string>).detail });
    table?.addEventListener(OPEN_LESSON, pick);
    return () => table?.removeEventListener(OPEN_LESSON, pick);
  }, [session]);
  const open = session.sheet === "lessons";
  const names = [counts && stepName(lesson, lesson.step), lesson.shelf.length > 0 && t("Lessons and puzzles")];
  const label = names.filter(Boolean).join(". ");
  return (
    <button
      ref={button}
      type="button"
      class="tw-button tw-quiet tw-syllabus-button"
      data-action="lessons"
      title={label}
      aria-label={counts ? undefined : label}
      aria-expanded={open}
      onClick={() => session.set({ sheet: open ? null : "lessons" })}
    >
      <Icon name="list" class="tw-mirror" />
      {counts ? (
        <>
          <bdi dir="ltr" aria-hidden="true">{`${lesson.step + 1}/${lesson.passed.length}`}</bdi>
          <span class="tw-spoken">{label}</span>
        </>
      ) : (
        !session.phone && (lesson.kind === "puzzle" ? t("Puzzles") : t("Lessons"))
      )}
    </button>
  );
}

export function Shelf({ lesson }: { lesson: LessonView }) {
  const session = useSession();
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => list.current?.querySelector<HTMLElement>("[aria-current]")?.focus(), []);
  const close = () => {
    const table = list.current?.closest(".tw-table");
    session.set({ sheet: null });
    table?.querySelector<HTMLElement>(".tw-syllabus-button")?.focus();
  };
  const choose = (id: string) => {
    if (id === lesson.id || !list.current) return close();
    if (!goToTableOf(id, list.current)) {
      session.act({ type: "lesson", do: "pick", lesson: id });
      // A window may be lower than the table.
      list.current.closest(".tw-table")?.querySelector(".tw-header")?.scrollIntoView({ block: "nearest" });
    }
    session.set({ sheet: null });
  };
  const onKey = (event: KeyboardEvent) => {
    const rows = [...(list.current?.querySelectorAll<HTMLElement>("[data-open-lesson]") ?? [])];
    const at = rows.indexOf(event.target as HTMLElement);
    const to = { ArrowDown: (at + 1) % rows.length, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
    if (event.key === "Escape") close();
    else if (to !== undefined) rows.at(to)?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  const parts = [
    { title: t("Lessons"), rows: lesson.shelf.filter(({ kind }) => kind === "lesson") },
    { title: t("Puzzles"), rows: lesson.shelf.filter(({ kind }) => kind === "puzzle") },
  ].filter(({ rows }) => rows.length);
  return (
    <nav ref={list} class="tw-sheet tw-syllabus" aria-label={t("Lessons and puzzles")} onKeyDown={onKey}>
      {!stepsFitTheHeader(lesson, session.size) && <Steps lesson={lesson} />}
      {parts.map(({ title, rows }) => (
        <div>
          <h3>{title}</h3>
          <ol aria-label={title}>
            {rows.map((row, index) => (
              <Row key={row.id} row={row} number={index + 1} current={row.id === lesson.id} onChoose={choose} />
            ))}
          </ol>
        </div>
      ))}
      <div class="tw-row">
        <Afresh />
        <Control action="close" kind="tw-end" onClick={close}>
          {t("Close the list")}
        </Control>
      </div>
    </nav>
  );
}

function Row(props: { row: ShelvedLesson; number: number; current: boolean; onChoose(id: string): void }) {
  const { id, title, grade, done } = props.row;
  return (
    <li>
      <button
        type="button"
        data-open-lesson={id}
        aria-current={props.current || undefined}
        onClick={() => props.onChoose(id)}
      >
        <span class={classes("tw-syllabus-number", done && "tw-passed")} aria-hidden="true">
          {done ? <Icon name="check" /> : props.number}
        </span>
        <bdi>{title}</bdi>
        {done && <span class="tw-spoken">{t("Finished")}</span>}
        <Grade grade={grade} />
      </button>
    </li>
  );
}

export function Afresh() {
  const session = useSession();
  const ask = () => {
    session.set({ sheet: null });
    session.act({ type: "lesson", do: "afresh" });
  };
  const name = session.view.lesson?.learner;
  // A class keeps the progress, so there a shared computer changes hands instead.
  if (name) {
    return (
      <Control action="sign-out" onClick={() => session.host.signOut?.()}>
        {t("I am not {name}", { name })}
      </Control>
    );
  }
  return (
    <Control action="afresh" onClick={ask}>
      {t("Forget my progress")}
    </Control>
  );
}
