"""The course of play: one class for each kind of task on the pending stack."""

from ....core.rules import CHANCE, NOBODY
from ..state import AbyssState
from . import exploring, locations, powers, recruiting, soldiers, turn
from .phase import Compulsory, Decision, Draw, Phase

PHASES: dict[str, Phase] = {
    phase.name: phase
    for module in (turn, exploring, recruiting, soldiers, powers, locations)
    for phase in module.PHASES
}
DECISIONS = {name: phase for name, phase in PHASES.items() if isinstance(phase, Decision)}
DRAWS = {name: phase for name, phase in PHASES.items() if isinstance(phase, Draw)}
_COMPULSORY = {name for name, phase in PHASES.items() if isinstance(phase, Compulsory)}


def settle(s: AbyssState) -> None:
    """Carry out all that needs nobody, and say who acts next."""
    pending = s.pending
    while True:
        if not pending:
            turn.after_action(s, s.turn)
        task = pending[-1]
        name = task.phase
        if name in _COMPULSORY:
            s.actor = task.seat
            return
        if PHASES[name].waits(s, task):
            s.actor = CHANCE if name in DRAWS else task.seat if name in DECISIONS else NOBODY
            return
        PHASES[name].proceed(s, pending.pop())
