"""The easy bot's rules of thumb."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.display import View
from ...core.moves import Move


def choose(view: View, moves: Sequence[Move]) -> Move:
    return next((move for move in moves if move.verb in ("recruit", "confirm")), moves[0])
