"""The best ways to pay for a lord, for the table's suggestion and for the bots."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeAlias

from .cards import MOST_VALUE
from .components import Components
from .payments import Terms, race_totals

_Ways: TypeAlias = dict[tuple[int, int], tuple[str, ...]]
"""For a total value and a lowest value, the fewest cards that have both."""
_NO_CARDS: _Ways = {(0, MOST_VALUE): ()}


def cheapest(c: Components, terms: Terms, hand: Sequence[str], pearls: int) -> tuple[str, ...] | None:
    """The payment that gives up least in value and pearls together, or None if there is none.

    Of equals it takes the fewest pearls, then the highest card to affiliate, then the fewest cards.
    """
    ranked = [
        (value + due, due, -lowest, len(way), way) for value, due, lowest, way in ways_to_pay(c, terms, hand, pearls)
    ]
    return tuple(sorted(min(ranked)[-1])) if ranked else None


def ways_to_pay(
    c: Components, terms: Terms, hand: Sequence[str], pearls: int
) -> Iterator[tuple[int, int, int, tuple[str, ...]]]:
    """The value, the pearls due, the lowest value and the cards of each payment that differs in those or in races."""
    of_race = {race: [ally for ally in hand if c.race[ally] == race] for race in race_totals(c, hand)}
    by_race = {race: _ways(c, allies, terms.price) for race, allies in of_race.items()}
    for races in combinations(by_race, terms.races):
        if terms.required_race is None or terms.required_race in races:
            ways = _NO_CARDS
            for race in races:
                ways = _joined(ways, by_race[race], {})
            for (value, lowest), way in ways.items():
                if (due := max(0, terms.price - value)) <= pearls:
                    yield value, due, lowest, way


def _ways(c: Components, allies: Sequence[str], price: int) -> _Ways:
    """The ways to pay with one or more of these cards, short of adding to cards that pay the price already."""
    ways: _Ways = {}
    for ally in sorted(allies, reverse=True):
        unfinished = {worth: way for worth, way in ways.items() if worth[0] < price} | _NO_CARDS
        ways = _joined(unfinished, {(c.value[ally], c.value[ally]): (ally,)}, ways)
    return ways


def _joined(first: _Ways, second: _Ways, into: _Ways) -> _Ways:
    for (value, lowest), way in first.items():
        for (more, low), cards in second.items():
            worth = (value + more, min(lowest, low))
            if worth not in into or len(way) + len(cards) < len(into[worth]):
                into[worth] = way + cards
    return into
