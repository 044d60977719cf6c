"""An author's mistakes, each with its place."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

from ..core.fields import MOST_FAULTS
from ..text.errors import PositionError, TableError
from ..text.messages import printable, sentence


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
