"""The search's tree, and the arithmetic that turns guesses and visits into values."""

from collections.abc import Hashable, Sequence
from math import sqrt
from operator import add
from typing import Final, TypeAlias

from ..core.rules import Plan

Value: TypeAlias = Sequence[float]
"""Each seat's utility, then the searching seat's win chance and score."""
WIN: Final = -2
SCORE: Final = -1

SHARED_ERROR: Final = 0.7
"""How much of what visits reveal about one guess is taken to hold for its siblings' guesses too."""


class Branch:
    """One plan at a decision."""

    __slots__ = ("guess", "next", "plan", "shift", "total", "trust", "visits")

    def __init__(self, plan: Plan, guess: Value, trust: float) -> None:
        self.plan = plan
        self.guess = guess
        """The evaluation straight after the plan."""
        self.trust = trust
        """How many visits the guess counts for."""
        self.visits = 0
        self.total: Value = (0.0,) * len(guess)
        """The values of the decisions that follow, each times its visits."""
        self.next: dict[Hashable, InfoSet] = {}
        self.shift: float | None = None
        """Where in the bag its draws begin."""


class InfoSet:
    """An information set: all the redealt worlds with the same moves and draws so far, and the same plans now."""

    __slots__ = ("_arrivals", "_claimed", "_surprise", "branches", "seat", "visits")

    def __init__(self, seat: int, branches: Sequence[Branch]) -> None:
        self.seat = seat
        self.branches = list(branches)
        self.visits = self._arrivals = 0
        self._claimed = self._surprise = branches[0].total

    def record(self, branch: Branch, gain: Value) -> None:
        branch.visits += 1
        branch.total = tuple(map(add, branch.total, gain))
        self._surprise = [old + new - guess for old, new, guess in zip(self._surprise, gain, branch.guess, strict=True)]
        self.visits += 1

    def utilities(self) -> list[float]:
        """What each branch is worth to the seat that decides."""
        seat = self.seat
        drift = self._surprise[seat] * SHARED_ERROR / (self.visits or 1)
        return [(b.trust * (b.guess[seat] + drift) + b.total[seat]) / (b.trust + b.visits) for b in self.branches]

    def value(self, branch: Branch) -> Value:
        share, trust = SHARED_ERROR / (self.visits or 1), branch.trust
        parts = zip(branch.guess, self._surprise, branch.total, strict=True)
        return [(trust * (guess + share * off) + total) / (trust + branch.visits) for guess, off, total in parts]

    def best(self) -> Branch:
        utilities = self.utilities()
        return self.branches[utilities.index(max(utilities))]

    def most_promising(self, doubt: float) -> Branch:
        """The best branch once each is given the benefit of the doubt, which fades with its visits."""
        doubt *= self.visits**0.25
        hopes = [worth + doubt / sqrt(b.visits + 1) for worth, b in zip(self.utilities(), self.branches, strict=True)]
        return self.branches[hopes.index(max(hopes))]

    def restate(self) -> Value:
        """Count an arrival. Return what the branch above must add, to hold the best branch's value for each of them."""
        self._arrivals += 1
        best = self.value(self.best())
        before, self._claimed = self._claimed, [self._arrivals * part for part in best]
        return [new - old for new, old in zip(self._claimed, before, strict=True)]
