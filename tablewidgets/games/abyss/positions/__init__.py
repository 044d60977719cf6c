"""From a typed position to a state. docs/abyss.md lists the keys."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random

from ....core.fields import Fields
from ..components import Components
from ..engine import settle
from ..state import AbyssState
from .mid_turn import check_turn, read_turn
from .pieces import fill_supplies, read_board, read_knowledge, read_player


def read_state(
    c: Components,
    options: Mapping[str, object],
    fields: Fields,
    players: Sequence[Fields],
    coming: Sequence[str],
    rng: Random,
) -> AbyssState:
    s = AbyssState(c, options, [read_player(c, player) for player in players])
    read_board(s, fields)
    read_turn(s, fields)
    read_knowledge(s, fields.child("known"))
    fill_supplies(s, fields, coming, rng)
    check_turn(s, fields)
    fields.finish()
    settle(s)
    return s
