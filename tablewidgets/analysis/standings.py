"""How each player and each seat did in a simulation, with 95% confidence intervals."""

from collections.abc import Mapping, Sequence
from math import fsum, inf, nan, sqrt
from typing import Any, Final, NamedTuple

from ..core.players import Bot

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
    if (n := len(values)) < 2:
        return Estimate(float(values[0]) if n else nan, -inf, inf)
    middle = fsum(values) / n
    reach = _t(n - 1) * sqrt(fsum((value - middle) ** 2 for value in values) / (n - 1) / n)
    return Estimate(middle, middle - reach, middle + reach)


def _t(freedom: int) -> float:
    """The 97.5% point of Student's t. Past the table, three terms of Fisher's expansion are within 0.002."""
    if freedom <= len(_FIRST_T):
        return _FIRST_T[freedom - 1]
    return Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3


class Standing(NamedTuple):
    name: str
    wins: Estimate
    score: Estimate


def standing(name: str, rows: Sequence[Mapping[str, Any]], seats: Sequence[int]) -> Standing:
    """The results of whoever sat in `seats`, one for each row."""
    games = list(zip(rows, seats, strict=True))
    wins = share([win_share(row, seat) for row, seat in games])
    return Standing(name, wins, mean([row["scores"][seat] for row, seat in games]))


def win_share(row: Mapping[str, Any], seat: int) -> float:
    return 1 / len(row["winners"]) if seat in row["winners"] else 0.0


def bot_labels(bots: Sequence[Bot]) -> list[str]:
    """Each bot's name and settings. Those that are still alike are numbered."""
    settings = [", ".join(f"{key}={value}" for key, value in bot._settings.items()) for bot in bots]
    kinds = [(bot._name, f" ({given})" if given else "") for bot, given in zip(bots, settings, strict=True)]
    return [
        f"{name} {kinds[: place + 1].count((name, given))}{given}" if kinds.count((name, given)) > 1 else name + given
        for place, (name, given) in enumerate(kinds)
    ]
