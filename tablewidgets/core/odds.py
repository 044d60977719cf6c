"""What a pile or die may give next, as far as one viewpoint can tell."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple


class Odds(NamedTuple):
    chances: dict[str, Fraction]
    """They add up to 1. An empty pile has none."""
    elsewhere: int = 0
    """How many of the pieces reckoned with really lie in other hidden places, such as a rival's hand."""


def even_odds(pile: Sequence[str], elsewhere: Sequence[str] = ()) -> Odds:
    """For a pile whose pieces the viewpoint cannot tell from those elsewhere."""
    pool = Counter(sorted([*pile, *elsewhere]) if pile else ())
    return Odds({piece: Fraction(count, pool.total()) for piece, count in pool.items()}, len(elsewhere))
