"""A lesson table's use of the kept progress: what it adds to it, shows of it and offers to go on with.

A table's course holds only what Python has played. What the learner does by clicks is handed to the kept progress.
"""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, NamedTuple, Protocol

from ..core.cursor import Cursor
from ..teaching.course import Course
from ..teaching.script import Script
from ..teaching.shelf import kept_name, shelf_mates
from ..text.messages import Text
from .keeping.keeper import Keeper
from .keeping.lessons import KeptLessons
from .keeping.progress import Progress


class _LessonTable(Protocol):
    course: Course
    home: Script
    cursor: Cursor
    keeper: Keeper | None

    def locked(self) -> AbstractContextManager[None]: ...
    def restart(self) -> None: ...
    def republish(self) -> None: ...


class _Click(NamedTuple):
    """How things stood when the learner clicked."""

    course: Course
    mistakes: int
    hints: int
    read: frozenset[int]


class ProgressTracker:
    def __init__(self, table: _LessonTable) -> None:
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
        self._click = _Click(course, course.mistakes, course.hints, read)
        try:
            yield
        finally:
            self._click = None
            if self._lessons:
                self._lessons.tell()

    def notice_change(self) -> None:
        if self._lessons and self._click:
            self._hand_over(self._lessons, self._click)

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

    def _hand_over(self, lessons: KeptLessons, click: _Click) -> None:
        course = self._table.course
        if course is not click.course:
            click = _Click(course, 0, 0, frozenset([] if course.script.steps[0].asks else [0]))
        passed = click.read | frozenset([course.index] if course.state in ("read", "right") else [])
        mistakes, hints = course.mistakes - click.mistakes, course.hints - click.hints
        work = Progress(len(course.stages), passed, mistakes, hints, *course.place, self.home_name, time.time())
        lessons.add(self.name, work)
        course.passed -= passed
        course.mistakes, course.hints = click.mistakes, click.hints
        self.take_up()

    def _outline(self) -> tuple[Any, ...]:
        """All that the table shows of the kept progress."""
        own, offer = self.kept(), self.offer()
        done = [bool((kept := self.kept(each)) and kept.finished) for each in shelf_mates(self._table.course.script)]
        counts = own and (own.passed, self.joined and (own.mistakes, own.hints))
        return counts, offer and (offer[0].id, offer[1].step), done, self.trouble
