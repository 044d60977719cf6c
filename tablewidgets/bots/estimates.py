"""From a search's figures and the results of playouts to win chances, each with a margin that covers all its error.

The search is steady but may be biased, and playouts are fair but noisy. So the search's figures come first, and the
playouts correct them as far as their number warrants: once for what all the moves share, and once for each move.
Errors are given as multiples of the deviation of one game's result, which is 0.5 in an even game.
"""

from collections.abc import Mapping, Sequence
from math import fsum, sqrt
from typing import Final, NamedTuple

WIDTH: Final = 1.96
"""A margin is this many standard errors."""
_LEAST_VARIANCE: Final = 0.03
"""However sure the evaluation is of a game, it may have missed something."""
_PRIOR_PLAYOUTS: Final = 4
_SEVERAL_CHOICES: Final = 4
"""With fewer left, there is less that strong players would do otherwise."""


class Errors(NamedTuple):
    shared: float
    """The search's error that all the moves have in common."""
    own: float
    """Its error in one move, beside the others."""
    play: float
    """How far playouts, however many, are from the results of strong play."""


# Measured against the yardstick in benchmarks/.
FAR_FROM_THE_END: Final = Errors(0.13, 0.035, 0.05)
NEAR_THE_END: Final = Errors(0.3, 0.1, 0.07)
UNFITTED: Final = Errors(0.6, 0.4, 0.15)


class Evidence(NamedTuple):
    """About one move."""

    win: float
    """By the search."""
    noise: float
    """The standard error of that figure through the search's own luck."""
    results: Mapping[int, float]
    """Of its playouts, by world."""
    choices: int | None
    """The most that any of those playouts had to make."""


class Estimate(NamedTuple):
    win: float
    margin: float
    own_error: float
    """The standard error of the part that it does not share with the other moves."""


def estimate(moves: Sequence[Evidence], errors: Errors) -> list[Estimate]:
    surprises: dict[int, list[float]] = {}
    for move in moves:
        for world, won in move.results.items():
            surprises.setdefault(world, []).append(won - move.win)
    by_world = {world: _mean(found) for world, found in surprises.items()}
    tried = [move for move in moves if move.results] or moves[:1]
    usual = _mean([_variance(move.win) for move in tried])
    shift, shared = 0.0, errors.shared**2 * usual
    if by_world:
        mean = _mean([*by_world.values()])
        scatter = _tempered([(each - mean) ** 2 for each in by_world.values()], 0.8 * usual)
        shift, shared = _corrected(mean, scatter / len(by_world), shared)
    # Where several moves met one world, how each differed from their mean tells of that move alone.
    rows = [[won - m.win - by_world[w] for w, won in m.results.items() if surprises[w][1:]] for m in moves]
    apart = _tempered([(each - mean) ** 2 for row in rows if row for mean in [_mean(row)] for each in row], usual / 3)
    found = []
    for move, row in zip(moves, rows, strict=True):
        change, own = 0.0, errors.own**2 * usual + move.noise**2
        if row:
            change, own = _corrected(_mean(row), apart / len(row), own)
        win = max(0.0, min(1.0, move.win + shift + change))
        open_ended = 1 if move.choices is None else min(1, move.choices / _SEVERAL_CHOICES)
        error = sqrt(shared + own + errors.play**2 * open_ended * _variance(win))
        found.append(Estimate(win, min(max(win, 1 - win), WIDTH * error), sqrt(own)))
    return found


def _corrected(measured: float, noise: float, expected: float) -> tuple[float, float]:
    """An error that was `expected` to have this variance, and was measured with `noise`: its likely size and variance.

    A measure far beyond both shows one of the evaluation's rare, large errors, and is then believed.
    """
    expected = max(expected, measured**2 - 2 * noise)
    trust = expected / (expected + noise)
    return trust * measured, trust * noise


def _tempered(squares: Sequence[float], usual: float) -> float:
    """Their mean, with some of the usual size counted in, since a few results that agree prove little."""
    return (fsum(squares) + _PRIOR_PLAYOUTS * usual) / (len(squares) + _PRIOR_PLAYOUTS)


def _variance(win: float) -> float:
    return max(_LEAST_VARIANCE, win * (1 - win))


def _mean(numbers: Sequence[float]) -> float:
    return fsum(numbers) / len(numbers)
