"""How near a table's hints come to the yardstick."""

from __future__ import annotations

from collections.abc import Sequence
from math import hypot, sqrt
from statistics import fmean, median, variance
from typing import Final, NamedTuple

import tablewidgets as tw
from tablewidgets.bots.estimates import WIDTH

from . import yardstick
from .clock import cpu_clock
from .figures import Effort, Figure, against_goal

FULL_EFFORT: Final = 8.0
"""A table's seconds for a hint, times `effort.seconds`."""
LEAST_INSIDE: Final = 0.9
MOST_MARGIN: Final = 12
MOST_LOST: Final = 1.5


class Pair(NamedTuple):
    """A hint's figures for one move, and the yardstick's playouts of it."""

    win: float
    margin: float
    results: list[float]

    @property
    def error(self) -> float:
        return self.win - fmean(self.results)

    @property
    def sampling(self) -> float:
        """The variance of the yardstick's own value."""
        return variance(self.results) / len(self.results)


def against_the_yardstick(game_id: str, effort: Effort) -> list[Figure]:
    entries = yardstick.read(game_id) if yardstick.path_of(game_id).exists() else []
    with cpu_clock():
        hints = [_hint(game_id, entry, FULL_EFFORT * effort.seconds) for entry in entries]
    return figures([entry["third"] for entry in entries], hints) if entries else []


def _hint(game_id: str, entry: yardstick.Entry, seconds: float) -> list[Pair]:
    """For the yardstick's moves, in the hint's order."""
    results = entry["results"]
    rows = tw.analyse(yardstick.game_at(game_id, entry), moves=list(results), seconds=seconds).rows
    return [
        Pair(r["win_chance"], r["margin"], yardstick.shares(results[r["move"]])) for r in rows if r["move"] in results
    ]


def figures(thirds: Sequence[str], hints: Sequence[list[Pair]]) -> list[Figure]:
    found = []
    for third in yardstick.THIRDS:
        pairs = [pair for each, hint in zip(thirds, hints, strict=True) if each == third for pair in hint]
        raw, sampling = fmean(pair.error**2 for pair in pairs), fmean(pair.sampling for pair in pairs)
        detail = f"{100 * sqrt(raw):.1f} with the yardstick's own {100 * sqrt(sampling):.1f}; {len(pairs)} moves"
        error = 100 * sqrt(max(0.0, raw - sampling))
        found.append(against_goal(f"RMS error, {third}", error, detail, reach=8, goal=3, unit=" points"))
    pairs = [pair for hint in hints for pair in hint]
    inside = fmean(abs(pair.error) <= pair.margin + 1e-9 for pair in pairs)
    allowing = fmean(abs(pair.error) <= hypot(pair.margin, WIDTH * sqrt(pair.sampling)) + 1e-9 for pair in pairs)
    margin, lost = 100 * median(pair.margin for pair in pairs), 100 * fmean(map(_lost, hints))
    apparent = 100 * fmean(max(fmean(pair.results) for pair in hint) - fmean(hint[0].results) for hint in hints)
    return [
        *found,
        Figure(
            "Yardstick values inside the ±",
            f"{inside:.0%} ({allowing:.0%} allowing for their own sampling)",
            f"{LEAST_INSIDE:.0%} or more",
            inside >= LEAST_INSIDE,
        ),
        Figure("Median ±", f"{margin:.1f} points", f"{MOST_MARGIN} or less", margin <= MOST_MARGIN),
        Figure(
            "Win chance lost by the top move",
            f"{lost:.1f} points ({apparent:.1f} with the luck of the yardstick's best)",
            f"{MOST_LOST} or less",
            lost <= MOST_LOST,
        ),
    ]


def _lost(hint: Sequence[Pair]) -> float:
    """The best of several noisy values is partly luck. So half of the playouts pick it, and the others measure it."""
    losses = []
    for picking, measuring in ((0, 1), (1, 0)):
        best = max(hint, key=lambda pair: sum(pair.results[picking::2]))
        losses.append(fmean(best.results[measuring::2]) - fmean(hint[0].results[measuring::2]))
    return fmean(losses)
