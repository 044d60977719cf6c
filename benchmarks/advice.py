"""How long a first hint and a whole review take, and whether a hint is as sure as it says."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean, median
from time import perf_counter
from typing import Final

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.presenter import Presenter

from .figures import Effort, Figure, seats_near
from .matches import choices

MOST_FOR_HINT: Final = 1
MOST_FOR_REVIEW: Final = 60
TIMED_MOVES: Final = 5
GAMES: Final = 10
POSITIONS_A_GAME: Final = 3
SHORT: Final = 100
LONG: Final = 1000
LEAST_WITHIN: Final = 0.85


def against_one_move(game_id: str, effort: Effort) -> list[Figure]:
    game = tw.simulate(game_id, ["easy"] * seats_near(game_id, 2), games=1, progress=False).game(0)
    review = _seconds(partial(tw.review, game, progress=False))
    hints, moves = {ply: _first_hint(game) for ply in choices(game)}, []
    for ply in list(hints)[:: len(hints) // TIMED_MOVES][:TIMED_MOVES]:
        game.goto(ply)
        moves.append(_seconds(partial(tw.bot("strong").choose, game)))
    move = median(moves)
    return [
        Figure(
            f"{name}, against one default strong move",
            f"{seconds / move:.2f} times ({seconds:.2f} s and {move:.2f} s)",
            f"at most {most}",
            seconds / move <= most,
        )
        for name, seconds, most in (
            ("Slowest first hint of a 2-seat game", max(hints.values()), MOST_FOR_HINT),
            ("Review of that game", review, MOST_FOR_REVIEW),
        )
    ]


def margins(game_id: str, effort: Effort) -> list[Figure]:
    games = tw.simulate(game_id, ["easy"] * seats_near(game_id, 2), games=GAMES, progress=False)
    rng, within = Random(0), []
    for game in map(games.game, range(GAMES)):
        for ply in rng.sample(list(choices(game)), POSITIONS_A_GAME):
            game.goto(ply)
            later = {row["move"]: row["win_chance"] for row in tw.analyse(game, iterations=LONG, seed=1).rows}
            hints = [row for row in tw.analyse(game, iterations=SHORT).rows[:3] if row["move"] in later]
            within += [abs(row["win_chance"] - later[row["move"]]) <= row["margin"] for row in hints]
    name = f"Hints of {SHORT} iterations whose margin holds the figure of {LONG:,}"
    share = fmean(within)
    return [Figure(name, f"{share:.0%} of {len(within)}", f"{LEAST_WITHIN:.0%} or more", share >= LEAST_WITHIN)]


def _first_hint(game: tw.Game) -> float:
    table = Presenter(cursor_of(game), game.to_move)
    began = perf_counter()
    while not table.panels.hints.sharpen(table.cursor, table.draft)["rows"]:
        pass
    return perf_counter() - began


def _seconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began
