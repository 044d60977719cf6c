"""A learner's progress in one lesson, and the file that holds it. `js/src/hosts/file/progress.ts` reads that too."""

from __future__ import annotations

import json
from typing import Any, Final, NamedTuple

from ...text.errors import TableError

FORMAT: Final = 1
ENDING: Final = ".progress"


class Progress(NamedTuple):
    """Steps are counted from 0 here, and from 1 in the file."""

    steps: int
    passed: frozenset[int]
    mistakes: int
    hints: int
    step: int
    moves: tuple[str, ...]
    """What has been played in that step."""
    opened_from: str
    """The name of the lesson that the table began with."""
    saved: float

    @property
    def finished(self) -> bool:
        return len(self.passed) == self.steps

    def fitted(self, steps: int) -> Progress:
        """When a release changes a lesson's length, only having finished it still means the same."""
        if steps == self.steps:
            return self
        return self._replace(steps=steps, passed=frozenset(range(steps) if self.finished else ()), step=0, moves=())

    def after(self, earlier: Progress | None) -> Progress:
        """This work added to what was done before."""
        if earlier is None:
            return self
        return self._replace(
            passed=self.passed | earlier.fitted(self.steps).passed,
            mistakes=self.mistakes + earlier.mistakes,
            hints=self.hints + earlier.hints,
        )


def write_progress(progress: Progress) -> str:
    from_one = {"passed": sorted(index + 1 for index in progress.passed), "step": progress.step + 1}
    return json.dumps({"format": FORMAT} | progress._asdict() | from_one) + "\n"


def read_progress(text: str) -> Progress:
    try:
        data = json.loads(text)
        _whole(data["format"], FORMAT, FORMAT)
        steps = _whole(data["steps"], 1)
        return Progress(
            steps=steps,
            passed=frozenset(_whole(step, 1, steps) - 1 for step in _typed(data["passed"], list)),
            mistakes=_whole(data["mistakes"], 0),
            hints=_whole(data["hints"], 0),
            step=_whole(data["step"], 1, steps) - 1,
            moves=tuple(_typed(move, str) for move in _typed(data["moves"], list)),
            opened_from=_typed(data["opened_from"], str),
            saved=_typed(data["saved"], int, float),
        )
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise TableError(f"This is not a lesson's progress in format {FORMAT}.") from error


def _typed(value: object, *kinds: type) -> Any:
    if type(value) not in kinds:
        raise TypeError(value)
    return value


def _whole(value: object, least: int, most: int = 10**9) -> int:
    number: int = _typed(value, int)
    if not least <= number <= most:
        raise ValueError(number)
    return number
