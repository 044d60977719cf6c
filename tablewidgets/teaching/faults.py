"""An author's mistakes, each with its place."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..core.errors import PositionError, TableError
from ..core.text import sentence


class LessonError(TableError):
    """A lesson or a puzzle that cannot be played, with every fault in it."""

    def __init__(self, faults: Sequence[str]) -> None:
        super().__init__(list(faults))
        self.faults = list(faults)

    def __str__(self) -> str:
        return "\n- ".join(
            [f"This cannot be played. It has {len(self.faults)} fault{'s' * (len(self.faults) > 1)}:", *self.faults]
        )


class Faults:
    def __init__(self, source: str = "") -> None:
        self._lines = source.split("\n")
        self.found: list[str] = []

    def add(self, step: int | None, key: str, text: str) -> None:
        """`step` counts from 0, and None is the head of the lesson."""
        place = ", ".join(filter(None, ["" if step is None else f"Step {step + 1}", key]))
        if line := self._line(step, re.split(r"[.\[]", key)[0]):
            place += f" (line {line})"
        if (fault := f"{place}: {text}" if place else text) not in self.found:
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

    def _line(self, step: int | None, key: str) -> int | None:
        heads = [n for n, line in enumerate(self._lines) if re.match(r"\s*\[\[\s*steps?\s*\]\]", line, re.IGNORECASE)]
        if step is not None and step >= len(heads):
            return None
        bounds = [0, *heads, len(self._lines)]
        start, end = bounds[0 if step is None else step + 1 :][:2]
        begins = re.compile(rf"\s*(\[+\s*steps?\.)?{re.escape(key)}\s*[=.\]]", re.IGNORECASE)
        found = next((n for n in range(start, end) if key and begins.match(self._lines[n])), None)
        return found + 1 if found is not None else None if step is None else start + 1
