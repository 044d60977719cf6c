"""The board as rays and loops see it (K27), worked out once for all the states of a search that have the same one."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Final, NamedTuple

from ..components import Components
from ..engine.creatures import route
from ..geometry import ADJACENT, NEXT, XY, Geometry
from ..scoring import Alignment, alignment, is_odd, links, rectangles
from ..state import Creature, Options

BIT: Final = {cell: 1 << index for index, cell in enumerate(XY)}
GEM_BIT: Final = {cell: bit << len(XY) for cell, bit in BIT.items()}
"""A gem takes its cell but lets rays by, so it has a bit of its own."""

ENERGY: Final = 0.45
"""In points. Like the other worths here it only ranks plans; the weights judge them."""
_ENCIRCLED: Final = 0.6
_PARTNER: Final = 0.7
"""The chance that a lone gem finds one."""
FAR: Final = 4
_INDEX: Final = {cell: index for index, cell in enumerate(XY)}
_HALF: Final = len(XY)


class Crossing(NamedTuple):
    """Two posts whose rays cross on a cell for a gem."""

    one: str
    other: str
    cell: str
    length: int
    needs: int
    """The bits that must be clear of creatures, rivals' druids and gems."""


class Quarry(NamedTuple):
    cell: str
    effort: int
    """Its cost before any discount."""
    kind: str


def bits(cells: Iterable[str], of: dict[str, int] = BIT) -> int:
    return sum([of.get(cell, 0) for cell in cells])


class Field:
    """Terrain and menhirs, which stay put for a round."""

    def __init__(self, c: Components, fixed: Iterable[tuple[str, str]], options: Options, piercing: bool) -> None:
        self.components, self.geometry, self.numbers = c, c.geometry, c.numbers
        self.ground, self.options = dict(fixed), options
        stops = ("gate",) if piercing else ("gate", "wall", "menhir")
        self.rays: dict[str, tuple[str, ...]] = {}
        for post, line in c.geometry.lines.items():
            ends = [length for length, cell in enumerate(line) if self.ground.get(cell) in stops]
            self.rays[post] = line[: ends[0]] if ends else line
        self._worths: dict[tuple[str, ...], float] = {(): 0.0}
        self._ranked: dict[tuple[str, ...], list[tuple[float, Crossing]]] = {}

    @cached_property
    def watchers(self) -> dict[str, list[tuple[str, int, int]]]:
        """For each cell, the posts whose rays reach it, each with the length and the bits from the post to there."""
        found: dict[str, list[tuple[str, int, int]]] = {}
        for post in self.geometry.posts:
            path = BIT[post]
            for length, cell in enumerate(self.rays[post], 1):
                path |= BIT[cell]
                found.setdefault(cell, []).append((post, length, path))
        return found

    @cached_property
    def spots(self) -> dict[tuple[str, str], Crossing]:
        """By their posts, in both orders."""
        return {
            (one, other): Crossing(one, other, cell, length + more, path | other_path | GEM_BIT[cell])
            for cell, watchers in self.watchers.items()
            if cell not in self.ground and self.geometry.ring[cell] > 1
            for one, length, path in watchers
            for other, more, other_path in watchers
            if (one, other) in self.geometry.crossings
        }

    def aligned(self, gems: tuple[str, ...]) -> Alignment:
        return _aligned(self.geometry, gems, self.options.ring_values)

    def worth(self, gems: tuple[str, ...]) -> float:
        """One player's gems, sorted, if the best lone one has time to find a partner."""
        if (worth := self._worths.get(gems)) is None:
            rings, menhir = self.options.ring_values, _ENCIRCLED * self.options.menhir_bonus
            raised, _, _, points = self.aligned(gems)
            lone = [menhir + rings[self.geometry.ring[cell] - 2] for cell in gems if cell not in raised]
            worth = points + menhir * len(raised) + self.numbers.gem_points * len(lone)
            worth = self._worths[gems] = worth + _PARTNER * max(lone, default=0)
        return worth

    def ranked(self, gems: tuple[str, ...]) -> list[tuple[float, Crossing]]:
        """The spots for one more gem, each with its gain less its energy, the best first."""
        if (ranked := self._ranked.get(gems)) is None:
            before = self.worth(gems)
            gains = {cell: self.worth(tuple(sorted((*gems, cell)))) - before for cell in self._cells}
            ranked = [(gains[spot.cell] - ENERGY * spot.length, spot) for spot in self._unordered]
            ranked = self._ranked[gems] = sorted([pair for pair in ranked if pair[1].cell not in gems], reverse=True)
        return ranked

    @cached_property
    def _unordered(self) -> list[Crossing]:
        return [spot for spot in self.spots.values() if spot.one < spot.other]

    @cached_property
    def _cells(self) -> set[str]:
        return {spot.cell for spot in self._unordered}


class Herd:
    """The creatures on a field."""

    def __init__(self, field: Field, creatures: tuple[Creature, ...]) -> None:
        self.field, self.creatures = field, creatures
        self.bits = sum([BIT[creature.cell] for creature in creatures])

    @cached_property
    def lines(self) -> dict[str, list[Quarry]]:
        """What each post sees, one behind the other."""
        c, seen = self.field.components, dict[str, list[tuple[int, Quarry]]]()
        for kind, cell, _ in self.creatures:
            for post, length, _ in self.field.watchers.get(cell, ()):
                prey = Quarry(cell, c.numbers.capture_cost + length + c.creatures[kind].toughness, kind)
                seen.setdefault(post, []).append((length, prey))
        return {post: [prey for _, prey in sorted(line)] for post, line in seen.items()}

    @cached_property
    def losses(self) -> dict[str, int]:
        """What the next advance would cost a druid on each post, if no gem is in the way."""
        losses: dict[str, int] = {}
        for creature in self.creatures:
            for post, loss in self.threat(creature).items():
                losses[post] = losses.get(post, 0) + loss
        return losses

    def threat(self, creature: Creature) -> Mapping[str, int]:
        c = self.field.components
        if c.geometry.ring[creature.cell] + c.creatures[creature.kind].steps < c.geometry.middle:
            return {}
        return c.losses_near.get(route(c, self.field.ground, creature)[-1], {})

    @cached_property
    def warded(self) -> list[str]:
        """Each menhir, once for every creature beside it."""
        ground = self.field.ground
        return [cell for c in self.creatures for cell in ADJACENT[c.cell] if ground.get(cell) == "menhir"]


_aligned = lru_cache(16384)(alignment)
field_of = lru_cache(64)(Field)
herd_of = lru_cache(1024)(Herd)


@lru_cache(4096)
def menhirs_missing(field: Field, rising: frozenset[str]) -> int:
    """The fewest more that could close the loop once the `rising` gems are menhirs too, up to FAR."""
    ground, options, geometry = field.ground, field.options, field.geometry
    stops = frozenset(cell for cell in ground if ground[cell] in ("wall", "gate"))
    near = _neighbours(geometry, stops, options.max_link)
    stones = _both([cell for cell in geometry.field if cell in rising or ground.get(cell) == "menhir"])
    free = _both([cell for cell in geometry.field if cell not in ground]) & ~stones
    groups = list(_groups(stones, near))
    missing = FAR
    for group, beside in groups:
        if group & _swapped(group):
            missing = 0
            break
        first, second = beside & free, 0
        for index in _indices(first):
            second |= near[index]
        for other, beside_other in groups:
            second |= beside_other * bool(second & other) | _swapped(beside_other) * bool(second & _swapped(other))
        second &= free
        meetings = (first & _swapped(first), second & _swapped(first), second & _swapped(second))
        missing = min([missing, *[count for count, met in enumerate(meetings, 1) if met]])
    if options.encirclement == "loop":
        return missing
    raised = ground | dict.fromkeys(rising, "menhir")
    closed = not missing and any(rectangles(links(raised, options.max_link), geometry.middle))
    return 0 if closed else min(FAR, missing + 2)


def _groups(stones: int, near: list[int]) -> Iterator[tuple[int, int]]:
    """The linked groups of menhirs, each with all that it could link to."""
    while stones:
        group, beside, new = 0, 0, stones & -stones
        while new:
            group |= new
            for index in _indices(new):
                beside |= near[index]
            new = beside & stones & ~group
        stones &= ~(group | _swapped(group))
        yield group, beside


@lru_cache(16)
def _neighbours(geometry: Geometry, stops: frozenset[str], max_link: int) -> list[int]:
    near = [0] * _HALF
    for start in geometry.field:
        for way in NEXT.values():
            cell = start
            for _ in range(max_link):
                if cell not in way or (cell := way[cell]) in stops:
                    break
                if cell in geometry.turf["shift"]:
                    odd = is_odd((start, cell) if XY[start] < XY[cell] else (cell, start), geometry.middle)
                    near[_INDEX[start]] |= 1 << _INDEX[cell] + _HALF * odd
    return near + [_swapped(found) for found in near]


def _indices(mask: int) -> Iterator[int]:
    while mask:
        yield (index := mask.bit_length() - 1)
        mask ^= 1 << index


def _both(cells: list[str]) -> int:
    mask = sum([1 << _INDEX[cell] for cell in cells])
    return mask | mask << _HALF


def _swapped(mask: int) -> int:
    return mask >> _HALF | (mask & (1 << _HALF) - 1) << _HALF
