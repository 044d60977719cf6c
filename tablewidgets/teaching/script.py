"""A lesson or a puzzle as its author wrote it, once read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from ..core.moves import Move
from ..core.rules import GameType
from ..text.languages import translated
from ..text.spelling import fold
from .conditions import Condition

FORMAT: Final = 2
"""It goes up with the positions' format, since a position that states none has its lesson's."""
LESSON: Final = "lesson"
PUZZLE: Final = "puzzle"


def begins(move: Move, start: str) -> bool:
    return f"{fold(move)} ".startswith(f"{fold(start)} ")


class Remark(NamedTuple):
    """An answer to a move, or a tip. It applies when all that is given of `move` and `when` does."""

    say: str
    move: str | None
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

    @property
    def asks(self) -> bool:
        """Whether there is something to do, and not only something to read."""
        return bool(self.solution or self.guided)

    def passages(self) -> Iterator[tuple[str, str]]:
        """Each text, with its key."""
        yield from (("say", self.say), ("task", self.task), ("hint", self.hint))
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
