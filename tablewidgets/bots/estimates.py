"""From a search's figures and the results of playouts to win chances, each with a margin that covers all its error.

The search is steady but may be biased, and playouts are fair but noisy. So the search's figures come first, and the
playouts correct them as far as their number warrants: once for what all the moves share, and once for each move.
Errors are given as multiples of the deviation of one game's result, which is 0.5 in an even game.
"""

from collections.abc import Mapping, Sequence
from math import exp, fsum, log, sqrt
from operator import mul
from typing import Final, NamedTuple

from ..core.rules import GameType

WIDTH: Final = 1.96
"""A margin is this many standard errors, which holds about 9 times in 10, since large errors are not rare."""
_OF_THE_GAP: Final = 0.25
"""The further the search puts a move below its best, the more it may be out about that."""
_LEAST_VARIANCE: Final = 0.03
"""However sure the evaluation is of a game, it may have missed something."""
_KINDS_OF_ERROR: Final = ((0.9, 0.6), (0.1, 4.6))
"""Usual and rare errors: the share of each, and its variance as a multiple of the average."""
_MOST_FOR_STYLE: Final = 0.45
_PRIOR_PLAYOUTS: Final = 8
_OWN_SHARE: Final = 0.25
"""How much of the playouts' error through weak play comes again between one move and another."""
_SEVERAL_CHOICES: Final = 4
"""With fewer left, there is less that strong players would do otherwise."""


class Errors(NamedTuple):
    shared: float
    """The search's error that all the moves have in common."""
    own: float
    """Its error in one move, beside the others."""
    play: float
    """How far playouts, however many, are from the results of strong play."""
    style: float = 0.0
    """The game's `style_matters`. No work takes this error away: players of equal strength get different results."""


FAR_FROM_THE_END: Final = Errors(0.2, 0.08, 0.05)
NEAR_THE_END: Final = Errors(0.4, 0.2, 0.1)
UNFITTED: Final = Errors(0.6, 0.4, 0.15)


def usual_errors(game_type: GameType, *, near_end: bool) -> Errors:
    """A variant still searches with the usual game's weights, but its figures are hardly believed."""
    errors = UNFITTED if not game_type.is_fitted else NEAR_THE_END if near_end else FAR_FROM_THE_END
    return errors._replace(style=game_type.style_matters)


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
    usual = max(_variance(move.win) for move in tried)
    open_ended = max(1 if move.choices is None else min(1, move.choices / _SEVERAL_CHOICES) for move in tried)
    unskilled = errors.play**2 * open_ended * usual
    # Over many choices, the ways in which players differ even out.
    left = max(move.choices or 0 for move in moves)
    style = min(_MOST_FOR_STYLE**2, errors.style**2 / left) * open_ended * usual if left else 0.0
    shift, shared = 0.0, errors.shared**2 * usual
    if by_world:
        mean = _mean([*by_world.values()])
        scatter = _tempered([(each - mean) ** 2 for each in by_world.values()], 0.8 * usual, groups=1)
        shift, shared = _corrected(mean, scatter / len(by_world) + unskilled, shared)
    # Where several moves met one world, how each differed from their mean tells of that move alone.
    rows = [[won - m.win - by_world[w] for w, won in m.results.items() if surprises[w][1:]] for m in moves]
    apart = _tempered(
        [(each - mean) ** 2 for row in rows if row for mean in [_mean(row)] for each in row],
        usual / 3,
        groups=len(tried),
    )
    found, top = [], max(move.win for move in moves)
    for move, row in zip(moves, rows, strict=True):
        change, own = 0.0, errors.own**2 * usual + move.noise**2 + (_OF_THE_GAP * (top - move.win)) ** 2
        if row:
            change, own = _corrected(_mean(row), apart / len(row) + _OWN_SHARE * unskilled, own)
        win = max(0.0, min(1.0, move.win + shift + change))
        # A move that is all but decided, by both accounts, has less room for error than an even one.
        room = min(1.0, max(_variance(move.win), _variance(win)) / usual)
        error = sqrt((shared + own + style) * room)
        found.append(Estimate(win, min(max(win, 1 - win), WIDTH * error), sqrt(own + _OWN_SHARE * style)))
    return found


def _corrected(measured: float, noise: float, expected: float) -> tuple[float, float]:
    """An error that was `expected` to have this variance, and was measured with `noise`: its likely size and variance.

    Now and then the evaluation is far out. A large measure makes that likelier, and is then believed more.
    """
    weights, trusts = [], []
    for share, size in _KINDS_OF_ERROR:
        whole = size * expected + noise
        weights.append(log(share / sqrt(whole)) - measured**2 / whole / 2)
        trusts.append(size * expected / whole)
    weights = [exp(weight - max(weights)) for weight in weights]
    trust = fsum(map(mul, weights, trusts)) / fsum(weights)
    return trust * measured, trust * noise + (trust - trusts[0]) * (trusts[-1] - trust) * measured**2


def _tempered(squares: Sequence[float], usual: float, groups: int) -> float:
    """A variance from squares about the means of some groups, with some of the usual size counted in.

    A few results that agree prove little.
    """
    return (fsum(squares) + _PRIOR_PLAYOUTS * usual) / (max(0, len(squares) - groups) + _PRIOR_PLAYOUTS)


def _variance(win: float) -> float:
    return max(_LEAST_VARIANCE, win * (1 - win))


def _mean(numbers: Sequence[float]) -> float:
    return fsum(numbers) / len(numbers)
