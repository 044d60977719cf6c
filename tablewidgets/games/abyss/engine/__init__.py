"""The course of play: one class for each kind of task on the pending stack."""

from __future__ import annotations

from ....core.rules import CHANCE, NOBODY
from ..state import AbyssState
from . import exploring, locations, powers, recruiting, soldiers, turn
from .phase import Decision, Draw, Phase

PHASES: dict[str, Phase] = {
    phase.name: phase
    for module in (turn, exploring, recruiting, soldiers, powers, locations)
    for phase in module.PHASES
}
DECISIONS = {name: phase for name, phase in PHASES.items() if isinstance(phase, Decision)}
DRAWS = {name: phase for name, phase in PHASES.items() if isinstance(phase, Draw)}


def settle(s: AbyssState) -> None:
    """Carry out all that needs nobody, and say who acts next."""
    pending = s.pending
    while True:
        if not pending:  # the action is done: step 4 of A8
            s.push("powers", s.turn)
        task = pending[-1]
        phase = PHASES[task.phase]
        if phase.waits(s, task):
            s.actor = task.seat if task.phase in DECISIONS else CHANCE if task.phase in DRAWS else NOBODY
            return
        phase.proceed(s, pending.pop())
