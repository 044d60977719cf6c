"""One iteration of the search: down the tree, a little way beyond it, and back with a value."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Final

from ..core.rules import Plan
from .plans import rule_of_thumb
from .tree import WIN, Branch, InfoSet, Value
from .worlds import POINT, World, Worlds

DOUBT: Final = 0.7
"""In points: how far a guess may be out, compared with its siblings'."""
UNFITTED_DOUBT: Final = 0.25
"""The same for a game with no weights, whose guesses are single playouts, as a win chance."""
PLAYOUT: Final = 8
"""A playout is cut off once it has weighed this many plans."""
_DEEPEST: Final = 40
_MOST_BRANCHES: Final = 100_000
"""The tree stops growing here, below 100 MB."""
_GOLDEN: Final = (sqrt(5) - 1) / 2
"""Steps of this length spread a branch's draws evenly over the bag, however few they are."""


@dataclass
class Spread:
    """How the win chances at the ends of one root branch's playouts vary."""

    sum: float = 0.0
    squares: float = 0.0

    def add(self, win: float) -> None:
        self.sum += win
        self.squares += win * win

    def error(self, visits: int, usual: float) -> float:
        """One playout of the `usual` deviation is counted in, since a few that agree prove little."""
        scatter = max(0.0, self.squares - self.sum**2 / visits) if visits else 0.0
        return sqrt(scatter + usual**2) / (visits + 1)


class Descent:
    """It grows one tree, up to a limit."""

    def __init__(self, worlds: Worlds) -> None:
        self._worlds, self._rules, self._branches = worlds, worlds.rules, 0

    def visit(self, decision: InfoSet, branch: Branch, world: World, spread: Spread) -> None:
        playout = self._follow if self._worlds.network else self._sample
        decision.record(branch, playout(branch, world, spread))

    def _follow(self, branch: Branch, world: World, spread: Spread, depth: int = 0, playout: int = PLAYOUT) -> Value:
        """Play the branch's plan and go on, down the tree and then beyond it. Return what to add to its total."""
        drawn, plans = self._to_next_choice(branch, world)
        decision = branch.next.get((drawn, plans))
        if decision is None:
            if not plans or depth >= _DEEPEST or self._branches >= _MOST_BRANCHES:
                value = world.value(world.state)
                spread.add(value[WIN])
                return value
            decision = branch.next[drawn, plans] = self.open(world, plans)
            playout -= len(plans)
        onward = decision.most_promising(self.doubt(decision))
        if playout > 0:
            decision.record(onward, self._follow(onward, world, spread, depth + 1, playout))
        else:
            spread.add(onward.guess[WIN])
        return decision.restate()

    def _sample(self, branch: Branch, world: World, spread: Spread, depth: int = 0) -> Value:
        """`_follow` for a game with no weights. The best of many playouts is mostly luck, so their mean goes up."""
        drawn, plans = self._to_next_choice(branch, world)
        if decision := branch.next.get((drawn, plans)):
            onward = decision.most_promising(UNFITTED_DOUBT)
            decision.record(onward, value := self._sample(onward, world, spread, depth + 1))
            return value
        seat, usual = world.state.actor, plans and rule_of_thumb(self._rules, world.state)
        value = world.value(world.state)
        spread.add(value[WIN])
        if plans and depth < _DEEPEST and self._branches < _MOST_BRANCHES:
            # The heuristic's choice goes first, or a move would be judged by how it fares against random answers.
            worse = [part - UNFITTED_DOUBT * (index == seat) for index, part in enumerate(value)]
            branches = [Branch(plan, value if plan[0] == usual else worse, 1.0) for plan in plans]
            branch.next[drawn, plans] = InfoSet(seat, branches)
            self._branches += len(plans)
        return value

    def _to_next_choice(self, branch: Branch, world: World) -> tuple[tuple[str, ...], tuple[Plan, ...]]:
        def spread_evenly(luck: float) -> float:
            if branch.shift is None:
                branch.shift = luck
            return (branch.shift + branch.visits * _GOLDEN) % 1

        return world.advance(branch.plan, spread_evenly)

    def open(self, world: World, plans: Sequence[Plan]) -> InfoSet:
        self._branches += len(plans)
        return InfoSet(world.state.actor, [world.branch(plan) for plan in plans])

    def doubt(self, decision: InfoSet) -> float:
        """DOUBT as a utility. A point counts for most in a close game."""
        if not self._worlds.network:
            return UNFITTED_DOUBT
        chance = decision.branches[0].guess[decision.seat]
        return DOUBT * (self._worlds.sharpness * max(0.06, chance * (1 - chance)) + POINT)
