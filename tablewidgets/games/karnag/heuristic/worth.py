"""What creatures, posts and knowledge are worth to the seat that must decide, and what it could cast."""

from functools import cached_property, partial
from math import inf
from typing import Final, NamedTuple

from ....core.memo import Memo
from ..components import GEMCRAFT
from ..engine.creatures import losses_at, route
from ..engine.moving import walk
from ..geometry import ADJACENT, COUNCIL, distance
from ..rays import capture_cost, obstacle, piercing, stops_for
from ..state import Creature, KarnagState
from . import weights
from .gems import Spot, gem_worth, is_encircled, open_spots

_STONES: Final = ("menhir", "wall", "gate")


class Worth:
    """For the seat `s.seat`, at one decision."""

    def __init__(self, s: KarnagState) -> None:
        self.s, self.me, self._numbers, self._geometry = s, s.players[s.seat], s.numbers, s.geometry
        self.rounds_left = s.options.rounds - s.round
        self.energy = weights.ENERGY if self.rounds_left else weights.THRIFT
        self.step = weights.STEP if self.rounds_left else weights.THRIFT
        self.card = self._numbers.card_points + (weights.CARD if self.rounds_left else 0.0)
        stones = frozenset([item for item in s.ground.items() if item[1] in _STONES])
        self.encircled = 1.0 if is_encircled(s.geometry, s.options, stones) else weights.ENCIRCLED
        """The chance of that ending."""
        self.gem_worth = gem_worth(s.components, s.options, stones, self.encircled, self._wants_loop())

    def _wants_loop(self) -> bool:
        """Whether the gate is open, and closing it would pay this seat as well as the average one."""
        options = self.s.options
        gains = [
            len(player.menhirs) * options.menhir_bonus - len(player.captured) * options.creature_bonus
            for player in self.s.players
        ]
        return self.encircled < 1 and gains[self.s.seat] * len(gains) >= sum(gains)

    def gems(self, cells: tuple[str, ...], hopeful: bool) -> float:
        """All of the seat's gems. If `hopeful`, there is still time for the best lone one to find a partner."""
        return self.gem_worth.of[cells][hopeful]

    def prey(self, creature: Creature) -> float:
        kind = self.s.components.creatures[creature.kind]
        bonus = (1 - self.encircled) * self.s.options.creature_bonus
        return kind.points + bonus + kind.cards * self.card + kind.knowledge * self.lesson

    @cached_property
    def contested(self) -> set[str | None]:
        """Where the rays of rivals end."""
        s = self.s
        return {obstacle(s, seat, post) for seat, p in enumerate(s.players) if seat != s.seat for post in p.posts()}

    def creature_at(self, creature: Creature, cell: str) -> float:
        """What it brings if it stays uncaptured there: warding after the last round, and before that an escape."""
        if not self.rounds_left:
            return self._warding.get(cell, 0.0)
        if self._geometry.ring[cell] + self.s.components.creatures[creature.kind].steps < self._geometry.middle:
            return 0.0
        end = route(self.s.components, self.s.ground, Creature(creature.kind, cell, creature.heading))[-1]
        return self._balance([-loss for loss in losses_at(self.s, end)]) if end in self._geometry.lines else 0.0

    @cached_property
    def _warding(self) -> dict[str, float]:
        """For a creature on each cell beside a menhir."""
        points: dict[str, list[int]] = {}
        for seat, player in enumerate(self.s.players):
            for cell in (cell for menhir in player.menhirs for cell in ADJACENT[menhir]):
                points.setdefault(cell, [0] * len(self.s.players))[seat] += self._numbers.warding_points
        return {cell: self._balance(each) for cell, each in points.items()}

    def _balance(self, points: list[int]) -> float:
        mine = points.pop(self.s.seat)
        return mine - weights.RIVAL * sum(points) / len(points)

    @cached_property
    def places(self) -> dict[str, float]:
        """A druid that ends the round on each post, or in the council."""
        places = dict.fromkeys(self._geometry.lines, weights.ON_POST if self.rounds_left else 0.0)
        for creature in self.s.creatures if self.rounds_left else ():
            if (end := route(self.s.components, self.s.ground, creature)[-1]) in self._geometry.lines:
                for post, loss in self.s.components.losses_near[end].items():
                    places[post] -= loss
        return places | {COUNCIL: self._numbers.council_points}

    def level(self, track: int) -> float:
        """The next level of a track that is not full."""
        to_go = self._numbers.top_level - self.me.tracks[track] - 1
        use = weights.TRACK[track] * self.s.components.per_level[track] * self.rounds_left
        return use + self._numbers.top_level_points * weights.TOP_LEVEL**to_go

    @cached_property
    def lesson(self) -> float:
        """A knowledge step. The mean of the two best tracks, since the best may be full after one."""
        levels = [self.level(track) for track, level in enumerate(self.me.tracks) if level < self._numbers.top_level]
        return sum(sorted(levels)[-2:]) / 2


def best_control(worth: Worth, hunting: bool) -> tuple[float, str, str]:
    """The gain, the creature's cell and its destination. If `hunting`, a Capture of the bot's is still to come."""
    s = worth.s
    rays = {post: _ray(worth, post) for post in worth.me.posts()} if hunting else {}

    def value(creature: Creature, cell: str) -> float:
        catch = 0.0
        for post, ray in rays.items():
            if cell in ray:
                nearer = distance(post, creature.cell) - distance(post, cell)
                if (cost := capture_cost(s, s.seat, post, creature.cell) - nearer) <= worth.me.energy:
                    catch = max(catch, worth.prey(creature) - worth.energy * cost)
        return weights.CONTESTED * catch + worth.creature_at(creature, cell)

    best = (-inf, "", "")
    for creature in s.creatures:
        if s.picked in (None, creature.cell):
            before = value(creature, creature.cell)
            for cell in walk(s.components, s.ground, creature.cell, "control"):
                if (gain := value(creature, cell) - before) > best[0]:
                    best = (gain, creature.cell, cell)
    return best


def _ray(worth: Worth, post: str) -> tuple[str, ...]:
    stop, line = obstacle(worth.s, worth.s.seat, post), worth.s.geometry.lines[post]
    return line[: line.index(stop) + 1] if stop else line


class Prey(NamedTuple):
    cell: str
    cost: int
    worth: float


class Sight:
    """Posts that rivals hold are left out."""

    def __init__(self, s: KarnagState, worth: Worth) -> None:
        self._s, self._worth = s, worth
        rivals = set(s.manned()) - set(worth.me.druids)
        self._posts = tuple([post for post in s.geometry.posts if post not in rivals])

    @cached_property
    def best_spots(self) -> Memo[tuple[str, ...], list[Spot]]:
        """For the gems that the seat has, where the next could go, the best first."""
        s, pierce = self._s, piercing(self._s, self._s.seat)
        discount = s.bonus(self._worth.me, GEMCRAFT) + (pierce or 0)
        spots = open_spots(s.components, frozenset(s.ground.items()), self._posts, discount, pierce is not None)
        return Memo(partial(self._worth.gem_worth.ranked, spots))

    @cached_property
    def prey(self) -> dict[str, list[Prey]]:
        """The creatures that each post would see, one behind the other."""
        s, found = self._s, dict[str, list[Prey]]()
        creatures, stops = {each.cell: each for each in s.creatures}, stops_for(piercing(s, s.seat) is not None)
        for post in [s.hunter] if s.hunter else self._posts:
            for cell in s.geometry.lines[post]:
                if cell in creatures:
                    cost = capture_cost(s, s.seat, post, cell)
                    found.setdefault(post, []).append(Prey(cell, cost, self._worth.prey(creatures[cell])))
                elif s.ground.get(cell) in stops:
                    break
        return found
