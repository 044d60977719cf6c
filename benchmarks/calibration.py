"""Whether a win chance that is shown comes true that often."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

import tablewidgets as tw
from tablewidgets.plugins.registry import find_game_type

from . import matches
from .figures import Effort, Figure
from .matches import Shown

BINS: Final = 10
MOST_ERROR: Final = 0.05


def figure(name: str, shown: Sequence[Shown]) -> Figure:
    """The gap between the mean chance and the mean outcome in each tenth of the scale, averaged over all chances."""
    gaps = [0.0] * BINS
    for chance, won in shown:
        gaps[min(BINS - 1, int(chance * BINS))] += chance - won
    error = sum(map(abs, gaps)) / len(shown)
    measured = f"{100 * error:.1f} points off ({len(shown):,} chances)"
    return Figure(name, measured, f"{100 * MOST_ERROR:.0f} or less", error <= MOST_ERROR)


def among_easy_bots(game_id: str, effort: Effort) -> list[Figure]:
    """The forecast at each seat count, when everyone plays worse than the games that it was fitted on."""
    figures = []
    for seats in find_game_type(game_id).seat_counts:
        played = matches.play(game_id, [tw.bot("easy")] * seats, effort.games)
        name = f"Forecasts among `easy` bots, {seats} seats, {effort.games} games"
        figures.append(figure(name, matches.watch(played).forecasts))
    return figures
