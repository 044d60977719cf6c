"""What sets one move apart from another, as far as playouts of both in the same worlds bear it out."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from math import fsum, sqrt
from typing import Final, NamedTuple

from ..core.rules import Plan
from .lines import Scores, Sequel, Topic

TOTAL: Final = "total"
FEWEST_PAIRS: Final = 6
_LEAST_GAP: Final = 0.75
"""A possibility must come up in this much more of one move's playouts than of the other's."""
_LEAST_TAKEN: Final = 1 / 3
"""It must also be used in this share of them, or it explains nothing."""


class Gain(NamedTuple):
    """How many more points, or more of some means, a seat has after this move than after the other, on average."""

    seat: int
    part: str
    points: float


class Opening(NamedTuple):
    """In how many playouts a seat could soon do something: after this move, after the other, and of how many each."""

    seat: int
    topic: str
    here: int
    there: int
    of: int


class Reason(NamedTuple):
    other: Plan
    """The move that it is compared with."""
    final: Sequence[Gain]
    soon: Sequence[Gain]
    openings: Sequence[Opening]
    """The most telling first."""


def gains(pairs: Sequence[tuple[Scores, Scores]], parts: Iterable[tuple[int, str]], least: float) -> list[Gain]:
    """In these parts of these seats' scores: the differences of `least` or more that luck would hardly give."""
    if (count := len(pairs)) < FEWEST_PAIRS:
        return []
    # Student's t for 1 in 500, since several differences are looked at, and more than once.
    width, found = 3.1 + 16 / count, []
    for seat, part in parts:
        differences = [here[seat][part] - there[seat][part] for here, there in pairs]
        mean = fsum(differences) / count
        # One point of scatter is counted in, since a few that agree prove little.
        variance = (1 + fsum((each - mean) ** 2 for each in differences)) / (count - 1)
        if abs(mean) >= max(least, width * sqrt(variance / count)):
            found.append(Gain(seat, part, round(mean, 2)))
    return found


def openings(pairs: Sequence[tuple[Sequel, Sequel]], evident: Collection[Topic]) -> list[Opening]:
    """For each seat, the most telling thing that the move allows, and that it denies. `evident` ones are left out."""
    if (count := len(pairs)) < FEWEST_PAIRS:
        return []
    offered = [Counter(topic for pair in pairs for topic in pair[side].offered) for side in (0, 1)]
    taken = [Counter(topic for pair in pairs for topic in pair[side].taken) for side in (0, 1)]
    ranked = []
    for topic in sorted((offered[0] | offered[1]).keys() - set(evident)):
        here, there = offered[0][topic], offered[1][topic]
        used = taken[here < there][topic]
        if abs(here - there) >= _LEAST_GAP * count and used >= _LEAST_TAKEN * count:
            ranked.append(((-used, -abs(here - there), topic[1].count(" ")), Opening(*topic, here, there, count)))
    best: dict[tuple[int, bool], Opening] = {}
    for _, opening in sorted(ranked):
        best.setdefault((opening.seat, opening.here > opening.there), opening)
    return list(best.values())
