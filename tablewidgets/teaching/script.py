"""A lesson or a puzzle as its author wrote it, once read, and the author's mistakes, each with its place."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final, NamedTuple

from ..core.fields import MOST_FAULTS
from ..core.moves import Move
from ..core.rules import GameType
from ..text.errors import PositionError, TableError
from ..text.languages import translated
from ..text.messages import printable, sentence
from ..text.spelling import fold
from .conditions import Condition
from .questions import Question

FORMAT: Final = 4
"""For a variant. It goes up with the positions' format, since a position that states none has its lesson's."""
FORMAT_WITH_QUESTIONS: Final = 3
FORMAT_WITHOUT_QUESTIONS: Final = 2
"""Each is written where it will do, so that earlier releases read the file."""
LESSON: Final = "lesson"
PUZZLE: Final = "puzzle"


def begins(move: Move, start: str) -> bool:
    return f"{fold(move)} ".startswith(f"{fold(start)} ")


class Remark(NamedTuple):
    """An answer to a move, or a tip. It applies when all that is given of `move` and `when` does."""

    say: str
    move: str | None
    """In a question, the wrong answer."""
    when: Condition | None


@dataclass(frozen=True)
class Step:
    position: Mapping[str, Any] | None
    options: Mapping[str, object]
    """For a step that starts from the set-up, what a position's own options are for the others."""
    before: tuple[Move, ...]
    draws: tuple[str, ...]
    say: str
    task: str
    marks: tuple[str, ...]
    rule: str | None
    goal: Condition | None
    until: Condition | None
    limit: int | None
    solution: tuple[Move, ...]
    also: tuple[tuple[Move, ...], ...]
    replies: tuple[Move, ...]
    otherwise: tuple[Move, ...]
    hint: str
    wrong: tuple[Remark, ...]
    done: tuple[Remark, ...]
    guided: bool
    tips: tuple[Remark, ...]
    question: Question | None

    @property
    def plays(self) -> bool:
        return bool(self.solution or self.guided)

    @property
    def asks(self) -> bool:
        """Whether there is something to do, and not only something to read."""
        return self.plays or self.question is not None

    def passages(self) -> Iterator[tuple[str, str]]:
        """Each text, with its key."""
        yield from (("say", self.say), ("task", self.task), ("hint", self.hint))
        yield from (("choices", choice) for choice in (self.question.choices if self.question else ()))
        yield from (("done", remark.say) for remark in self.done)
        yield from (("wrong", remark.say) for remark in self.wrong)
        yield from (("tips", remark.say) for remark in self.tips)


@dataclass(frozen=True)
class Script:
    format: int
    game_type: GameType
    kind: str
    id: str
    title: str
    summary: str
    grade: int | None
    options: Mapping[str, object]
    players: int | None
    seat: int
    seed: int
    steps: tuple[Step, ...]
    data: Mapping[str, Any]
    """As it was given, for saving."""
    source: str
    """The file's text, to find the line of a fault."""
    ours: bool
    """Whether it ships with its game, and so has translations."""

    def words(self, text: str, lang: str) -> str:
        return translated(text, self.game_type.display.package if self.ours else None, lang, "lessons")


class LessonError(TableError):
    """A lesson or a puzzle that cannot be played, with every fault in it."""

    def __init__(self, faults: Sequence[str]) -> None:
        self.faults = list(map(printable, faults))
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n- ".join(
            [f"This cannot be played. It has {len(self.faults)} fault{'s' * (len(self.faults) > 1)}:", *self.faults]
        )


class Faults:
    """It raises a LessonError once it has too many, since each further one costs a search for the nearest name."""

    def __init__(self, source: str = "") -> None:
        self._source, self._count = source, 0
        self.found: list[str] = []

    def add(self, step: int | None, key: str, text: str) -> None:
        """`step` counts from 0, and None is the head of the lesson."""
        self._count += 1
        if self._count > MOST_FAULTS:
            raise LessonError([*self.found, "The check stops here, and there may be more."])
        place = ", ".join(filter(None, ["" if step is None else f"Step {step + 1}", key]))
        if line := self._line(step, re.split(r"[.\[]", key)[0]):
            place += f" (line {line})"
        if (fault := printable(f"{place}: {text}" if place else text)) not in self.found:
            self.found.append(fault)

    @contextmanager
    def at(self, step: int | None, key: str) -> Iterator[None]:
        """Note any error raised inside, and go on after the block."""
        try:
            yield
        except PositionError as error:
            for fault in error._faults:
                self.add(step, key, sentence(fault))
        except TableError as error:
            self.add(step, key, str(error))

    @cached_property
    def _heads(self) -> list[int]:
        """Where each step begins."""
        return [head.start() for head in re.finditer(r"(?m)^[ \t]*\[\[[ \t]*steps?[ \t]*\]\]", self._source)]

    def _line(self, step: int | None, key: str) -> int | None:
        if step is not None and step >= len(self._heads):
            return None
        bounds = [0, *self._heads, len(self._source)]
        start, end = bounds[0 if step is None else step + 1 :][:2]
        begins = re.compile(rf"(?im)^[ \t]*(\[+[ \t]*steps?\.)?{re.escape(key)}[ \t]*[=.\]]")
        if found := key and begins.search(self._source, start, end):
            start = found.start()
        elif step is None:
            return None
        return self._source.count("\n", 0, start) + 1
