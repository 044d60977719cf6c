"""How long a first hint and a whole review take, against one move of the default strong bot."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from statistics import median
from time import perf_counter
from typing import Final

import tablewidgets as tw
from tablewidgets.presenter import Presenter

from .figures import Effort, Figure, seats_near

MOST_FOR_HINT: Final = 1
MOST_FOR_REVIEW: Final = 60
TIMED_MOVES: Final = 5


def against_one_move(game_id: str, effort: Effort) -> list[Figure]:
    game = tw.simulate(game_id, ["easy"] * seats_near(game_id, 2), games=1, progress=False).game(0)
    review = _seconds(partial(tw.review, game, progress=False))
    choices, hints, moves = [], [], []
    for ply in range(game.ply):
        game.goto(ply)
        if len(game.moves()) > 1 and not game._tree.cursor.mid_run:
            choices.append(ply)
            hints.append(_first_hint(game))
    for ply in choices[:: len(choices) // TIMED_MOVES][:TIMED_MOVES]:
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
            ("Slowest first hint of a 2-seat game", max(hints), MOST_FOR_HINT),
            ("Review of that game", review, MOST_FOR_REVIEW),
        )
    ]


def _first_hint(game: tw.Game) -> float:
    table = Presenter(game, game.to_move)
    ask = {"type": "analyse", "at": table.view()["at"]}
    began = perf_counter()
    while not table.handle(ask)["data"]["rows"]:
        pass
    return perf_counter() - began


def _seconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began
