"""Games between bots on two processes, and the win chances that a table would have shown in them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Final, NamedTuple

import tablewidgets as tw
from tablewidgets.analysis.simulation import Simulation
from tablewidgets.bots.evaluation import forecast, result
from tablewidgets.bots.search import Search
from tablewidgets.core.players import Bot

PROCESSES: Final = 2
HINT_EVERY: Final = 10
"""Of the decisions with a choice, one in this many gets a hint."""


class Shown(NamedTuple):
    chance: float
    won: float
    """The seat's share of the win, in the end."""


class Chances(NamedTuple):
    forecasts: list[Shown]
    hints: list[Shown]


def play(game_id: str, bots: Sequence[Bot], games: int) -> Simulation:
    with ProcessPoolExecutor(PROCESSES) as pool:
        return tw.simulate(game_id, bots, games=games, seed=0, executor=pool, progress=False)


def watch(played: Simulation, hint_iterations: int = 0) -> Chances:
    numbers = range(len(played.rows))
    with ProcessPoolExecutor(PROCESSES) as pool:
        games = list(pool.map(partial(_watch, played, hint_iterations), numbers, chunksize=5))
    return Chances([s for game in games for s in game.forecasts], [s for game in games for s in game.hints])


def _watch(played: Simulation, hint_iterations: int, number: int) -> Chances:
    game, rng, chances = played.game(number), Random(number), Chances([], [])
    rules = game._cursor.rules
    wins = result(rules, game._cursor.now.state).wins
    for _ in choices(game):
        state = game._cursor.now.state
        chances.forecasts.extend(map(Shown, forecast(rules, rules.resample(state, state.actor, rng)).wins, wins))
        if hint_iterations and rng.randrange(HINT_EVERY) == 0:
            search = Search(rules, state, rng)
            for _ in range(hint_iterations):
                search.iterate()
            chances.hints.append(Shown(search.findings()[0].win, wins[state.actor]))
    return chances


def choices(game: tw.Game) -> Iterator[int]:
    """Step through a finished game, and stop at each ply where a run with a choice begins."""
    game.goto(0)
    while not game.is_over:
        if len(game.moves()) > 1 and not game._cursor.node.mid_run:
            yield game.ply
        game.forward()
