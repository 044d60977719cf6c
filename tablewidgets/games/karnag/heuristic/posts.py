"""Where to stand a druid that this round's actions do not need."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations

from ..menhirs import alignment
from . import weights
from .plans import Plan, Planner
from .sight import Spot


class Stances:
    """Judges the druids' places as they would be once a plan is carried out."""

    def __init__(self, planner: Planner, plan: Plan) -> None:
        self._worth = worth = planner.worth
        raised = alignment(worth.s.geometry, plan.gems, worth.s.options.ring_values).cells
        self._gems = tuple(gem for gem in plan.gems if gem not in raised)
        self._alone = dict(worth.places)
        self._spots: dict[tuple[str, ...], Spot] = {}
        if worth.rounds_left or worth.s.phase == "post":
            spots = [spot for spot in planner.sight.best_spots(self._gems) if spot.cell not in raised]
            self._spots = {(spot.one, spot.other): spot for spot in spots}
            best = {post: spot.cell for spot in reversed(spots) for post in (spot.one, spot.other)}
            for post, cell in best.items():
                self._alone[post] += weights.PROSPECT * worth.gems((cell,), hopeful=True)
            for post, line in planner.sight.prey.items():
                if line[0].cell not in plan.caught:
                    self._alone[post] += weights.PROSPECT * line[0].worth

    def value(self, druids: Sequence[str]) -> float:
        spots = [self._spots[pair] for pair in permutations(druids, 2) if pair in self._spots]
        costs = {spot.cell: spot.cost for spot in spots[: self._worth.s.numbers.gems - len(self._gems)]}
        ready = self._worth.gems((*self._gems, *costs), hopeful=True) - weights.ENERGY * sum(costs.values())
        return weights.READY * ready + sum(self._alone[druid] for druid in druids)
