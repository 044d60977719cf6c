"""The lessons and puzzles that a class is set."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..text.errors import TableError, quote
from .journal import lesson_key
from .script import Script
from .shelf import full_id
from .staging import Stage


class Assigned(NamedTuple):
    script: Script
    stages: Sequence[Stage]
    key: str
    label: str
    """What the results call it: its id, or where two have the same, with its game and kind."""

    def solutions_shown_by(self, index: int) -> list[int]:
        """The earlier steps whose solutions lead to this one's board."""
        steps = self.script.steps
        start = max(each for each in range(index + 1) if each == 0 or steps[each].position is not None)
        return [each for each in range(start, index) if steps[each].solution]


def assign(lessons: Sequence[tuple[Script, Sequence[Stage]]]) -> list[Assigned]:
    ids = Counter(script.id for script, _ in lessons)
    for twice, count in Counter(full_id(script) for script, _ in lessons).items():
        if count > 1:
            raise TableError(f"Two of the lessons are {quote(twice)}. Give each an id or a title of its own.")
    return [
        Assigned(script, stages, lesson_key(script, stages), script.id if ids[script.id] == 1 else full_id(script))
        for script, stages in lessons
    ]
