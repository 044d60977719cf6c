"""What a phase is made of."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from ....core.moves import Move
from ..state import KarnagState

Enter: TypeAlias = Callable[[KarnagState], int | None]
"""Return who must act, changing nothing; or do what needs nobody, set the next phase and return None."""


class Automatic(NamedTuple):
    enter: Enter


class Decision(NamedTuple):
    enter: Enter
    moves: Callable[[KarnagState], list[Move]]
    play: Callable[[KarnagState, Move], None]


class Draw(NamedTuple):
    enter: Enter
    pile: str
    bag: Callable[[KarnagState], Sequence[str]]
    resolve: Callable[[KarnagState, str], None]
