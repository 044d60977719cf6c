"""How much work one check of a lesson or a puzzle may take. It is counted, so every machine gives the same verdict."""

from math import inf
from typing import Final

# What each kind of work costs, roughly in proportion to its time.
POSITION: Final = 100
PART_MOVE: Final = 25
CONDITION_STEP: Final = 2


class Spent(Exception):
    """The budget has run out."""


class Budget:
    def __init__(self, positions: float = inf) -> None:
        self._left = positions * POSITION

    def spend(self, cost: int) -> None:
        self._left -= cost
        if self._left < 0:
            raise Spent


NO_BUDGET: Final = Budget()
