"""The arithmetic of paying for a lord (A25-A30, A53, A63), shared by the rules, the table and the heuristic."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

from .cards import LORDS, RACE, VALUE
from .state import Player, harmed_by

_Ways: TypeAlias = dict[tuple[int, int], tuple[str, ...]]
"""For a total value and a lowest value, the fewest cards that have both."""
_NO_CARDS: _Ways = {(0, max(VALUE.values())): ()}


class Terms(NamedTuple):
    """What one lord asks of one player."""

    price: int
    races: int
    required_race: str | None


def terms_for(players: Sequence[Player], seat: int, lord: str) -> Terms:
    card, active = LORDS[lord], players[seat].active
    return Terms(
        card.cost + _surcharge(players, seat), card.races, None if "Diplomat" in active else card.required_race
    )


def _surcharge(players: Sequence[Player], seat: int) -> int:
    return 2 * harmed_by(players, seat, "Recruiter") - 2 * ("Treasurer" in players[seat].active)


def race_totals(allies: Iterable[str]) -> dict[str, int]:
    totals: dict[str, int] = {}
    for ally in allies:
        race = RACE[ally]
        totals[race] = totals.get(race, 0) + VALUE[ally]
    return totals


def best_value(terms: Terms, totals: Mapping[str, int], among: Collection[str] = ()) -> int | None:
    """The most that cards with these totals can pay, using every race in `among`. None if the races cannot be met."""
    fixed = {*among, terms.required_race} if terms.required_race else set(among)
    if len(totals) < terms.races or len(fixed) > terms.races or not fixed <= totals.keys():
        return None
    others = sorted([total for race, total in totals.items() if race not in fixed], reverse=True)
    return sum([totals[race] for race in fixed]) + sum(others[: terms.races - len(fixed)])


def can_pay(terms: Terms, totals: Mapping[str, int], pearls: int, among: Collection[str] = ()) -> bool:
    value = best_value(terms, totals, among)
    return value is not None and value + pearls >= terms.price


def can_finish(players: Sequence[Player], seat: int, lord: str, picked: tuple[str, ...]) -> bool:
    """Whether a payment that has picked these cards can be completed from the hand."""
    player, races = players[seat], {RACE[ally] for ally in picked}
    return can_pay(terms_for(players, seat, lord), race_totals(player.hand + picked), player.pearls, races)


def affordable(players: Sequence[Player], seat: int, lords: Iterable[str]) -> list[str]:
    """The lords that `can_pay` allows this seat. It runs every turn, so the hand is ranked once for them all."""
    player = players[seat]
    totals, any_race = race_totals(player.hand), "Diplomat" in player.active
    ranked = sorted(totals.values(), reverse=True)
    credit = player.pearls - _surcharge(players, seat)
    found = []
    for lord in lords:
        card = LORDS[lord]
        if card.races > len(ranked):
            continue
        value = sum(ranked[: card.races])
        if card.required_race and not any_race:
            if card.required_race not in totals:
                continue
            # The lord's own race takes the place of the weakest of the best.
            value -= max(0, ranked[card.races - 1] - totals[card.required_race])
        if value + credit >= card.cost:
            found.append(lord)
    return found


def pearls_due(terms: Terms, paid: Iterable[str]) -> int:
    return max(0, terms.price - sum([VALUE[ally] for ally in paid]))


def is_complete(terms: Terms, paid: Sequence[str], pearls: int) -> bool:
    races = {RACE[ally] for ally in paid}
    if len(races) != terms.races or (terms.required_race and terms.required_race not in races):
        return False
    return pearls_due(terms, paid) <= pearls


def may_affiliate(player: Player, paid: Sequence[str]) -> list[str]:
    lowest = min((VALUE[ally] for ally in paid), default=0)
    return [ally for ally in dict.fromkeys(paid) if VALUE[ally] == lowest or "Master of Magic" in player.active]


def cheapest(terms: Terms, hand: Sequence[str], pearls: int) -> tuple[str, ...] | None:
    """The payment that gives up least in value and pearls together, or None if there is none.

    Of equals it takes the fewest pearls, then the highest card to affiliate, then the fewest cards.
    """
    ranked = [
        (value + due, due, -lowest, len(way), way) for value, due, lowest, way in ways_to_pay(terms, hand, pearls)
    ]
    return tuple(sorted(min(ranked)[-1])) if ranked else None


def ways_to_pay(terms: Terms, hand: Sequence[str], pearls: int) -> Iterator[tuple[int, int, int, tuple[str, ...]]]:
    """The value, the pearls due, the lowest value and the cards of each payment that differs in those or in races."""
    by_race = {race: _ways([ally for ally in hand if RACE[ally] == race], terms.price) for race in race_totals(hand)}
    for races in combinations(by_race, terms.races):
        if terms.required_race is None or terms.required_race in races:
            ways = _NO_CARDS
            for race in races:
                ways = _joined(ways, by_race[race], {})
            for (value, lowest), way in ways.items():
                if (due := max(0, terms.price - value)) <= pearls:
                    yield value, due, lowest, way


def _ways(allies: Sequence[str], price: int) -> _Ways:
    """The ways to pay with one or more of these cards, short of adding to cards that pay the price already."""
    ways: _Ways = {}
    for ally in sorted(allies, reverse=True):
        unfinished = {worth: way for worth, way in ways.items() if worth[0] < price} | _NO_CARDS
        ways = _joined(unfinished, {(VALUE[ally], VALUE[ally]): (ally,)}, ways)
    return ways


def _joined(first: _Ways, second: _Ways, into: _Ways) -> _Ways:
    for (value, lowest), way in first.items():
        for (more, low), cards in second.items():
            worth = (value + more, min(lowest, low))
            if worth not in into or len(way) + len(cards) < len(into[worth]):
                into[worth] = way + cards
    return into
