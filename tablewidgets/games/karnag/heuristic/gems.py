"""What gems are worth, and where one could go. The board changes slowly, so one answer serves many decisions."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ....core.memo import Memo
from ..components import Components
from ..geometry import HEADINGS, XY, Geometry, distance
from ..rays import stops_for
from ..scoring import alignment, linked_to, loop_on
from ..state import Options
from . import weights

Ground: TypeAlias = frozenset[tuple[str, str]]
"""Cells, and what stands on each."""


class Spot(NamedTuple):
    """A cell for a gem, and two posts whose rays cross on it."""

    cell: str
    one: str
    other: str
    cost: int


class GemWorth:
    """Among the same menhirs and walls."""

    def __init__(self, c: Components, options: Options, stones: Ground, encircled: float, wants_loop: bool) -> None:
        self._c, self._options, self._stones = c, options, dict(stones)
        self._encircled, self._wants_loop = encircled, wants_loop
        self._menhirs = Memo(self._menhir)
        self.of = Memo(self._of)
        """A seat's gems as they lie, and with the hope that the best lone one finds a partner."""

    def ranked(self, spots: tuple[Spot, ...], gems: tuple[str, ...]) -> list[Spot]:
        """For one more gem, the best first."""
        if len(gems) >= self._c.numbers.gems:
            return []
        worth = {cell: self.of[*gems, cell][True] for cell in {spot.cell for spot in spots}.difference(gems)}
        free = [spot for spot in spots if spot.cell in worth]
        return sorted(free, key=lambda spot: weights.ENERGY * spot.cost - worth[spot.cell])

    def _of(self, cells: tuple[str, ...]) -> tuple[float, float]:
        geometry, rings, menhirs = self._c.geometry, self._options.ring_values, self._menhirs
        raised, points = _aligned(geometry, cells, rings)
        lone = [menhirs[cell] + rings[geometry.ring[cell] - 2] for cell in cells if cell not in raised]
        worth = points + sum(map(menhirs.__getitem__, raised)) + len(lone) * self._c.numbers.gem_points
        return worth, worth + (weights.LONE_GEM * max(lone) if lone else 0)

    def _menhir(self, cell: str) -> float:
        links = weights.LINK * self._linked(cell) if self._wants_loop else 0
        return self._encircled * self._options.menhir_bonus + links

    def _linked(self, start: str) -> int:
        """The length of the links that a menhir here would add. One that only splits a link adds nothing."""
        longest = self._options.max_link
        north, east, south, west = [
            distance(start, linked_to(self._stones, start, way, longest) or start) for way in HEADINGS
        ]
        return sum([sum(line) for line in ((north, south), (east, west)) if not all(line) or sum(line) > longest])


gem_worth = lru_cache(8)(GemWorth)


@lru_cache(8192)
def _aligned(geometry: Geometry, cells: tuple[str, ...], rings: tuple[int, ...]) -> tuple[tuple[str, ...], int]:
    """The gems that would be raised, and their points. Mostly no two share a line, which is quick to see."""
    if len({line for cell in cells for line in enumerate(XY[cell])}) == 2 * len(cells):
        return (), 0
    found = alignment(geometry, cells, rings)
    return found.cells, found.points


@lru_cache(8)
def is_encircled(geometry: Geometry, options: Options, stones: Ground) -> bool:
    return bool(loop_on(dict(stones), geometry, options))


@lru_cache(64)
def open_spots(c: Components, ground: Ground, posts: tuple[str, ...], discount: int, pierces: bool) -> tuple[Spot, ...]:
    """Wherever the rays from two of these posts would cross on a free cell."""
    geometry, things, stops, spots = c.geometry, dict(ground), stops_for(pierces), []
    lit: dict[str, list[str]] = {}
    crossings = _crossings(c, discount)
    for post in posts:
        for cell in geometry.lines[post]:
            if cell in things:
                if things[cell] in stops:
                    break
            elif cell in lit:
                for other in lit[cell]:
                    if spot := crossings.get((other, post)):
                        spots.append(spot)
                lit[cell].append(post)
            elif geometry.ring[cell] > 1:
                lit[cell] = [post]
    return tuple(spots)


@lru_cache(32)
def _crossings(c: Components, discount: int) -> dict[tuple[str, str], Spot]:
    return {
        posts: Spot(cell, *posts, max(c.numbers.least_cost, distance(*posts) - discount))
        for posts, cell in c.geometry.crossings.items()
    }
