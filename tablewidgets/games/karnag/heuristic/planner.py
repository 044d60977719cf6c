"""The best ways through a seat's actions, one after the other, and where its idle druids should stand."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import islice, permutations
from math import inf
from operator import itemgetter
from typing import Final, TypeAlias

from ....core.moves import Move
from ..engine.moving import walk
from ..geometry import COUNCIL, Geometry
from ..scoring import alignment
from ..state import KarnagState, Task, swapped
from . import weights
from .gems import Spot
from .worth import Sight, Worth, best_control

Agenda: TypeAlias = tuple[Task, ...]


@dataclass(slots=True)
class Stand:
    """What the seat has, and where its druids are, after some actions. Many plans pass through one."""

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
    caught: tuple[str, ...] = ()
    walks: tuple[tuple[int, str], ...] = ()
    """Each druid that the first Move moves, and its post."""
    worth: tuple[float, float, float] | None = None
    """Of what is spare, of the gems and of the druids' places, once it is known."""
    ways: dict[tuple[Task, bool], list[Way]] | None = None
    """Those on from here that have been worked out."""

    def copy(self) -> Stand:
        return Stand(
            self.geometry, self.energy, self.gems, self.druids[:], self.busy[:], self.held.copy(), self.steps[:],
            self.caught, self.walks,
        )  # fmt: skip

    def away(self, druid: int, post: str) -> int:
        return self.geometry.steps[self.druids[druid]][post]

    def walk(self, druids: tuple[int, int], one: str, other: str) -> int:
        return self.away(druids[0], one) + self.away(druids[1], other)

    def reach(self) -> Mapping[str, Sequence[int]]:
        """The druids that are on each post or have the steps to get there."""
        steps = self.steps
        return _reach(self.geometry, tuple(self.druids), tuple([max([0, *steps[early:]]) for early in self.busy]))

    def bring(self, druid: int, post: str) -> bool:
        """Have the druid on the post by now, if some Move can pay for it."""
        place = self.druids[druid]
        if place != post:
            first, steps = max(self.busy[druid], self.held.get(post, 0)), self.away(druid, post)
            for move, left in enumerate(self.steps):
                if move >= first and left >= steps:
                    break
            else:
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


@lru_cache(256)
def _reach(geometry: Geometry, places: tuple[str, ...], steps: tuple[int, ...]) -> dict[str, list[int]]:
    reach: dict[str, list[int]] = {}
    for druid, place in enumerate(places):
        for post in _within(geometry, place, steps[druid]):
            reach.setdefault(post, []).append(druid)
    return reach


@lru_cache(1024)
def _within(geometry: Geometry, place: str, most: int) -> list[str]:
    return [post for post, steps in geometry.steps[place].items() if steps <= most]


@lru_cache(8)
def _from_the_council(geometry: Geometry) -> list[str]:
    """The posts, the nearest first."""
    return sorted(geometry.posts, key=geometry.steps[COUNCIL].__getitem__)


Way: TypeAlias = tuple[Move, Stand | None, tuple[float, ...]]
"""To take an action: its first move, the stand that it leads to if that is another, and the points that it brings."""
Plan: TypeAlias = tuple[float, float, Stand, Move | None]
"""Its value, the points in that, where it ends, and its first move."""
_VALUE: Final = itemgetter(0)


class Planner:
    """Keeps the best few plans after each action. Agendas that begin alike share that work."""

    def __init__(self, worth: Worth, width: int) -> None:
        self.worth, self._width = worth, width
        s, me = worth.s, worth.me
        self._s, self._moves, self._numbers = s, s.moves, s.numbers
        self._useful_steps = s.numbers.druids * s.geometry.middle
        """About enough to bring every druid from the council to any post."""
        self.sight = self._sight_now = Sight(s, worth)
        if s.card or s.hunter:
            self.sight = Sight(replace(s, card=None, hunter=None), worth)
        busy = [int(druid in s.moved) for druid in me.druids]
        start = Stand(s.geometry, me.energy, me.gems, list(me.druids), busy, dict.fromkeys(s.manned(), inf), [])
        self._plans: dict[Agenda, list[Plan]] = {(): [(self._value(0.0, start, hopeful=True), 0.0, start, None)]}

    def best(self, agenda: Agenda, hopeful: bool = False) -> Plan:
        """If `hopeful`, more cubes will come than the agenda shows."""
        plans = self._after(agenda)
        if hopeful or self.worth.rounds_left:
            return plans[0]
        return max(
            [(self._value(points, end, hopeful), points, end, move) for _, points, end, move in plans], key=_VALUE
        )

    def _value(self, points: float, stand: Stand, hopeful: bool) -> float:
        spare, gems, places = self._worth_of(stand, hopeful)
        return points + spare + gems + places

    def _worth_of(self, stand: Stand, hopeful: bool) -> tuple[float, float, float]:
        worth = self.worth
        spare = worth.energy * stand.energy + worth.step * min(sum(stand.steps), self._useful_steps)
        return spare, worth.gem_worth.of[stand.gems][hopeful], sum(map(worth.places.__getitem__, stand.druids))

    def _after(self, agenda: Agenda) -> list[Plan]:
        if known := self._plans.get(agenda):
            return known
        action, plans = (agenda[-1], len(agenda) == 1 and self._s.phase != "cubes"), list[Plan]()
        for _, so_far, stand, first in self._after(agenda[:-1]):
            ways = stand.ways = stand.ways or {}
            if action not in ways:
                ways[action] = self._ways(stand, *action)
            for move, reached, gains in ways[action]:
                end, points = reached or stand, so_far
                for gain in gains:
                    points += gain
                spare, gems, places = end.worth = end.worth or self._worth_of(end, hopeful=True)
                plans.append((points + spare + gems + places, points, end, first or move))
        plans.sort(key=_VALUE, reverse=True)
        self._plans[agenda] = plans = plans[: self._width]
        return plans

    def _ways(self, stand: Stand, task: Task, now: bool) -> list[Way]:
        """The ways to take an action, declining it included. It is `now` if it is the one being decided."""
        sight, passing = self._sight_now if now else self.sight, self._moves.passing
        declined: Way = (passing, None, ())
        match task.phase:
            case "move":
                (later := stand.copy()).steps.append(task.left)
                return [(passing, later, ())]
            case "learn":
                return [(passing, None, (task.left * self.worth.lesson,))]
            case "draw":
                return [(passing, None, (min(task.left, len(self._s.deck)) * self.worth.card,))]
            case "gem":
                return [*islice(self._gems(stand, sight), 2 * self._width), declined]
            case "capture":
                if now and self._s.hunter:
                    (later := stand.copy()).retire(stand.druids.index(self._s.hunter))
                    declined = (passing, later, ())
                return [*self._captures(stand, sight, task.left, now), declined]
            case "potion":
                return [*self._potions(stand), declined]
            case "shift":
                picked = self._s.picked if now else None
                return [*self._shifts(stand, [picked])] if picked else [*self._shifts(stand, stand.gems), declined]
            case "control":
                return [(passing, None, (self._control,))]
        return [declined]

    def _gems(self, stand: Stand, sight: Sight) -> Iterator[Way]:
        """The best cells first, each with either druid leaving."""
        reach, energy = stand.reach(), stand.energy
        # With no steps to take, mostly no rays cross at all.
        if not stand.steps and stand.geometry.crossings.keys().isdisjoint(permutations(reach, 2)):
            return
        for cell, one, other, cost in sight.best_spots[stand.gems]:
            if cost > energy or one not in reach or other not in reach:
                continue
            pairs = [(first, second) for first in reach[one] for second in reach[other] if first != second]
            if not pairs:
                continue
            first, second = pairs[0] if len(pairs) == 1 else min(pairs, key=lambda pair: stand.walk(pair, one, other))
            ready = stand.copy()
            if ready.bring(first, one) and ready.bring(second, other):
                ready.energy -= cost
                ready.gems += (cell,)
                for new, leaving, posts in ((ready.copy(), first, (one, other)), (ready, second, (other, one))):
                    new.retire(leaving)
                    yield self._moves.gem[posts], new, ()

    def _captures(self, stand: Stand, sight: Sight, most: int, now: bool) -> Iterator[Way]:
        reach = stand.reach()
        for post, line in sight.prey.items():
            if post not in reach:
                continue
            left = [prey for prey in line if prey.cell not in stand.caught] if stand.caught else line
            if not left or left[0].cost > stand.energy:
                continue
            near, new, gains = reach[post], stand.copy(), tuple[float, ...]()
            druid = near[0] if len(near) == 1 else min(near, key=lambda druid: stand.away(druid, post))
            if new.bring(druid, post):
                new.retire(druid)
                for cell, cost, worth in left[:most]:
                    if cost > new.energy:
                        break
                    new = new.copy() if gains else new
                    new.energy -= cost
                    new.caught += (cell,)
                    gains += (worth * (weights.CONTESTED if not now and cell in self.worth.contested else 1),)
                    yield self._moves.capture[post], new, gains

    def _potions(self, stand: Stand) -> Iterator[Way]:
        nearest = next((post for post in _from_the_council(stand.geometry) if post not in stand.held), None)
        for druid, place in enumerate(stand.druids):
            post, new = nearest if place == COUNCIL else place, stand.copy()
            if post and new.bring(druid, post):
                new.retire(druid)
                new.energy = min(self._numbers.most_energy, new.energy + self._s.options.potion_energy)
                yield self._moves.potion[post], new, (self._numbers.potion_knowledge * self.worth.lesson,)

    def _shifts(self, stand: Stand, gems: Sequence[str]) -> Iterator[Way]:
        ground = self._s.ground | dict.fromkeys(stand.gems, "gem")
        shifts = [(gem, cell) for gem in gems for cell in walk(self._s.components, ground, gem, "shift")]
        shifts.sort(key=lambda shift: -self.worth.gems(swapped(stand.gems, *shift), hopeful=True))
        for gem, cell in shifts[: self._width]:
            new = stand.copy()
            new.gems = swapped(stand.gems, gem, cell)
            yield self._moves.to[cell] if gem == self._s.picked else self._moves.shift[gem], new, ()

    @cached_property
    def _control(self) -> float:
        return max(0.0, best_control(self.worth, hunting=False)[0])


@dataclass(frozen=True)
class _Board:
    """A state, which counts as the same as another if a planner would see no difference."""

    facts: Hashable
    state: KarnagState = field(compare=False)


def planner_for(s: KarnagState, width: int) -> Planner:
    """Nothing else moves while cubes are placed, or a druid is picked, so one planner serves several decisions."""
    holdings = tuple([(p.energy, p.druids, p.gems, p.menhirs, p.captured, p.tracks) for p in s.players])
    turn = (s.seat, s.round, s.phase, s.card, s.hunter, s.moved, s.phase == "shift" and s.picked)
    facts = (s.components, s.options, turn, s.creatures, frozenset(s.ground.items()), len(s.deck), holdings)
    return _planner(_Board(facts, s), width)


@lru_cache(6)
def _planner(board: _Board, width: int) -> Planner:
    return Planner(Worth(board.state), width)


class Stances:
    """Judges the druids' places as they would be once a plan is carried out, to stand those that it leaves idle."""

    def __init__(self, planner: Planner, plan: Stand) -> None:
        self._worth = worth = planner.worth
        raised = alignment(worth.s.geometry, plan.gems, worth.s.options.ring_values).cells
        self._gems = tuple(gem for gem in plan.gems if gem not in raised)
        self._alone = dict(worth.places)
        self._spots: dict[tuple[str, ...], Spot] = {}
        if worth.rounds_left or worth.s.phase == "post":
            spots = [spot for spot in planner.sight.best_spots[self._gems] if spot.cell not in raised]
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
