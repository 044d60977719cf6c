"""A learner of a class: what is kept of them, and their table, which never has a solution."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from time import monotonic
from typing import Any, NamedTuple, Protocol

from ..presenter import LessonPresenter
from ..presenter.controls import left_out
from ..presenter.keeping.progress import Progress
from ..presenter.lesson_state import ProgressTracker
from ..presenter.protocol.views import Control, View
from ..teaching.course import Course
from ..teaching.journal import Entry, Result, results
from ..teaching.script import Script
from ..teaching.syllabus import Assigned
from ..text.errors import TableError
from ..text.messages import Text, msg
from .guests import Guest


class Place(NamedTuple):
    """It is replaced whole, and only once it is on disk."""

    lesson: str
    """The key of the one that is open."""
    steps: dict[str, tuple[int, Sequence[str]]]
    """For each lesson, the step that is open and its moves."""
    game: str | None = None
    seat: int = 0
    playing: bool = False
    """Whether their page shows that game."""

    def step_in(self, lesson: str) -> tuple[int, Sequence[str]]:
        return self.steps.get(lesson, (0, []))

    def moved(self, lesson: str, step: int, moves: Sequence[str]) -> Place:
        return self._replace(lesson=lesson, steps={**self.steps, lesson: (step, list(moves))})

    @classmethod
    def read(cls, data: dict[str, Any]) -> Place:
        return cls(**data)._replace(steps={key: (step, moves) for key, (step, moves) in data["steps"].items()})


@dataclass(eq=False)
class Learner:
    name: str
    secret: str | None
    """The digest of what their browser holds. With none, whoever next types the name gets it."""
    place: Place
    journals: dict[str, list[Entry]] = field(default_factory=dict)
    guests: set[Guest] = field(default_factory=set)
    knocking: bool = False
    since: float = field(default_factory=monotonic)
    """When they came to the step that is open."""

    def results(self, lesson: Assigned) -> list[Result]:
        return results(list(self.journals.get(lesson.key, ())), len(lesson.stages))


class School(Protocol):
    """What a learner's table needs of its class."""

    lessons: Sequence[Assigned]

    def note(
        self, learner: Learner, lesson: Assigned, place: tuple[int, Sequence[str]], work: Sequence[Entry]
    ) -> None: ...
    def given_away(self, lesson: Assigned) -> Sequence[int]: ...
    def has_a_game(self, learner: Learner) -> bool: ...
    def send(self, learner: Learner, *, playing: bool) -> None: ...


class LearnerTable(LessonPresenter):
    tracker: _Tracker

    def __init__(self, school: School, learner: Learner, lang: str, on_change: Callable[[], None]) -> None:
        self.school, self.learner, self._lessons = school, learner, list(school.lessons)
        self.lesson = next((each for each in self._lessons if each.key == learner.place.lesson), self._lessons[0])
        super().__init__(self.lesson.script, self.lesson.stages, lang, on_change, role="learner")
        self.tracker = _Tracker(self)
        self.open(self.lesson.script)

    @property
    def controls(self) -> frozenset[Control]:
        return super().controls - {"moves"}

    @property
    def mates(self) -> Sequence[Script]:
        return [each.script for each in self._lessons]

    @property
    def following(self) -> Script | None:
        return next((later.script for each, later in pairwise(self._lessons) if each is self.lesson), None)

    @property
    def most_help(self) -> int:
        return 1 if self.course.step.hint else 0

    @property
    def elsewhere(self) -> Text | None:
        return msg("Back to your game") if self.school.has_a_game(self.learner) else None

    def switch(self) -> None:
        if not self.school.has_a_game(self.learner):
            raise left_out()
        self.school.send(self.learner, playing=True)

    def assigned(self, script: Script) -> Assigned:
        return next(each for each in self._lessons if each.script is script)

    def open(self, script: Script) -> None:
        self.lesson = self.assigned(script)
        course = Course(script, self.lesson.stages)
        course.go_to(*self.learner.place.step_in(self.lesson.key))
        course.collect()  # those tries are noted already
        self.take(course)

    def open_step(self, index: int) -> None:
        if unsolved := self._unsolved_before()[index]:
            raise TableError(msg("Pass step {n} first. This one goes on from its solution.", n=unsolved[0] + 1))
        super().open_step(index)

    def _unsolved_before(self) -> list[list[int]]:
        """For each step, those whose solutions its board would give away."""
        known = {*self.course.passed, *self.tracker.kept().passed, *self.school.given_away(self.lesson)}
        steps = range(len(self.lesson.stages))
        return [[each for each in self.lesson.solutions_shown_by(step) if each not in known] for step in steps]

    def _view(self) -> View:
        view, waiting = super()._view(), [*map(bool, self._unsolved_before())]
        view["lesson"] |= {"handout": None, "home": None, "learner": self.learner.name, "waiting": waiting}
        return view


class _Tracker(ProgressTracker):
    """The class keeps the progress, and has it on disk before the page hears of it."""

    _table: LearnerTable

    def __init__(self, table: LearnerTable) -> None:
        super().__init__(table)
        self._unsaved: dict[str, list[Entry]] = {}
        self._failed = False

    @property
    def trouble(self) -> Text | None:
        return msg("The host cannot save your work just now. Each move tries again.") if self._failed else None

    def kept(self, script: Script | None = None) -> Progress:
        lesson = self._table.assigned(script or self._table.course.script)
        passed = frozenset(step for step, each in enumerate(self._table.learner.results(lesson)) if each.passed)
        return Progress(len(lesson.stages), passed, 0, 0, 0, (), "", 0)

    def offer(self) -> None:
        return None

    def notice_view(self) -> None:
        """Nothing else changes a learner's ticks."""

    def notice_change(self) -> None:
        table, course = self._table, self._table.course
        work = self._unsaved.setdefault(table.lesson.key, [])
        work += [*[Entry(course.index, "read", right=True)] * (course.state == "read"), *course.collect()]
        try:
            table.school.note(table.learner, table.lesson, course.place, work)
        except TableError:
            self._failed = True
        else:
            self._failed = False
            work.clear()
