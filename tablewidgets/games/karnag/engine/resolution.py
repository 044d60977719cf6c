"""The order in which cubes resolve, and the passing from one to the next (K16)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Final

from ..box import HALVES, MAJOR_OF, MOVEMENT, PHASE_OF, N
from ..state import Cube, KarnagState, Task
from .phase import Automatic

_FIXED_ALLOWANCES: Final = {"learn": N.study_knowledge, "draw": N.cards_drawn}
_ACTION_ON: Final = [(PHASE_OF.get(half.action, half.action), half.captures) for half in HALVES]
"""The phase that each half begins, and the captures that it allows."""
_cube: Final = cache(Cube)
"""There are few different ones, and finding one again is quicker than making it."""


def order_of_resolution(tiles: Sequence[str], cubes: Sequence[Sequence[int]]) -> tuple[Cube, ...]:
    order: list[Cube] = []
    for level in (0, 1):
        sweeps: list[list[Cube]] = [[]]
        for tile in tiles:
            half, sweep, seen = MAJOR_OF[tile] + level, 0, 0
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


def held_up(queue: Sequence[Cube], resolved: int) -> Cube | None:
    """The cube that blocks its half once this many have resolved, if the last of them was the one before it."""
    last = queue[resolved - 1]
    behind = (cube for cube in queue[resolved:] if cube.half == last.half)
    cube = next(behind, None)
    return cube if cube and cube.sweep > last.sweep else None


def allowance(s: KarnagState, phase: str, captures: int = 1) -> int:
    """What `left` is when an action begins."""
    if phase == "move":
        return s.variant.move_steps + s.players[s.seat].bonus(MOVEMENT)
    return captures if phase == "capture" else _FIXED_ALLOWANCES.get(phase, 0)


def finish(s: KarnagState, *tasks: Task) -> None:
    """End the present phase. These tasks come before whatever else the cube owes."""
    s.phase, s.left, s.then = "resolution", 0, tasks + s.then


def decline(s: KarnagState) -> None:
    s.tell("decline", "K16", s.seat, action=s.phase)
    finish(s)


def skip(s: KarnagState, why: str, **figures: int) -> None:
    """Pass over an impossible action."""
    if s.events and s.events[-1].kind == "resolve":
        s.events.pop()  # one line says it all
    if s.events is not None:
        s.tell("skip", "K16", s.seat, action=s.phase, why=why, resolved=s.resolved, **figures)
    finish(s)


def _next_task(s: KarnagState) -> None:
    if s.then:
        (s.phase, s.left), s.then = s.then[0], s.then[1:]
        return
    s.card = s.hunter = None
    if s.events is not None and s.resolved and (blocker := held_up(s.queue, s.resolved)):
        s.tell("blocked", "K16", blocker.seat, half=blocker.half)
    if s.resolved == len(s.queue):
        s.phase = "menhirs"
        return
    cube = s.queue[s.resolved]
    s.resolved += 1
    s.seat, (s.phase, captures) = cube.seat, _ACTION_ON[cube.half]
    s.left = allowance(s, s.phase, captures)
    if s.events is not None:
        s.tell("resolve", "K16", s.seat, half=cube.half, resolved=s.resolved)
    if s.players[s.seat].cards:
        s.phase, s.left, s.then = "card", 0, (Task(s.phase, s.left),)


NEXT_TASK: Final = Automatic(_next_task)
