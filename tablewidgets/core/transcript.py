"""What a match has beside its moves when it is the score sheet of a game on a real table."""

from typing import Literal, NamedTuple, TypeAlias

Correction: TypeAlias = Literal["change", "insert"] | int
"""What is entered next replaces an entry, goes in before it, or replaces its draw with this index."""


class Entry(NamedTuple):
    """One thing that happened: the deal, a seat's whole run with its draws, or a naming of face-down pieces."""

    seat: int | None
    steps: tuple[str, ...]
    """None for the deal. A naming has one, and no seat."""
    draws: tuple[str, ...] = ()
    comment: str = ""

    @property
    def is_deal(self) -> bool:
        return not self.steps


class Transcript(NamedTuple):
    me: int
    """The seat from which the game is seen."""
    waiting: tuple[Entry, ...] = ()
    """The entries after the main line's. The first lacks a draw, no longer fits, or is being corrected."""
    correcting: Correction | None = None

    @property
    def lacks_its_deal(self) -> bool:
        return bool(self.waiting) and self.waiting[0].is_deal
