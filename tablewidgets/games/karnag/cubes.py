"""The order in which cubes resolve (K16)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Final

from .components import Components
from .state import Cube

_cube: Final = cache(Cube)
"""There are few different ones, and finding one again is quicker than making it."""


def order_of_resolution(c: Components, tiles: Sequence[str], cubes: Sequence[Sequence[int]]) -> tuple[Cube, ...]:
    order: list[Cube] = []
    for level in (0, 1):
        sweeps: list[list[Cube]] = [[]]
        for tile in tiles:
            half, sweep, seen = c.major_of[tile] + level, 0, 0
            for slot, seat in enumerate(cubes[half]):
                if seen >> seat & 1:
                    sweep, seen = sweep + 1, 0
                    if sweep == len(sweeps):
                        sweeps.append([])
                seen |= 1 << seat
                sweeps[sweep].append(_cube(seat, half, slot, sweep))
        for batch in sweeps:
            order += batch
    return tuple(order)


def blockers(queue: Sequence[Cube], resolved: int) -> dict[int, Cube]:
    """Once this many have resolved: the halves whose next cube waits for a later sweep, each with that cube."""
    if not resolved:
        return {}
    now, fronts = queue[resolved - 1], dict[int, Cube]()
    for cube in queue[resolved:]:
        if cube.half % 2 != now.half % 2:
            break
        fronts.setdefault(cube.half, cube)
    return {half: cube for half, cube in fronts.items() if cube.sweep > now.sweep}
