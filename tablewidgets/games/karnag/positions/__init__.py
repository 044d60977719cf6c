"""From a typed position to a state. docs/karnag.md lists the keys."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from ....core.fields import Fields
from ....core.rules import CHANCE
from ....text.messages import msg
from ....text.spelling import Names
from ..components import Components
from ..engine import PHASES
from ..state import KarnagState, Options
from .mid_round import read_round
from .pieces import Placer


def read_state(
    c: Components, options: Options, fields: Fields, players: Sequence[Fields], coming: Sequence[str], rng: Random
) -> KarnagState:
    phase = fields.name("phase", Names(msg("phase"), PHASES)) or "cubes"
    s = KarnagState(c, options, [], {c.geometry.gate: "gate"}, (), phase, fields.number("round", 1, 1, options.rounds))
    turn, placer = fields.child("turn"), Placer(s)
    s.card = turn.name("card", placer.cards)
    placer.place_all(fields, players, coming, rng)
    read_round(s, fields, turn, placer.places, rng)
    fields.finish()
    actor = PHASES[s.phase].enter(s.copy())
    s.actor = CHANCE if actor is None else actor
    return s
