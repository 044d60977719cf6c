"""The arithmetic of paying for a lord (A25-A30, A53, A63), shared by the rules, the table and the heuristic."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import TypeAlias

from .components import MOST_VALUE, Components, Lord
from .state import Player, harming

_Ways: TypeAlias = dict[tuple[int, int], tuple[str, ...]]
"""For a total value and a lowest value, the fewest cards that have both."""
_NO_CARDS: _Ways = {(0, MOST_VALUE): ()}


@dataclass(frozen=True, slots=True)
class Terms:
    """What one lord asks of one player."""

    price: int
    races: int
    required_race: str | None


_terms = cache(Terms)


def terms_for(players: Sequence[Player], seat: int, lord: str) -> Terms:
    player = players[seat]
    return _terms_of(player.components.lords[lord], surcharge(players, seat), player.having("any_race"))


def all_terms(players: Sequence[Player], seat: int, lords: Iterable[str]) -> dict[str, Terms]:
    """The same for several lords, with one look at the powers."""
    cards, change, any_race = players[seat].components.lords, surcharge(players, seat), players[seat].having("any_race")
    return {lord: _terms_of(cards[lord], change, any_race) for lord in lords}


def _terms_of(lord: Lord, change: int, any_race: object) -> Terms:
    price = lord.cost + change
    return _terms(price if price > 0 else 0, lord.races, None if any_race else lord.required_race)


def surcharge(players: Sequence[Player], seat: int) -> int:
    """What powers add to every price for this seat. A discount makes it negative (A53)."""
    player, change = players[seat], 0
    for lord in harming(players, seat, "surcharge"):
        change += lord.n
    for lord in player.components.by_effect["discount"]:
        if lord.name in player.active:
            change -= lord.n
    return change


def races_of(c: Components, allies: Iterable[str]) -> set[str]:
    return set(map(c.race.__getitem__, allies))


def race_totals(c: Components, allies: Iterable[str]) -> dict[str, int]:
    totals: dict[str, int] = {}
    for ally in allies:
        race = c.race[ally]
        totals[race] = totals[race] + c.value[ally] if race in totals else c.value[ally]
    return totals


def best_value(terms: Terms, totals: Mapping[str, int], among: Collection[str] = ()) -> int | None:
    """The most that cards with these totals can pay, using every race in `among`. None if the races cannot be met."""
    fixed = {*among, terms.required_race} if terms.required_race else set(among)
    if len(totals) < terms.races or len(fixed) > terms.races or not fixed <= totals.keys():
        return None
    return _most(totals, fixed, terms.races)


def _most(totals: Mapping[str, int], fixed: Collection[str], races: int) -> int:
    """The most that so many races can pay, if the fixed ones are among them."""
    value = 0
    for race in fixed:
        value += totals[race]
    if races > len(fixed):
        others = [total for race, total in totals.items() if race not in fixed]
        others.sort(reverse=True)
        value += sum(others[: races - len(fixed)])
    return value


def can_finish(players: Sequence[Player], seat: int, lord: str, picked: tuple[str, ...]) -> bool:
    """Whether a payment that has picked these cards can be completed from the hand."""
    player, terms = players[seat], terms_for(players, seat, lord)
    value = best_value(terms, race_totals(player.components, player.hand + picked), races_of(player.components, picked))
    return value is not None and value + player.pearls >= terms.price


def open_races(terms: Terms, player: Player, picked: tuple[str, ...]) -> set[str]:
    """The races that a payment may go on with and still be finished. It must be one that can be."""
    races = races_of(player.components, picked)
    if terms.required_race:
        races.add(terms.required_race)
    if len(races) < terms.races:
        totals = race_totals(player.components, player.hand + picked)
        short = terms.price - player.pearls - _most(totals, races, terms.races - 1)
        for race, total in totals.items():
            if total >= short:
                races.add(race)
    return races


def affordable(players: Sequence[Player], seat: int, lords: Iterable[str]) -> list[str]:
    """The lords whose payment this seat can finish. It runs every turn, so the hand is ranked once for them all."""
    player = players[seat]
    totals = race_totals(player.components, player.hand)
    ranked = [*totals.values()]
    ranked.sort(reverse=True)
    credit = player.pearls - surcharge(players, seat)
    means = [credit]  # with no race, with the best, with the best two...
    for total in ranked:
        credit += total
        means.append(credit)
    cards, held, found = player.components.lords, len(ranked), []
    for lord in lords:
        card = cards[lord]
        if card.races > held or means[card.races] < card.cost:
            continue
        # The lord's own race may have to take the place of the weakest of the best.
        required = card.required_race
        if (
            not required
            or (required in totals and means[card.races - 1] + totals[required] >= card.cost)
            or player.having("any_race")
        ):
            found.append(lord)
    return found


def pearls_due(c: Components, terms: Terms, paid: Iterable[str]) -> int:
    due = terms.price
    for ally in paid:
        due -= c.value[ally]
    return due if due > 0 else 0


def is_complete(c: Components, terms: Terms, paid: Sequence[str], pearls: int) -> bool:
    races = races_of(c, paid)
    if len(races) != terms.races or (terms.required_race and terms.required_race not in races):
        return False
    return pearls_due(c, terms, paid) <= pearls


def may_affiliate(player: Player, paid: Sequence[str]) -> list[str]:
    allies, value = [*dict.fromkeys(paid)], player.components.value
    if len(allies) <= 1 or player.having("affiliate_any"):
        return allies
    lowest = min(map(value.__getitem__, allies))
    return [ally for ally in allies if value[ally] == lowest]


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
