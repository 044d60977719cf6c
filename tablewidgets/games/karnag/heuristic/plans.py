"""Plans for the bot's own actions in the rest of the round, as if rivals stood still.

A Move is not searched. It only banks its steps, and a later action draws on them to bring druids to the posts it needs.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, permutations
from math import inf
from typing import TypeAlias

from ....core.moves import Move
from ..engine.moving import walk
from ..geometry import COUNCIL, Geometry
from ..menhirs import alignment
from ..state import Task, swapped
from . import weights
from .sight import Sight, Spot
from .worth import Worth, best_control

Agenda: TypeAlias = tuple[Task, ...]


@dataclass(slots=True)
class Plan:
    geometry: Geometry
    energy: int
    gems: tuple[str, ...]
    druids: list[str]
    busy: list[int]
    """For each druid, how many of the Moves come too early to move it."""
    held: dict[str, float]
    """For each post, how many of the Moves come too early to find it vacant."""
    steps: list[int]
    """What is left of each Move so far."""
    points: float = 0.0
    caught: tuple[str, ...] = ()
    walks: tuple[tuple[int, str], ...] = ()
    """Each druid that the first Move moves, and its post."""
    moves: tuple[Move, ...] = ()
    """The move that begins each action."""

    def copy(self) -> Plan:
        return Plan(
            self.geometry, self.energy, self.gems, self.druids[:], self.busy[:], self.held.copy(), self.steps[:],
            self.points, self.caught, self.walks, self.moves,
        )  # fmt: skip

    def away(self, druid: int, post: str) -> int:
        return self.geometry.steps[self.druids[druid]][post]

    def reach(self) -> dict[str, list[int]]:
        """The druids that are on each post or have the steps to get there."""
        reach: dict[str, list[int]] = {}
        for druid, place in enumerate(self.druids):
            most = max(self.steps[self.busy[druid] :], default=0)
            for post, steps in self.geometry.steps[place].items():
                if steps <= most:
                    reach.setdefault(post, []).append(druid)
        return reach

    def bring(self, druid: int, post: str) -> bool:
        """Have the druid on the post by now, if some Move can pay for it."""
        place = self.druids[druid]
        if place != post:
            first, steps = max(self.busy[druid], self.held.get(post, 0)), self.away(druid, post)
            move = next((move for move, left in enumerate(self.steps) if move >= first and left >= steps), None)
            if move is None:
                return False
            self.steps[move] -= steps
            self.druids[druid], self.held[place], self.held[post] = post, move + 1, inf
            if move == 0:
                self.walks += ((druid, post),)
        self.busy[druid] = len(self.steps)
        return True

    def retire(self, druid: int) -> None:
        self.held[self.druids[druid]] = len(self.steps)
        self.druids[druid] = COUNCIL


class Planner:
    """Keeps the best few plans after each action. Agendas that begin alike share that work."""

    def __init__(self, worth: Worth, width: int) -> None:
        self.worth, self._width = worth, width
        s, me = worth.s, worth.me
        self._s, self._moves, self._numbers = s, s.moves, s.numbers
        self._useful_steps = s.numbers.druids * s.geometry.middle
        """About enough to bring every druid from the council to any post."""
        self.sight = Sight(replace(s, card=None, hunter=None), worth)
        self._sight_now = Sight(s, worth) if s.card or s.hunter else self.sight
        busy = [int(druid in s.moved) for druid in me.druids]
        start = Plan(s.geometry, me.energy, me.gems, list(me.druids), busy, dict.fromkeys(s.manned(), inf), [])
        self._plans: dict[Agenda, list[Plan]] = {(): [start]}

    def best(self, agenda: Agenda, hopeful: bool = False) -> tuple[float, Plan]:
        """If `hopeful`, more cubes will come than the agenda shows."""
        hopeful = hopeful or self.worth.rounds_left > 0
        return max(((self._value(plan, hopeful), plan) for plan in self._after(agenda)), key=lambda pair: pair[0])

    def _value(self, plan: Plan, hopeful: bool = True) -> float:
        worth = self.worth
        spare = worth.energy * plan.energy + worth.step * min(sum(plan.steps), self._useful_steps)
        return plan.points + spare + worth.gems(plan.gems, hopeful) + sum(map(worth.places.__getitem__, plan.druids))

    def _after(self, agenda: Agenda) -> list[Plan]:
        if agenda not in self._plans:
            now = len(agenda) == 1 and self._s.phase != "cubes"
            plans = [new for plan in self._after(agenda[:-1]) for new in self._ways(plan, agenda[-1], now)]
            self._plans[agenda] = sorted(plans, key=self._value, reverse=True)[: self._width]
        return self._plans[agenda]

    def _ways(self, plan: Plan, task: Task, now: bool) -> Iterator[Plan]:
        """The ways to take an action, declining it included. It is `now` if it is the one being decided."""
        sight, plain = self._sight_now if now else self.sight, plan.copy()
        plain.moves += (self._moves.passing,)
        match task.phase:
            case "move":
                plain.steps.append(task.left)
            case "learn":
                plain.points += task.left * self.worth.lesson
            case "draw":
                plain.points += min(task.left, len(self._s.deck)) * self.worth.card
            case "gem":
                yield from islice(self._gems(plan, sight), 2 * self._width)
            case "capture":
                yield from self._captures(plan, sight, task.left, now)
                if now and self._s.hunter:
                    plain.retire(plain.druids.index(self._s.hunter))
            case "potion":
                yield from self._potions(plan)
            case "shift":
                picked = self._s.picked if now else None
                yield from self._shifts(plan, [picked] if picked else plan.gems)
                if picked:
                    return
            case "control":
                plain.points += self._control
        yield plain

    def _gems(self, plan: Plan, sight: Sight) -> Iterator[Plan]:
        """The best cells first, each with either druid leaving."""
        reach = plan.reach()
        for cell, one, other, cost in sight.best_spots(plan.gems) if reach else ():
            if cost > plan.energy or one not in reach or other not in reach:
                continue
            pairs = [(first, second) for first in reach[one] for second in reach[other] if first != second]
            if not pairs:
                continue
            first, second = min(pairs, key=lambda pair: plan.away(pair[0], one) + plan.away(pair[1], other))
            ready = plan.copy()
            if ready.bring(first, one) and ready.bring(second, other):
                ready.energy -= cost
                ready.gems += (cell,)
                for leaving, move in ((first, self._moves.gem[one, other]), (second, self._moves.gem[other, one])):
                    new = ready.copy()
                    new.retire(leaving)
                    new.moves += (move,)
                    yield new

    def _captures(self, plan: Plan, sight: Sight, most: int, now: bool) -> Iterator[Plan]:
        reach = plan.reach()
        for post, line in sight.prey.items():
            left = [prey for prey in line if prey.cell not in plan.caught][:most]
            if post not in reach or not left or left[0].cost > plan.energy:
                continue
            druid, new = min(reach[post], key=lambda druid: plan.away(druid, post)), plan.copy()
            if new.bring(druid, post):
                new.retire(druid)
                new.moves += (self._moves.capture[post],)
                for cell, cost, worth in left:
                    if cost > new.energy:
                        break
                    new = new.copy()
                    new.energy -= cost
                    new.caught += (cell,)
                    new.points += worth * (weights.CONTESTED if not now and cell in self.worth.contested else 1)
                    yield new

    def _potions(self, plan: Plan) -> Iterator[Plan]:
        vacant = [post for post in plan.geometry.posts if post not in plan.held]
        nearest = min(vacant, key=plan.geometry.steps[COUNCIL].__getitem__, default=None)
        for druid, place in enumerate(plan.druids):
            post, new = nearest if place == COUNCIL else place, plan.copy()
            if post and new.bring(druid, post):
                new.retire(druid)
                new.energy = min(self._numbers.most_energy, new.energy + self._s.options.potion_energy)
                new.points += self._numbers.potion_knowledge * self.worth.lesson
                new.moves += (self._moves.potion[post],)
                yield new

    def _shifts(self, plan: Plan, gems: Sequence[str]) -> Iterator[Plan]:
        ground = self._s.ground | dict.fromkeys(plan.gems, "gem")
        shifts = [(gem, cell) for gem in gems for cell in walk(self._s.components, ground, gem, "shift")]
        shifts.sort(key=lambda shift: -self.worth.gems(swapped(plan.gems, *shift), hopeful=True))
        for gem, cell in shifts[: self._width]:
            new = plan.copy()
            new.gems = swapped(plan.gems, gem, cell)
            new.moves += (self._moves.to[cell] if gem == self._s.picked else self._moves.shift[gem],)
            yield new

    @cached_property
    def _control(self) -> float:
        return max(0.0, best_control(self.worth, hunting=False)[0])


class Stances:
    """Judges the druids' places as they would be once a plan is carried out, to stand those that it leaves idle."""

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
