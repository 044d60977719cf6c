"""The line in view, by runs: a payment of five steps is one stop on the timeline."""

from __future__ import annotations

from bisect import bisect_left

from ..core.errors import TableError
from ..core.tree import Node, Tree

_MOST_FORKS = 8


def stop_before(tree: Tree, ply: int) -> int:
    return tree.run_start(max(ply - 1, 0))


def stop_from(tree: Tree, ply: int) -> int:
    """The first stop at or after `ply`. The end of the line is always one."""
    ply = min(ply, tree.last_ply)
    while 0 < ply < tree.last_ply and tree.line[ply].mid_run:
        ply += 1
    return ply


def forks(tree: Tree) -> list[int]:
    """The plies nearest the cursor from which more than one move has been played."""
    here = bisect_left(tree.forks, tree.ply)
    plies = tree.forks[max(here - _MOST_FORKS, 0) : here + _MOST_FORKS]
    return sorted(sorted(plies, key=lambda ply: abs(ply - tree.ply))[:_MOST_FORKS])


def next_variation(tree: Tree, ply: int) -> Node:
    """The move that comes after the one in view, among those played from `ply`."""
    children = tree.line[ply].children
    if len(children) < 2:
        raise TableError(f"No variation starts at ply {ply}.")
    return children[(children.index(tree.line[ply + 1]) + 1) % len(children)]
