"""The board as rays see it, worked out once and shared by all the states of a search that have the same one."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Final, NamedTuple

from ..components import Components
from ..engine.creatures import route
from ..geometry import ADJACENT, XY
from ..menhirs import Alignment, alignment
from ..state import Creature, Options

BIT: Final = {cell: 1 << index for index, cell in enumerate(XY)}
GEM_BIT: Final = {cell: bit << len(XY) for cell, bit in BIT.items()}
"""A gem takes its cell but lets rays by, so it has a bit of its own."""

ENERGY: Final = 0.45
"""In points. Like the other worths here it only ranks plans; the weights judge them."""
_ENCIRCLED: Final = 0.6
_PARTNER: Final = 0.7
"""The chance that a lone gem finds one."""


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
