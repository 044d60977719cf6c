"""Games between bots on two processes, with the win chances that a table would have shown along the way."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from typing import Final, NamedTuple

import tablewidgets as tw
from tablewidgets.bots.evaluation import forecast, result
from tablewidgets.bots.search import Search
from tablewidgets.core.players import Bot

PROCESSES: Final = 2
HINT_EVERY: Final = 12
"""Of the decisions with a choice, one in this many gets a hint."""


class Shown(NamedTuple):
    chance: float
    won: float
    """The seat's share of the win, in the end."""


class Played(NamedTuple):
    won: float
    """The first bot's share of the win."""
    forecasts: list[Shown]
    hints: list[Shown]


def play(game_id: str, bots: Sequence[Bot], games: int, hint_iterations: int = 0) -> list[Played]:
    """Seeds count from 0, and each gives one game for each rotation of the seats."""
    seeds = range(-(-games // len(bots)))
    with ProcessPoolExecutor(PROCESSES) as pool:
        rotations = pool.map(partial(_rotation, game_id, bots, hint_iterations), seeds)
        return [game for rotation in rotations for game in rotation][:games]


def interval(played: Sequence[Played]) -> tuple[float, float, float]:
    """The first bot's win rate, between the ends of its 95% Wilson interval."""
    games, z = len(played), 1.96
    rate = sum(game.won for game in played) / games
    middle, half = rate + z * z / (2 * games), z * sqrt(rate * (1 - rate) / games + (z / (2 * games)) ** 2)
    return (middle - half) / (1 + z * z / games), rate, (middle + half) / (1 + z * z / games)


def _rotation(game_id: str, bots: Sequence[Bot], hint_iterations: int, seed: int) -> Sequence[Played]:
    simulation = tw.simulate(game_id, bots, games=len(bots), seed=seed)
    return [
        _watch(simulation.game(number), row["seating"].index(0), hint_iterations, Random(f"{seed} {number}"))
        for number, row in enumerate(simulation.rows)
    ]


def _watch(game: tw.Game, first_bot: int, hint_iterations: int, rng: Random) -> Played:
    rules = game._rules
    wins = result(rules, game._tree.now.state).wins
    played = Played(wins[first_bot], [], [])
    for _ in _decisions(game):
        state = game._tree.now.state
        played.forecasts.extend(map(Shown, forecast(rules, rules.resample(state, state.actor, rng)).wins, wins))
        if hint_iterations and rng.randrange(HINT_EVERY) == 0:
            search = Search(rules, state, rng)
            for _ in range(hint_iterations):
                search.iterate()
            played.hints.append(Shown(search.candidates()[0].win, wins[state.actor]))
    return played


def _decisions(game: tw.Game) -> Iterator[None]:
    """Stop the game's cursor wherever a run with a choice begins."""
    game.goto(0)
    while not game.is_over:
        if len(game.moves()) > 1 and not game._rules.mid_run(game._tree.now.state):
            yield
        game.forward()
