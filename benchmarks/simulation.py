"""What a simulation keeps for each game, and how much a second process helps."""

from __future__ import annotations

import gc
import tracemalloc
from statistics import median
from time import perf_counter
from typing import Final

import tablewidgets as tw
from tablewidgets.plugins.registry import find_game_type
from tablewidgets.processes.pools import spare_cores

from .figures import Effort, Figure, seats_near

MOST_KB: Final = 5
LEAST_SPEED_UP: Final = 1.7
WEIGHED_GAMES: Final = {"random": 100, "easy": 5}
TRIAL_GAMES: Final = 30
SECONDS_A_ROUND: Final = 30
"""A round is this many times `--seconds`, because a simulation is worth sharing out only when it takes a while."""


def kept(game_id: str, effort: Effort) -> list[Figure]:
    seats = find_game_type(game_id).seat_counts[-1]
    size, level = max((_weigh(game_id, [level] * seats, games), level) for level, games in WEIGHED_GAMES.items())
    name = f"Memory that a simulation keeps for each game, {seats} seats"
    return [Figure(name, f"{size / 1e3:.1f} KB (`{level}` bots)", f"{MOST_KB} KB or less", size <= MOST_KB * 1e3)]


def two_processes(game_id: str, effort: Effort) -> list[Figure]:
    players = ["easy"] * seats_near(game_id, 4)

    def seconds(games: int, workers: int | None) -> float:
        began = perf_counter()
        tw.simulate(game_id, players, games=games, workers=workers, progress=False)
        return perf_counter() - began

    games = max(2, round(SECONDS_A_ROUND * effort.seconds * TRIAL_GAMES / seconds(TRIAL_GAMES, 1)))
    times = [(seconds(games, 1), seconds(games, None)) for _ in range(effort.rounds)]
    ratio = median(alone / shared for alone, shared in times)
    name = f"A default simulation on {spare_cores()} cores against 1, {len(players)} seats"
    measured = f"{ratio:.2f} times ({games:,} games, {median(alone for alone, _ in times):.0f} s on one)"
    return [Figure(name, measured, f"{LEAST_SPEED_UP} times or more", ratio >= LEAST_SPEED_UP)]


def _weigh(game_id: str, players: list[str], games: int) -> float:
    """The bytes for each game that are freed with the result. What the rules and bots cache belongs to no game."""
    tracemalloc.start()
    try:
        simulation = tw.simulate(game_id, players, games=games, workers=1)
        gc.collect()
        held = tracemalloc.get_traced_memory()[0]
        del simulation
        gc.collect()
        return (held - tracemalloc.get_traced_memory()[0]) / games
    finally:
        tracemalloc.stop()
