"""The flow of play: one phase at a time, each an automatic step, a decision or a draw."""

from __future__ import annotations

from typing import Final

from ..state import KarnagState
from . import casting, creatures, knowledge, moving, powers, resolution, rounds, set_up
from .phase import Automatic, Decision, Draw

PHASES: Final[dict[str, Automatic | Decision | Draw]] = {
    "terrain": set_up.TERRAIN,
    "guards": set_up.GUARDS,
    "post": set_up.POSTING,
    "start": rounds.START,
    "arrivals": creatures.ARRIVAL_DIE,
    "entry": creatures.ENTRY_DIE,
    "creature": creatures.FROM_THE_BAG,
    "tiles": rounds.TILE_ROW,
    "cubes": rounds.CUBES,
    "resolution": resolution.NEXT_TASK,
    "card": powers.PLAYING,
    "move": moving.DRUIDS,
    "gem": casting.GEMS,
    "capture": casting.CAPTURES,
    "potion": knowledge.POTIONS,
    "learn": knowledge.LEARNING,
    "shift": moving.PIECES,
    "control": moving.PIECES,
    "draw": powers.DRAWING,
    "menhirs": rounds.SCORING,
    "council": knowledge.COUNCIL_STEP,
    "end": rounds.END,
    "over": rounds.OVER,
}
DECISIONS: Final = {name: phase for name, phase in PHASES.items() if isinstance(phase, Decision)}
DRAWS: Final = {name: phase for name, phase in PHASES.items() if isinstance(phase, Draw)}
_ENTER: Final = {name: phase.enter for name, phase in PHASES.items()}


def settle(s: KarnagState) -> None:
    """Go on until a seat or chance must act, or the game is over."""
    while (actor := _ENTER[s.phase](s)) is None:
        pass
    s.actor = actor
