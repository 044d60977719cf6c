"""How often one bot beats another."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

import tablewidgets as tw

from . import calibration, matches
from .figures import Effort, Figure, seats_near

GAMES: Final = 200
LEAST_WINS: Final = 0.95
MEDIUM_WINS: Final = (0.65, 0.8)
STRONG_SECONDS: Final = 0.1
LEAST_STRONG_WINS: Final = 0.7


def easy_against_random(game_id: str, effort: Effort) -> list[Figure]:
    seats = seats_near(game_id, 2)
    wins = tw.simulate(game_id, ["easy", *["random"] * (seats - 1)], games=GAMES, seed=0).win_rates[0]
    name = f"Easy against random, {seats} seats, {GAMES} games"
    return [Figure(name, f"{wins:.1%} won", f"{LEAST_WINS:.0%} or more", wins >= LEAST_WINS)]


def medium_against_easy(game_id: str, effort: Effort) -> list[Figure]:
    seats, (low, high) = seats_near(game_id, 2), MEDIUM_WINS
    bots = [tw.bot("medium"), *[tw.bot("easy")] * (seats - 1)]
    medium = matches.play(game_id, bots, effort.games).summary["players"][0]
    name = f"Medium against easy, {seats} seats, {effort.games} games"
    return [Figure(name, _won(medium), f"{low:.0%} to {high:.0%}", low <= medium["win_rate"] <= high)]


def strong_against_easy(game_id: str, effort: Effort) -> list[Figure]:
    seats = seats_near(game_id, 2)
    bots = [tw.bot("strong", seconds=STRONG_SECONDS), *[tw.bot("easy")] * (seats - 1)]
    strong = matches.play(game_id, bots, effort.games).summary["players"][0]
    name = f"Strong at {STRONG_SECONDS} s against easy, {seats} seats, {effort.games} games"
    return [Figure(name, _won(strong), f"{LEAST_STRONG_WINS:.0%} or more", strong["win_rate"] >= LEAST_STRONG_WINS)]


def more_search_against_less(game_id: str, effort: Effort) -> list[Figure]:
    """The same games also test the chances that a review and a hint would show."""
    seats, many = seats_near(game_id, 2), 4 * effort.iterations
    bots = [tw.bot("strong", iterations=many), *[tw.bot("strong", iterations=effort.iterations)] * (seats - 1)]
    played = matches.play(game_id, bots, effort.games)
    deeper, chances = played.summary["players"][0], matches.watch(played, hint_iterations=many)
    name = f"Strong with {many} iterations against {effort.iterations}, {seats} seats, {effort.games} games"
    return [
        Figure(name, _won(deeper), "all of the interval above half", deeper["win_low"] > 1 / seats),
        calibration.figure("Forecasts in those games", chances.forecasts),
        calibration.figure("Hints in those games", chances.hints),
    ]


def _won(standing: Mapping[str, float]) -> str:
    return "{win_rate:.1%} won ({win_low:.1%} to {win_high:.1%})".format_map(standing)
