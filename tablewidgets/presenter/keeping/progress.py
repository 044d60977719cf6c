"""A learner's progress in one lesson, and the file that holds it. `js/src/hosts/file/progress.ts` reads that too."""

from __future__ import annotations

import json
from typing import Final, NamedTuple, TypedDict

from ...text.errors import TableError, whole_number
from ..payloads import check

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


class _Stored(TypedDict):
    moves: list[str]
    passed: list[int]
    opened_from: str
    saved: float


def read_progress(text: str) -> Progress:
    try:
        check(data := json.loads(text), _Stored, "the file")
        whole_number(data["format"], "format", FORMAT, FORMAT)
        steps = whole_number(data["steps"], "steps", 1, 10**9)
        step, *passed = (whole_number(each, "A step", 1, steps) - 1 for each in (data["step"], *data["passed"]))
        mistakes, hints = (whole_number(data[key], key, 0, 10**9) for key in ("mistakes", "hints"))
    except (ValueError, KeyError, RecursionError) as error:
        raise TableError(f"This is not a lesson's progress in format {FORMAT}.") from error
    moves = tuple(data["moves"])
    return Progress(steps, frozenset(passed), mistakes, hints, step, moves, data["opened_from"], data["saved"])
