"""How often one bot beats another."""

from __future__ import annotations

from typing import Final

import tablewidgets as tw

from . import calibration, matches
from .figures import Effort, Figure, seats_near

GAMES: Final = 200
LEAST_WINS: Final = 0.95
STRONG_SECONDS: Final = 0.1
LEAST_STRONG_WINS: Final = 0.7
FEW_ITERATIONS: Final = 8
"""Four times as many are about what STRONG_SECONDS buys."""


def easy_against_random(game_id: str, effort: Effort) -> list[Figure]:
    seats = seats_near(game_id, 2)
    wins = tw.simulate(game_id, ["easy", *["random"] * (seats - 1)], games=GAMES, seed=0).win_rates[0]
    name = f"Easy against random, {seats} seats, {GAMES} games"
    return [Figure(name, f"{wins:.1%} won", f"{LEAST_WINS:.0%} or more", wins >= LEAST_WINS)]


def strong_against_easy(game_id: str, effort: Effort) -> list[Figure]:
    seats = seats_near(game_id, 2)
    bots = [tw.bot("strong", seconds=STRONG_SECONDS), *[tw.bot("easy")] * (seats - 1)]
    low, wins, high = matches.interval(matches.play(game_id, bots, effort.games))
    name = f"Strong at {STRONG_SECONDS} s against easy, {seats} seats, {effort.games} games"
    measured = f"{wins:.1%} won ({low:.1%} to {high:.1%})"
    return [Figure(name, measured, f"{LEAST_STRONG_WINS:.0%} or more", wins >= LEAST_STRONG_WINS)]


def more_search_against_less(game_id: str, effort: Effort) -> list[Figure]:
    """The same games also test the chances that a review and a hint would show."""
    seats, many = seats_near(game_id, 2), 4 * FEW_ITERATIONS
    bots = [tw.bot("strong", iterations=many), *[tw.bot("strong", iterations=FEW_ITERATIONS)] * (seats - 1)]
    played = matches.play(game_id, bots, effort.games, hint_iterations=many)
    low, wins, high = matches.interval(played)
    name = f"Strong with {many} iterations against {FEW_ITERATIONS}, {seats} seats, {effort.games} games"
    return [
        Figure(name, f"{wins:.1%} won ({low:.1%} to {high:.1%})", "all of the interval above half", low > 1 / seats),
        calibration.figure("Forecasts in those games", [shown for game in played for shown in game.forecasts]),
        calibration.figure("Hints in those games", [shown for game in played for shown in game.hints]),
    ]
