"""A table with a lesson or a puzzle on it, and its use of the kept progress.

A table's course holds only what Python has played. What the learner does by clicks is handed to the kept progress.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any, Final, NamedTuple

from ..core.cursor import Cursor
from ..core.players import shown_names
from ..drawing.stills import prose_html
from ..teaching.attempt import UNLIMITED
from ..teaching.course import Course, shortfall, what_happened, why_it_ended_so
from ..teaching.journal import Entry
from ..teaching.markdown import parse, plain
from ..teaching.script import PUZZLE, Script
from ..teaching.shelf import following, full_id, kept_name, shelf_mates
from ..teaching.staging import Stage, stage
from ..text.messages import Text, msg, sentence, spans
from . import handout, page
from .controls import BASIC_CONTROLS, Role
from .keeping.keeper import Work
from .keeping.progress import KeptLessons, Progress
from .protocol.lessons import LessonView, QuestionView, ShelvedLesson, ShownRun
from .protocol.views import Control, View
from .state import TableState
from .visibility import is_finished

_AFTER_A_GAME: Final[frozenset[Control]] = BASIC_CONTROLS | {"timeline", "review", "hints", "moves"}
_HOW_TO_ANSWER: Final = {
    "number": msg("Type a number."),
    "probability": msg("Type a fraction, a percentage or a decimal, such as 1/4, 25% or 0.25."),
    "choice": msg("Pick one."),
}


class LessonState(TableState):
    def __init__(
        self,
        script: Script,
        stages: Sequence[Stage],
        lang: object,
        on_change: Callable[[], None] = lambda: None,
        role: Role = "owner",
    ) -> None:
        self.course = Course(script, stages)
        self.home, self.home_stages = script, stages
        """The lesson that the table began with."""
        self.tracker = ProgressTracker(self)
        self._completed: list[str] = []
        super().__init__(self.course.cursor, script.seat, on_change, lang=lang, role=role)
        self.course.on_new_game = self._follow

    @property
    def controls(self) -> frozenset[Control]:
        ended = self.course.step.guided and is_finished(self.cursor)
        return _AFTER_A_GAME if ended else BASIC_CONTROLS

    @property
    def paused(self) -> bool:
        return self.course.state != "open" or not self.course.step.plays

    @property
    def mates(self) -> Sequence[Script]:
        """The lessons that can be opened on this table."""
        return shelf_mates(self.course.script)

    @property
    def following(self) -> Script | None:
        return following(self.course.script)

    @property
    def most_help(self) -> int:
        """As `Course.help` counts it."""
        return 2

    @property
    def keeps_its_game(self) -> bool:
        """Only a whole game is worth going back to."""
        return self.course.step.guided

    @property
    def revision(self) -> int:
        return self.serial - self.tracker.echoes

    def greeted(self) -> None:
        self.tracker.attach()

    def close(self) -> None:
        self.tracker.close()
        super().close()

    def publish(self, *, animate: bool = False) -> None:
        self.tracker.notice_change()
        super().publish(animate=animate)

    def restart(self) -> None:
        """Show the present lesson as if it had never been tried."""
        script = self.course.script
        self._completed = [each for each in self._completed if each != script.id]
        self.take(Course(script, self.course.stages))

    @contextmanager
    def watching(self, work: Work) -> Iterator[None]:
        learners = Work.LESSON in work or (Work.REPLY in work and self.tracker.follows(self.cursor))
        with super().watching(work), self.tracker.clicking() if learners else nullcontext():
            yield

    def progress(self) -> dict[str, Any]:
        course, kept = self.course, self.tracker.kept() if self.tracker.joined else None
        passed = course.passed | (kept.passed if kept else set())
        finished = len(passed) == len(course.stages)
        with self.speaking():
            own, written = self._verdict()
            said = [sentence(text, shown_names(self.cursor.match.names)) for text in own]
        return {
            "id": course.script.id,
            "step": course.index + 1,
            "steps": len(course.stages),
            "state": course.state,
            "feedback": " ".join([*said, *([plain(written)] if written else [])]),
            "passed": sorted(index + 1 for index in passed),
            "finished": finished,
            "mistakes": course.mistakes + (kept.mistakes if kept else 0),
            "hints": course.hints + (kept.hints if kept else 0),
            "completed": list(dict.fromkeys([*self._completed, *([course.script.id] if finished else [])])),
        }

    def _view(self) -> View:
        course, script, step = self.course, self.course.script, self.course.step
        own, written = self._verdict()
        tip = course.attempt.remark(step.tips) if course.attempt.standing == "open" else None
        later = self.following
        counted = 1 < course.stage.task.limit < UNLIMITED and not (step.until and not step.limit)
        self.tracker.notice_view()
        kept = self.tracker.kept()
        passed = [index in course.passed or bool(kept and index in kept.passed) for index in range(len(course.stages))]
        shown: ShownRun | None = None
        if course.help > 1 and (run := course.next_run()):
            shown = {"label": spans(self.cursor.rules.display.label(run)), "steps": self._left_of(run)}
        lesson: LessonView = {
            "id": full_id(script),
            "kind": script.kind,
            "title": self._words(script.title),
            "grade": script.grade,
            "home": full_id(self.home) if self.home.ours else None,
            "name": self.tracker.name,
            "kept": kept is not None,
            "ours": script.ours,
            "handout": handout.name(script),
            "step": course.index,
            "passed": passed,
            "switched": course.switched,
            "say": parse(self._words(step.say)),
            "task": parse(self._words(step.task)),
            "tip": parse(self._words(tip.say if tip else "")),
            "rule": step.rule,
            "left": course.stage.task.limit - len(course.attempt.runs) if counted else None,
            "begun": bool(course.attempt.runs),
            "state": course.state,
            "happened": [spans(text) for text in own],
            "answer": parse(written),
            "help": course.help,
            "most_help": self.most_help,
            "question": self._question(),
            "hint": parse(self._words(step.hint if course.help or course.state == "wrong" else "")),
            "shown": shown,
            "following": {"id": full_id(later), "title": self._words(later.title)} if later else None,
            "shelf": [self._shelved(each, all(passed)) for each in self.mates],
        }
        view: View = {**super()._view(), "lesson": lesson}
        if step.question:
            view["prompt"] = page.empty_prompt(msg("Your answer:"), _HOW_TO_ANSWER[step.question.kind])
        return view

    def _question(self) -> QuestionView | None:
        course = self.course
        if not (question := course.step.question):
            return None
        choices = [(choice, self._words(choice)) for choice in question.choices]
        shown = self._words(str(course.attempt.worked_out())) if course.help > 1 else None
        return {"choices": choices, "given": course.given, "shown": shown}

    def _shelved(self, script: Script, this_is_done: bool) -> ShelvedLesson:
        kept = self.tracker.kept(script)
        return {
            "id": full_id(script),
            "name": kept_name(script),
            "kind": script.kind,
            "title": self._words(script.title),
            "grade": script.grade,
            "done": this_is_done if script is self.course.script else bool(kept and kept.finished),
        }

    def _troubles(self) -> list[Text | None]:
        return [*super()._troubles(), self.tracker.trouble]

    def _offer(self) -> Text | None:
        if (offer := self.tracker.offer()) is None:
            return None
        script, kept = offer
        if script is not self.course.script:
            return msg("Continue: {title}", title=self._words(script.title))
        return msg("Continue from step {n}", n=kept.step + 1) if kept.steps > 1 else msg("Continue your try")

    def title(self) -> str:
        return self._words(self.course.script.title) or super().title()

    def _text(self) -> str:
        return "\n".join([*self._story(), "", super()._text()])

    def _picture(self) -> str:
        return prose_html(*self._story()) + super()._picture()

    def _story(self) -> list[str]:
        """A heading, and what the step says so far."""
        course, step = self.course, self.course.step
        count = msg("Step {n} of {steps}", n=course.index + 1, steps=len(course.stages))
        head = [self._words(course.script.title), *([sentence(count)] if len(course.stages) > 1 else [])]
        lines = [". ".join(filter(None, head)), plain(self._words(step.say)), plain(self._words(step.task))]
        lines += [" · ".join(map(self._words, step.question.choices))] if step.question else []
        return list(filter(None, [*lines, self.progress()["feedback"]]))

    def _verdict(self) -> tuple[list[Text], str]:
        """What the engine says of the attempt, and what the author says."""
        course, step = self.course, self.course.step
        if course.state in ("open", "read"):
            return [], ""
        if step.question:
            remark = course.remark(step.done if course.state == "right" else step.wrong)
            said = msg("That is right.") if course.state == "right" else msg("The answer is not {given}.")
            return [said.given(given=self._words(course.given))], self._words(remark.say if remark else "")
        ending = [why_it_ended_so(self.cursor, course.script.seat)] if self.cursor.is_over else []
        if course.state == "right":
            praise = msg("Solved.") if course.script.kind == PUZZLE else msg("That is right.")
            done = course.attempt.remark(step.done)
            return ending if step.guided and ending else [praise], self._words(done.say if done else "")
        if remark := course.attempt.remark(step.wrong):
            general = not remark.move and not remark.when
            return [*what_happened(course)] if general else [], self._words(remark.say)
        return [*what_happened(course), *(ending or [shortfall(course)])], ""

    def _left_of(self, run: Sequence[str]) -> list[str]:
        left = [str(step) for step in run]
        for step in self.draft.run:
            if step in left:
                left.remove(step)
        return left

    def _words(self, text: str) -> str:
        return self.course.script.words(text, self.lang)

    def _follow(self) -> None:
        self.set_game(self.course.cursor, self.course.script.seat)

    def take(self, course: Course) -> None:
        self.course, course.on_new_game = course, self._follow
        self._follow()

    def open_step(self, index: int) -> None:
        self.course.open(index)

    def open(self, script: Script) -> None:
        """One of the game's lessons or this one, where the learner left it."""
        course, kept = self.course, self.tracker.kept(None if script is self.course.script else script)
        place = (kept.step, kept.moves) if kept and not kept.finished else None
        if script is course.script:
            course.go_to(*place or course.place)
        else:
            self._completed = self.progress()["completed"]
            course = Course(script, self.home_stages if script is self.home else stage(script))
            if place:
                course.go_to(*place)
            self.take(course)
        if place and self.keeper and self.keeps_its_game:
            self.keeper.store.recognise(self.cursor, restored=True)


class _Click(NamedTuple):
    """How things stood when the learner clicked."""

    course: Course
    mistakes: int
    hints: int
    read: frozenset[int]


class ProgressTracker:
    """What a table adds to the kept progress, shows of it and offers to go on with."""

    def __init__(self, table: LessonState) -> None:
        self._table = table
        self._lessons: KeptLessons | None = None
        self.joined = False
        """Whether the learner has worked on this table. Until then Python sees nothing of what is kept."""
        self.echoes = 0
        """How many of the table's views have only shown work that was done elsewhere."""
        self._click: _Click | None = None
        self._learners_game: Cursor | None = None
        self.home_name = kept_name(table.home)
        self._shown: object = None

    @property
    def name(self) -> str:
        """What the lesson on show is kept under."""
        script = self._table.course.script
        return self.home_name if script is self._table.home else kept_name(script)

    @property
    def trouble(self) -> Text | None:
        return self._lessons.trouble(self.name) if self._lessons else None

    def kept(self, script: Script | None = None) -> Progress | None:
        """Of the lesson on show, or of another of ours."""
        progress = self._lessons.get(kept_name(script) if script else self.name) if self._lessons else None
        return progress and progress.fitted(len((script or self._table.course.script).steps))

    def offer(self) -> tuple[Script, Progress] | None:
        """The latest unfinished work on this lesson, or on one that an earlier table went on to from it."""
        course = self._table.course
        others = [] if self.joined else [(each, self.kept(each)) for each in shelf_mates(course.script)]
        begun = [(each, kept) for each, kept in others if kept and kept.opened_from == self.home_name]
        begun += [(course.script, own)] if (own := self.kept()) else []
        latest = max((each for each in begun if not each[1].finished), key=lambda each: each[1].saved, default=None)
        if latest and latest[0] is course.script and (latest[1].step, latest[1].moves) in (course.place, (0, ())):
            return None
        return latest

    def attach(self) -> None:
        """Only a table on a page looks, so that cells without one give the same every time."""
        self.close()
        if lessons := self._table.keeper and self._table.keeper.lessons():
            self._lessons = lessons
            lessons.listen(self)
            lessons.read_again()

    def close(self) -> None:
        if self._lessons:
            self._lessons.stop_listening(self)

    def journals(self) -> dict[str, tuple[Entry, ...]]:
        return self._lessons.journals() if self._lessons else {}

    def forget(self) -> None:
        self.joined = False
        if self._lessons:
            self._lessons.forget(self.name)

    def follows(self, cursor: Cursor) -> bool:
        """Whether a rival's reply in this game answers the learner."""
        return cursor is self._learners_game

    def take_up(self) -> None:
        """Go on as the table that this one was packed from."""
        self.joined, self._learners_game = True, self._table.cursor

    @contextmanager
    def clicking(self) -> Iterator[None]:
        """What changes on the table meanwhile is the learner's work."""
        if not self._lessons:
            self.attach()
        course = self._table.course
        read = frozenset([course.index] if course.state == "read" else [])
        course.collect()  # what Python has played is not the learner's
        self._click = _Click(course, course.mistakes, course.hints, read)
        try:
            yield
        finally:
            self._click = None
            if self._lessons:
                self._lessons.tell()

    def notice_change(self) -> None:
        """Hand what a click has done over to the kept progress."""
        if not (self._lessons and (click := self._click)):
            return
        course = self._table.course
        if course is not click.course:
            click = _Click(course, 0, 0, frozenset([] if course.script.steps[0].asks else [0]))
        passed = click.read | frozenset([course.index] if course.state in ("read", "right") else [])
        mistakes, hints = course.mistakes - click.mistakes, course.hints - click.hints
        work = Progress(len(course.stages), passed, mistakes, hints, *course.place, self.home_name, time.time())
        read = [Entry(index, "read", right=True) for index in sorted(passed) if not course.script.steps[index].asks]
        self._lessons.add(self.name, work._replace(lesson=course.key, journal=(*read, *course.collect())))
        course.passed -= passed
        course.mistakes, course.hints = click.mistakes, click.hints
        self.take_up()

    def notice_view(self) -> None:
        self._shown = self._outline()

    def hear(self) -> None:
        with self._table.locked():
            if self._click:
                return
            if self.joined and not self.kept():  # it has been forgotten on another table
                self.joined = False
                self._table.restart()
            elif self._shown not in (None, self._outline()):
                self.echoes += 1
                self._table.republish()

    def _outline(self) -> tuple[Any, ...]:
        """All that the table shows of the kept progress."""
        own, offer = self.kept(), self.offer()
        done = [bool((kept := self.kept(each)) and kept.finished) for each in shelf_mates(self._table.course.script)]
        counts = own and (own.passed, self.joined and (own.mistakes, own.hints))
        return counts, offer and (offer[0].id, offer[1].step), done, self.trouble
