"""How long a first hint and a whole review take, and how much memory the longest search does."""

from __future__ import annotations

import resource
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random
from statistics import median
from time import perf_counter
from typing import Final

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.bots import descent
from tablewidgets.bots.search import Search
from tablewidgets.presenter import Presenter

from .figures import Effort, Figure, seats_near
from .matches import choices

MOST_FOR_HINT: Final = 1 / 3
MOST_FOR_REVIEW: Final = 60
TIMED_MOVES: Final = 5
MOST_MEGABYTES: Final = 100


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
            f"at most {most:.2g}",
            seconds / move <= most,
        )
        for name, seconds, most in (
            ("Slowest first hint of a 2-seat game", max(hints.values()), MOST_FOR_HINT),
            ("Review of that game", review, MOST_FOR_REVIEW),
        )
    ]


def memory(game_id: str, effort: Effort) -> list[Figure]:
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        megabytes = fresh.submit(_full_tree, game_id).result()
    name = "Memory of a search whose tree has stopped growing"
    return [Figure(name, f"{megabytes:.0f} MB", f"{MOST_MEGABYTES} or less", megabytes <= MOST_MEGABYTES)]


def _full_tree(game_id: str) -> float:
    """With the most seats, whose values take the most room. It is the process's growth, which Linux gives in KiB."""
    game = tw.simulate(game_id, ["easy"] * seats_near(game_id, 9), games=1, progress=False).game(0)
    plies = list(choices(game))
    game.goto(plies[len(plies) // 3])
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    search = Search(cursor_of(game).rules, cursor_of(game).now.state, Random(0))
    while search._descent._branches < descent._MOST_BRANCHES:
        search.iterate()
    return (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) * 1024 / 1e6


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
