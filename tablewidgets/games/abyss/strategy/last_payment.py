"""The payment that leaves the best final score. What stays in the hand is affiliated (A73), so it may overpay."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ....core.appraisal import Plan
from ....core.piles import less, minus
from ..components import Components
from ..payments import Terms, may_affiliate, pearls_due, race_totals, terms_for
from ..scoring import standing
from ..state import Player


class _Way(NamedTuple):
    gain: int
    """What it does to the final score. Races add up, since each counts by itself in every formula."""
    cards: tuple[str, ...]
    kept: str
    """The card to affiliate, if it is among these."""


def last_payment(players: Sequence[Player], seat: int, lord: str) -> Plan:
    """The steps after `recruit`, for a lord that can be paid for."""
    me = players[seat]
    theirs = tuple([name for rival in players if rival is not me for name in rival.locations])
    holdings = (me.hand, me.affiliated, (*me.lords, lord), me.active, me.locations)
    return _best(me.components, terms_for(players, seat, lord), me.pearls, holdings, theirs)


@lru_cache(1024)
def _best(
    c: Components, terms: Terms, pearls: int, holdings: tuple[tuple[str, ...], ...], theirs: tuple[str, ...]
) -> Plan:
    hand, affiliated, lords, active, locations = holdings
    me = Player(c, hand=hand, affiliated=affiliated, lords=lords, active=active, locations=locations)
    floors = [0] if me.having("affiliate_any") else sorted({c.value[ally] for ally in hand})
    ways = [way for floor in floors for way in _ways(terms, me, Player(c, locations=theirs), floor)]
    best = max(
        (way for way in ways if pearls_due(c, terms, way.cards) <= pearls),
        key=lambda way: (way.gain, -pearls_due(c, terms, way.cards), -len(way.cards)),
    )
    cards = sorted(best.cards)
    asked = len(may_affiliate(me, cards)) > 1
    return (*[c.moves.pay[ally] for ally in cards], c.moves.confirm, *[c.moves.affiliate[best.kept]] * asked)


def _ways(terms: Terms, me: Player, rival: Player, floor: int) -> list[_Way]:
    """The best payment of each value whose lowest card is worth `floor`. With 0, any card may be affiliated."""
    c = me.components
    ways = {(0, 0, False): _Way(0, (), "")}  # by races, value and whether a card is affiliated
    for race in race_totals(c, me.hand):
        shares = list(_shares(me, rival, race, floor))
        grown = {} if race == terms.required_race else ways.copy()
        for (races, value, has_kept), way in ways.items():
            for gain, cards, kept in shares if races < terms.races else ():
                paid = value + sum(map(c.value.__getitem__, cards))
                key = (races + 1, min(terms.price, paid), has_kept or bool(kept))
                if not (has_kept and kept) and (key not in grown or way.gain + gain > grown[key].gain):
                    grown[key] = _Way(way.gain + gain, way.cards + cards, way.kept or kept)
        ways = grown
    return [way for (races, _, has_kept), way in ways.items() if races == terms.races and has_kept]


def _shares(me: Player, rival: Player, race: str, floor: int) -> Iterator[_Way]:
    """What one race may give. Only the lowest card left counts, so all that can go does, but for one at most."""
    c = me.components
    payable = tuple([ally for ally in me.hand if c.race[ally] == race and c.value[ally] >= floor])
    before, twin = standing([me, rival], 0)[0], me.copy()
    for cards in filter(None, [payable, *[minus(payable, spared) for spared in dict.fromkeys(payable)]]):
        for kept in ("", *[ally for ally in dict.fromkeys(cards) if floor in (0, c.value[ally])]):
            twin.hand, twin.affiliated = less(me.hand, cards), (*me.affiliated, kept) if kept else me.affiliated
            yield _Way(standing([twin, rival], 0)[0] - before, cards, kept)
