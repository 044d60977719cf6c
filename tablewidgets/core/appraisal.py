"""What a game may tell a searching bot: which moves are worth weighing, and what matters in a state."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from .moves import Move

Plan: TypeAlias = tuple[Move, ...]
"""One or more whole runs by one seat, with no draw and nobody else's move before the last step."""

Features: TypeAlias = Mapping[str, int]
"""Whole numbers from -127 to 127, by name. A name that is left out is 0, and one that has no weights is ignored."""


class Appraisal(NamedTuple):
    """A state as the fitted evaluation reads it."""

    points: Sequence[float]
    """What each seat can roughly count on. The weights estimate the rest of its final score."""
    table: Features
    """What is the same for all seats. It alone says how safe a lead is, so it should tell how near the end is."""
    seats: Sequence[Features]
