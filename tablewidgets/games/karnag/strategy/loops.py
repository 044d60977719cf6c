"""How near the menhirs are to encircling the gate (K27).

Each cell has two bits, and an odd link leads from one to the other. A loop round the gate joins the two bits of a cell.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from ..geometry import NEXT, XY, Geometry
from ..menhirs import is_odd, links, rectangles
from .field import Field

FAR: Final = 4
_INDEX: Final = {cell: index for index, cell in enumerate(XY)}
_HALF: Final = len(XY)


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
