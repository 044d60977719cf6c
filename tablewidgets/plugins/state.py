"""A plug-in game's state, and the log that its author writes to."""

from __future__ import annotations

from typing import Self

from ..core.events import REVEALED
from ..core.rules import NOBODY, State
from ..text.errors import quote
from .author import as_sentence
from .contract import Tell
from .decks import Data, fresh


class PlainState(State):
    __slots__ = ("data", "draws", "mid_run", "plies")

    def __init__(self, data: Data) -> None:
        self.data, self.actor, self.mid_run, self.events = data, NOBODY, False, None
        self.plies = self.draws = 0
        """Moves so far and draws in a row. They only stop a game that would never end, so they are not compared."""

    def copy(self) -> Self:
        twin = type(self)(fresh(self.data))
        twin.actor, twin.mid_run, twin.plies, twin.draws = self.actor, self.mid_run, self.plies, self.draws
        return twin

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PlainState) and self.data == other.data


def teller(state: PlainState) -> Tell:
    def tell(rule: str, seat: int | None, words: str, secret: str | None = None, *, reveals: bool = False) -> None:
        if not isinstance(rule, str) or not isinstance(words, str) or not isinstance(secret, str | None):
            raise TypeError(f"tell takes a rule's id, a seat or None, and words, not {quote((rule, seat, words))}")
        if seat is not None and (type(seat) is not int or seat not in range(len(state.data["players"]))):
            raise ValueError(f"tell was given {quote(seat)}, which is no seat")
        state.tell(REVEALED if reveals else "told", rule, seat, words=as_sentence(words))
        if secret is not None and seat is not None:
            state.confide(seat, words=as_sentence(secret))

    return tell
