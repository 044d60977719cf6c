"""One moment of a plug-in game."""

from typing import Self

from ..core.rules import NOBODY, State
from .contract import Data, fresh


class PlainState(State):
    __slots__ = ("data", "draws", "mid_run", "plies", "worlds")

    def __init__(self, data: Data) -> None:
        self.data, self.actor, self.mid_run, self.events = data, NOBODY, False, None
        self.plies = self.draws = 0
        """Moves so far and draws in a row. They only stop a game that would never end, so they are not compared."""
        self.worlds: tuple[Data, ...] = ()
        """If anything is unknown: each state that it may be, with "?" for unknown cards. They are never changed.

        `data` is then what they have in common, and is not for the author's code.
        """

    def copy(self) -> Self:
        twin = type(self)(fresh(self.data))
        twin.actor, twin.mid_run, twin.plies, twin.draws = self.actor, self.mid_run, self.plies, self.draws
        twin.worlds = self.worlds
        return twin

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PlainState) and self.data == other.data and self.worlds == other.worlds
