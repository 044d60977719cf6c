"""The passing from one cube to the next (K16)."""

from __future__ import annotations

from typing import Final

from ..components import PHASE_OF
from ..cubes import blockers
from ..notation import MOVEMENT
from ..state import Cube, KarnagState, Task
from ..steps import tell
from .phase import Automatic


def allowance(s: KarnagState, seat: int, phase: str, captures: int = 1) -> int:
    """What `left` is when an action begins."""
    match phase:
        case "move":
            return s.options.move_steps + s.bonus(s.players[seat], MOVEMENT)
        case "learn":
            return s.components.numbers.study_knowledge
        case "draw":
            return s.components.numbers.cards_drawn
    return captures if phase == "capture" else 0


def task_of(s: KarnagState, cube: Cube) -> Task:
    _, _, action, captures = s.components.halves[cube.half]
    phase = PHASE_OF.get(action, action)
    return Task(phase, allowance(s, cube.seat, phase, captures))


def finish(s: KarnagState, *tasks: Task) -> None:
    """End the present phase. These tasks come before whatever else the cube owes."""
    s.phase, s.left, s.then = "resolution", 0, tasks + s.then


def decline(s: KarnagState) -> None:
    tell(s, "decline", "K16", s.seat, action=s.phase)
    finish(s)


def skip(s: KarnagState, why: str, cost: int = 0) -> None:
    """Pass over an impossible action."""
    if s.events and s.events[-1].kind == "resolve":
        s.events.pop()  # one line says it all
    tell(s, "skip", "K16", s.seat, action=s.phase, why=why, cost=cost, has=s.players[s.seat].energy)
    finish(s)


def _next_task(s: KarnagState) -> None:
    if s.then:
        (s.phase, s.left), s.then = s.then[0], s.then[1:]
        return
    s.card = s.hunter = None
    waiting = s.events is not None and blockers(s.queue, s.resolved)
    if waiting and (blocker := waiting.get(s.queue[s.resolved - 1].half)):
        tell(s, "blocked", "K16", blocker.seat, half=blocker.half)
    if s.resolved == len(s.queue):
        s.phase = "menhirs"
        return
    cube = s.queue[s.resolved]
    s.resolved += 1
    s.seat, (s.phase, s.left) = cube.seat, task_of(s, cube)
    if s.events is not None:
        tell(s, "resolve", "K16", s.seat, half=cube.half, resolved=s.resolved)
    if s.players[s.seat].cards:
        s.phase, s.left, s.then = "card", 0, (Task(s.phase, s.left),)


NEXT_TASK: Final = Automatic(_next_task)
