"""The order in which cubes resolve, and the passing from one to the next (K16)."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Final

from ..components import PHASE_OF, Components
from ..notation import MOVEMENT
from ..state import Cube, KarnagState, Task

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


def held_up(queue: Sequence[Cube], resolved: int, half: int) -> Cube | None:
    """A half's next cube once this many have resolved, if it waits for a later sweep of the level under way."""
    now = queue[resolved - 1]
    for cube in queue[resolved:] if half % 2 == now.half % 2 else ():
        if cube.half == half:
            return cube if cube.sweep > now.sweep else None
    return None


def allowance(s: KarnagState, phase: str, captures: int = 1) -> int:
    """What `left` is when an action begins."""
    match phase:
        case "move":
            return s.options.move_steps + s.bonus(s.players[s.seat], MOVEMENT)
        case "learn":
            return s.components.numbers.study_knowledge
        case "draw":
            return s.components.numbers.cards_drawn
    return captures if phase == "capture" else 0


def tasks_of(s: KarnagState, seat: int, cubes: Iterable[Cube]) -> tuple[Task, ...]:
    """The actions that the seat's own among these cubes will give, as the bots plan them."""
    halves = tuple([cube.half for cube in cubes if cube.seat == seat])
    return _tasks(s.components, halves, s.options.move_steps + s.bonus(s.players[seat], MOVEMENT))


@lru_cache(4096)
def _tasks(c: Components, halves: tuple[int, ...], steps: int) -> tuple[Task, ...]:
    fixed = {"move": steps, "study": c.numbers.study_knowledge, "card": c.numbers.cards_drawn}
    return tuple(
        Task(PHASE_OF.get(action, action), captures if action == "capture" else fixed.get(action, 0))
        for _, _, action, captures in map(c.halves.__getitem__, halves)
    )


def finish(s: KarnagState, *tasks: Task) -> None:
    """End the present phase. These tasks come before whatever else the cube owes."""
    s.phase, s.left, s.then = "resolution", 0, tasks + s.then


def decline(s: KarnagState) -> None:
    s.tell("decline", "K16", s.seat, action=s.phase)
    finish(s)


def skip(s: KarnagState, why: str, cost: int = 0) -> None:
    """Pass over an impossible action."""
    if s.events and s.events[-1].kind == "resolve":
        s.events.pop()  # one line says it all
    if s.events is not None:
        s.tell("skip", "K16", s.seat, action=s.phase, why=why, cost=cost, has=s.players[s.seat].energy)
    finish(s)


def next_task(s: KarnagState) -> None:
    if s.then:
        (s.phase, s.left), s.then = s.then[0], s.then[1:]
        return
    s.card = s.hunter = None
    if s.events is not None and s.resolved and (blocker := held_up(s.queue, s.resolved, s.queue[s.resolved - 1].half)):
        s.tell("blocked", "K16", blocker.seat, half=blocker.half)
    if s.resolved == len(s.queue):
        s.phase = "menhirs"
        return
    cube = s.queue[s.resolved]
    s.resolved += 1
    half = s.components.halves[cube.half]
    s.seat, s.phase = cube.seat, PHASE_OF.get(half.action, half.action)
    s.left = allowance(s, s.phase, half.captures)
    if s.events is not None:
        s.tell("resolve", "K16", s.seat, half=cube.half, resolved=s.resolved)
    if s.players[s.seat].cards:
        s.phase, s.left, s.then = "card", 0, (Task(s.phase, s.left),)
