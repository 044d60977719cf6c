"""The easy bot."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.display import View
from ...core.moves import Move


def choose(view: View, moves: Sequence[Move]) -> Move:
    return moves[0]
