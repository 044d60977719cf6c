"""Played games as arrays, and the targets that the network learns from them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tablewidgets.bots.evaluation import BIAS

from .self_play import Played

Floats: TypeAlias = NDArray[np.float32]

MOST_FEATURES: Final = 512


class Columns(dict[str, int]):
    """Each feature's column, in order of first appearance."""

    def __init__(self) -> None:
        super().__init__({BIAS: 0})
        self.of_the_table = {BIAS}

    def __missing__(self, name: str) -> int:
        if len(self) == MOST_FEATURES:
            raise SystemExit(f"There are more than {MOST_FEATURES} features, counting {name!r}.")
        self[name] = len(self)
        return self[name]


class Samples(NamedTuple):
    """The states of whole games at one seat count, in order of play. The axes are state, seat and feature."""

    features: NDArray[np.int8]
    points: Floats
    regrets: Floats
    scores: Floats
    """How the state's game ended, like `wins`."""
    wins: Floats
    to_go: NDArray[np.int32]
    """How many states of the same game follow."""


def tabulate(game: Played, columns: Columns) -> Samples:
    states, seats = len(game.samples), len(game.result.scores)
    places: list[int] = []
    values: list[int] = []
    counts = []
    for appraisal, _ in game.samples:
        columns.of_the_table.update(appraisal.table)
        for own in appraisal.seats:
            features = {BIAS: 1, **appraisal.table, **own}
            places += map(columns.__getitem__, features)
            values += features.values()
            counts.append(len(features))
    table = np.zeros((states * seats, MOST_FEATURES), np.int8)
    table[np.repeat(np.arange(states * seats), counts), places] = values
    return Samples(
        table.reshape(states, seats, -1),
        np.array([sample.appraisal.points for sample in game.samples], np.float32),
        np.array([sample.regret for sample in game.samples], np.float32),
        np.tile(np.array(game.result.scores, np.float32), (states, 1)),
        np.tile(np.array(game.result.wins, np.float32), (states, 1)),
        np.arange(states, dtype=np.int32)[::-1],
    )


def by_seat_count(games: Sequence[Samples]) -> list[Samples]:
    counts = sorted({game.points.shape[1] for game in games})
    alike = [[game for game in games if game.points.shape[1] == seats] for seats in counts]
    return [Samples(*map(np.concatenate, zip(*group, strict=True))) for group in alike]


def returns(samples: Samples, estimates: Floats, ends: Floats, regrets: Floats, decay: float) -> Floats:
    """TD(λ) targets: each state's is a blend of the estimates that follow it and, last, of the end.

    Adding back the regrets makes them the targets of best play, although the games were played with noise.
    """
    targets = ends.copy()
    order = np.argsort(samples.to_go, kind="stable")
    for here in np.split(order, np.cumsum(np.bincount(samples.to_go))[:-1])[1:]:
        targets[here] = regrets[here + 1] + (1 - decay) * estimates[here + 1] + decay * targets[here + 1]
    return targets
