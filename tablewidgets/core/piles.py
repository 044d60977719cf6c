"""Piles of pieces, and the odds of a draw.

A pile is a sorted tuple: it has no order that could leak or set equal states apart.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T", bound=str | int | tuple[int, str])


def plus(pile: tuple[T, ...], *items: T) -> tuple[T, ...]:
    pieces = [*pile, *items]
    pieces.sort()
    return tuple(pieces)


def minus(pile: tuple[T, ...], item: T) -> tuple[T, ...]:
    pieces = [*pile]
    pieces.remove(item)
    return tuple(pieces)


def dealt_from(deck: tuple[T, ...], item: T) -> tuple[T, ...]:
    """Like `minus`, but quicker for a long pile, which must be sorted."""
    pieces = [*deck]
    if pieces.pop(bisect_right(deck, item) - 1) != item:
        raise ValueError(f"{item!r} is not in its place in the deck.")
    return tuple(pieces)


def less(pile: tuple[T, ...], items: Iterable[T]) -> tuple[T, ...]:
    """The pile without one copy of each item, as far as it holds them."""
    for item in items:
        if item in pile:
            pile = minus(pile, item)
    return pile


def size(held: int | list[Any]) -> int:
    """How many pieces a view has in a place, hidden or not."""
    return held if isinstance(held, int) else len(held)


def tally(held: int | Iterable[Any], kinds: Iterable[object]) -> list[int]:
    """How many pieces of each kind a view shows in a place. A hidden place shows none."""
    counts = Counter(() if isinstance(held, int) else held)
    return [counts[kind] for kind in kinds]


class Odds(NamedTuple):
    chances: dict[str, Fraction]
    """They add up to 1. An empty pile has none."""
    elsewhere: int = 0
    """How many of the pieces reckoned with really lie in other hidden places, such as a rival's hand."""


def even_odds(pile: Sequence[str], elsewhere: Sequence[str] = ()) -> Odds:
    """For a pile whose pieces the viewpoint cannot tell from those elsewhere."""
    pool = Counter(sorted([*pile, *elsewhere]) if pile else ())
    return Odds({piece: Fraction(count, pool.total()) for piece, count in pool.items()}, len(elsewhere))


def deck_odds(deck: Sequence[str], pool: Sequence[str], elsewhere: Sequence[str] = ()) -> Odds:
    """The same for a deck that is all signs if there is a pool of its kind."""
    unseen = [*(pool or deck), *elsewhere]
    return even_odds(unseen[: len(deck)], unseen[len(deck) :])
