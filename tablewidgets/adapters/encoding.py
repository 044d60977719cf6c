"""A game in the numbers that learning libraries work with: actions, observations and rewards."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..core.moves import Move, MoveTable
from ..core.rules import NOBODY, RulesEngine, State
from ..core.viewpoints import Viewpoint
from ..text.errors import whole_number

Vector: TypeAlias = NDArray[np.float32]


def read_action(moves: MoveTable | Sequence[Move], given: Any) -> Move:
    """The move with this number. A network's answer often comes as an array of one."""
    number = given.item() if isinstance(given, np.ndarray) and given.size == 1 else given
    return moves[whole_number(number, "An action", 0, len(moves) - 1)]


def observe(rules: RulesEngine[Any], state: State, viewpoint: Viewpoint) -> Vector:
    """A 1 for the seat that looks and a 0 for each other, then its view."""
    eyes = [float(seat == viewpoint) for seat in range(rules.seats)]
    return np.array([*eyes, *rules.encode(rules.view(state, viewpoint))], np.float32)


def payoffs(rules: RulesEngine[Any], state: State) -> list[float]:
    """Nothing until the end. Then a lone winner has 1, paid evenly by its rivals, and a shared win is split."""
    seats = rules.seats
    if state.actor != NOBODY:
        return [0.0] * seats
    winners = rules.winners(state)
    return [((seat in winners) * seats / len(winners) - 1) / (seats - 1) for seat in range(seats)]
