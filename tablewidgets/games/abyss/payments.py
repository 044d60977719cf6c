"""The arithmetic of paying for a lord (A25-A30, A53, A63), shared by the rules, the table and the heuristic."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from .cards import LORDS, RACE, VALUE
from .state import Player, harmed_by


class Terms(NamedTuple):
    """What one lord asks of one player."""

    price: int
    races: int
    required_race: str | None


def terms_for(players: Sequence[Player], seat: int, lord: str) -> Terms:
    card, active = LORDS[lord], players[seat].active
    price = card.cost - 2 * ("Treasurer" in active) + 2 * harmed_by(players, seat, "Recruiter")
    return Terms(price, card.races, None if "Diplomat" in active else card.required_race)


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
    by_race = {race: _ways([ally for ally in hand if RACE[ally] == race]) for race in race_totals(hand)}
    payments = []
    for races in combinations(by_race, terms.races):
        if terms.required_race is None or terms.required_race in races:
            ways: dict[int, tuple[str, ...]] = {0: ()}
            for race in races:
                ways = _best_by_value(way + more for way in ways.values() for more in by_race[race].values())
            for value, way in ways.items():
                if (due := max(0, terms.price - value)) <= pearls:
                    payments.append((value + due, due, _rank(way), tuple(sorted(way))))
    return min(payments)[-1] if payments else None


def _ways(allies: Sequence[str]) -> dict[int, tuple[str, ...]]:
    """For each value that some of these cards add up to, the best such cards."""
    ways: dict[int, tuple[str, ...]] = {}
    for ally in allies:
        ways = _best_by_value([*ways.values(), (ally,), *((*way, ally) for way in ways.values())])
    return ways


def _best_by_value(ways: Iterable[tuple[str, ...]]) -> dict[int, tuple[str, ...]]:
    best: dict[int, tuple[str, ...]] = {}
    for way in ways:
        value = sum([VALUE[ally] for ally in way])
        if value not in best or _rank(way) < _rank(best[value]):
            best[value] = way
    return best


def _rank(way: tuple[str, ...]) -> tuple[int, int]:
    return -min([VALUE[ally] for ally in way]), len(way)
