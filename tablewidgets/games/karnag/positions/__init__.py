"""From a typed position to a state. docs/karnag.md lists the keys."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from ....core.fields import Fields
from ....core.rules import CHANCE
from ....text.messages import msg
from ....text.spelling import Names
from ..engine import PHASES
from ..geometry import GATE
from ..state import KarnagState, Variant
from .mid_round import read_round
from .pieces import CARD, Placer


def read_state(
    variant: Variant, fields: Fields, players: Sequence[Fields], coming: Sequence[str], rng: Random
) -> KarnagState:
    phase = fields.name("phase", Names(msg("phase"), PHASES)) or "cubes"
    s = KarnagState(variant, [], {GATE: "gate"}, (), phase, fields.number("round", 1, 1, variant.rounds))
    turn = fields.child("turn")
    s.card = turn.name("card", CARD)
    Placer(s).place_all(fields, players, coming, rng)
    read_round(s, fields, turn, rng)
    fields.finish()
    actor = PHASES[s.phase].enter(s.copy())
    s.actor = CHANCE if actor is None else actor
    return s
