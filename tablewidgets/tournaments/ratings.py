"""Bradley-Terry ratings on the Elo scale, with 95% intervals."""

from collections.abc import Sequence
from math import log
from typing import Final

from ..analysis.charts import Estimate
from ..analysis.standings import Z

AVERAGE: Final = 1500
_SCALE: Final = 400 / log(10)
"""A lead of 400 means odds of ten to one."""


def ratings(wins: Sequence[Sequence[float]]) -> list[Estimate]:
    """`wins[a][b]` is how many games a won against b.

    Each entrant is given one drawn game besides, spread over the others, or one that never lost would have no rating.
    """
    import choix
    import numpy as np

    count = len(wins)
    won = np.array(wins, dtype=float) + (1 - np.eye(count)) / (2 * (count - 1))
    strength = choix.ilsr_pairwise_dense(won, max_iter=10_000, tol=1e-9)
    chance = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
    # The games' Fisher information. Its pseudo-inverse is the covariance of ratings with a fixed average.
    shared = (won + won.T) * chance * chance.T
    errors = np.sqrt(np.diag(np.linalg.pinv(np.diag(shared.sum(axis=1)) - shared, rcond=1e-10, hermitian=True)))
    return [
        Estimate(*(round(AVERAGE + _SCALE * float(each + side * Z * error), 3) for side in (0, -1, 1)))
        for each, error in zip(strength - strength.mean(), errors, strict=True)
    ]
