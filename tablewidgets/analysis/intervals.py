"""Estimates from a sample, with their 95% confidence intervals."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum, inf, nan, sqrt
from typing import Final, NamedTuple

Z: Final = 1.959964
_FIRST_T: Final = (12.706, 4.303, 3.182, 2.776, 2.571)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(wins: Sequence[float]) -> Estimate:
    """Wilson's interval, which keeps a width at 0% and 100%.

    A split win lies between 0 and 1 and so varies less than a whole one: it only makes the interval cautious.
    """
    if not (n := len(wins)):
        return Estimate(nan, 0.0, 1.0)
    rate = sum(wins) / n
    middle = (rate + Z * Z / (2 * n)) / (1 + Z * Z / n)
    reach = Z * sqrt(rate * (1 - rate) / n + (Z / (2 * n)) ** 2) / (1 + Z * Z / n)
    return Estimate(rate, middle - reach if rate > 0 else 0.0, middle + reach if rate < 1 else 1.0)


def mean(values: Sequence[float]) -> Estimate:
    """Student's interval. Fewer than two values bound nothing."""
    n = len(values)
    middle = fsum(values) / n if n else nan
    reach = _t(n - 1) * sqrt(fsum((value - middle) ** 2 for value in values) / (n - 1) / n) if n > 1 else inf
    return Estimate(middle, middle - reach, middle + reach) if n else Estimate(nan, -inf, inf)


def _t(freedom: int) -> float:
    """The 97.5% point of Student's t. Past the table, three terms of Fisher's expansion are within 0.002."""
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3
