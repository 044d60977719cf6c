"""What gems, creatures, posts and knowledge are worth to the seat that must decide, in points."""

from functools import cached_property
from math import inf

from ..engine.creatures import losses_at, route
from ..engine.moving import walk
from ..geometry import ADJACENT, COUNCIL, HEADINGS, distance
from ..menhirs import alignment, linked_to, loop
from ..rays import capture_cost, obstacle
from ..state import Creature, KarnagState
from . import weights


class Worth:
    """For the seat `s.seat`, at one decision."""

    def __init__(self, s: KarnagState) -> None:
        self.s, self.me, self._numbers, self._geometry = s, s.players[s.seat], s.numbers, s.geometry
        self.rounds_left = s.options.rounds - s.round
        self.energy = weights.ENERGY if self.rounds_left else weights.THRIFT
        self.step = weights.STEP if self.rounds_left else weights.THRIFT
        self.card = self._numbers.card_points + (weights.CARD if self.rounds_left else 0.0)
        self._menhirs: dict[str, float] = {}
        self._gems: dict[tuple[tuple[str, ...], bool], float] = {}

    @cached_property
    def encircled(self) -> float:
        """The chance of that ending."""
        return 1.0 if loop(self.s) else weights.ENCIRCLED

    @cached_property
    def wants_loop(self) -> bool:
        """Whether the gate is open, and closing it would pay this seat as well as the average one."""
        options = self.s.options
        gains = [
            len(player.menhirs) * options.menhir_bonus - len(player.captured) * options.creature_bonus
            for player in self.s.players
        ]
        return self.encircled < 1 and gains[self.s.seat] * len(gains) >= sum(gains)

    def gems(self, cells: tuple[str, ...], hopeful: bool) -> float:
        """All of the seat's gems. If `hopeful`, there is still time for the best lone one to find a partner."""
        if (cells, hopeful) not in self._gems:
            rings = self.s.options.ring_values
            aligned = alignment(self._geometry, cells, rings) if len(cells) > 1 else None
            raised = aligned.cells if aligned else ()
            lone = [self._menhir(cell) + rings[self._geometry.ring[cell] - 2] for cell in cells if cell not in raised]
            worth = (aligned.points if aligned else 0) + sum(map(self._menhir, raised))
            worth += len(lone) * self._numbers.gem_points
            hope = weights.LONE_GEM * max(lone) if hopeful and lone else 0
            self._gems[cells, hopeful] = worth + hope
        return self._gems[cells, hopeful]

    def _menhir(self, cell: str) -> float:
        if cell not in self._menhirs:
            links = weights.LINK * self._linked(cell) if self.wants_loop else 0
            self._menhirs[cell] = self.encircled * self.s.options.menhir_bonus + links
        return self._menhirs[cell]

    def _linked(self, start: str) -> int:
        """The length of the links that a menhir here would add. One that only splits a link adds nothing."""
        ends = {way: linked_to(self.s.ground, start, way, self.s.options.max_link) for way in HEADINGS}
        lengths = {way: distance(start, end or start) for way, end in ends.items()}
        lines = ((lengths["N"], lengths["S"]), (lengths["E"], lengths["W"]))
        return sum(sum(line) for line in lines if not all(line) or sum(line) > self.s.options.max_link)

    def prey(self, creature: Creature) -> float:
        kind = self.s.components.creatures[creature.kind]
        bonus = (1 - self.encircled) * self.s.options.creature_bonus
        return kind.points + bonus + kind.cards * self.card + kind.knowledge * self.lesson

    @cached_property
    def contested(self) -> set[str | None]:
        """Where the rays of rivals end."""
        s = self.s
        return {obstacle(s, seat, post) for seat, p in enumerate(s.players) if seat != s.seat for post in p.posts()}

    def creature_at(self, creature: Creature) -> float:
        """What it brings if it stays uncaptured: warding after the last round, and before that an escape."""
        if not self.rounds_left:
            each, beside = self._numbers.warding_points, ADJACENT[creature.cell]
            points = [each * sum(cell in player.menhirs for cell in beside) for player in self.s.players]
        elif (end := route(self.s.components, self.s.ground, creature)[-1]) in self._geometry.lines:
            points = [-loss for loss in losses_at(self.s, end)]
        else:
            return 0.0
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
        catches = [0.0]
        for post, ray in rays.items():
            if cell in ray:
                nearer = distance(post, creature.cell) - distance(post, cell)
                if (cost := capture_cost(s, s.seat, post, creature.cell) - nearer) <= worth.me.energy:
                    catches.append(worth.prey(creature) - worth.energy * cost)
        return weights.CONTESTED * max(catches) + worth.creature_at(Creature(creature.kind, cell, creature.heading))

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
