"""The line in view, by runs: a payment of five steps is one stop on the timeline."""

from __future__ import annotations

from bisect import bisect_left

from ..core.cursor import Cursor
from ..core.tree import Node
from ..text.errors import TableError

_MOST_FORKS = 8


def stop_before(cursor: Cursor, ply: int) -> int:
    return cursor.run_start(max(ply - 1, 0))


def forks(cursor: Cursor) -> list[int]:
    """The plies nearest the cursor from which more than one move has been played."""
    here = bisect_left(cursor.forks, cursor.ply)
    plies = cursor.forks[max(here - _MOST_FORKS, 0) : here + _MOST_FORKS]
    return sorted(sorted(plies, key=lambda ply: abs(ply - cursor.ply))[:_MOST_FORKS])


def next_variation(cursor: Cursor, ply: int) -> Node:
    """The move that comes after the one in view, among those played from `ply`."""
    children = cursor.line[ply].children
    if len(children) < 2:
        raise TableError(f"No variation starts at ply {ply}.")
    return children[(children.index(cursor.line[ply + 1]) + 1) % len(children)]
