"""Every legal move, with each recruit paid for in up to three sensible ways, and near the end in the best way."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from ....core.appraisal import Plan
from ....core.piles import less, minus
from ..components import Components
from ..engine import DECISIONS
from ..engine.turn import may_be_last_turn
from ..payments import Terms, may_affiliate, pearls_due, race_totals, terms_for, ways_to_pay
from ..scoring import standing
from ..state import AbyssState, Player

_TASTES: Final = ((0.9, 0.8), (2.5, 0.8), (0.9, 6.0))
"""What a pearl, and a point from the affiliated ally, are worth in cards' value: thrifty, mean with pearls, greedy."""
_STEP_BY_STEP: Final = ("payment", "affiliate", "cover", "commander", "traitor", "illusionist")
"""The search lists these runs itself."""


def plans(s: AbyssState) -> list[Plan] | None:
    task = s.pending[-1]
    if task.phase in _STEP_BY_STEP:
        return None
    found: list[Plan] = []
    for move in DECISIONS[task.phase].moves(s, task):
        if move.verb != "recruit":
            found.append((move,))
            continue
        player, terms = s.players[task.seat], terms_for(s.players, task.seat, move.args[0])
        any_card = bool(player.having("affiliate_any"))
        ways = _payments(s.components, terms, player.hand, player.pearls, player.affiliated, player.locations, any_card)
        if may_be_last_turn(s) and (last := last_payment(s.players, task.seat, move.args[0])) not in ways:
            ways = [*ways, last]
        found += [(move, *steps) for steps in ways]
    return found


@lru_cache(2048)
def _payments(
    c: Components,
    terms: Terms,
    hand: tuple[str, ...],
    pearls: int,
    affiliated: tuple[str, ...],
    locations: tuple[str, ...],
    any_card: bool,
) -> list[Plan]:
    best = {c.race[ally]: c.value[ally] for ally in affiliated}
    tiles = [c.locations[name] for name in locations if c.locations[name].measure == "affiliated_of_race"]
    gains = {
        ally: max(0, c.value[ally] - best.get(c.race[ally], 0)) + sum([t.factor for t in tiles if t.of == c.race[ally]])
        for ally in hand
    }
    ways = []
    for value, due, lowest, cards in ways_to_pay(c, terms, hand, pearls):
        choices = {ally for ally in cards if any_card or c.value[ally] == lowest}
        gain, kept = max([(gains[ally], ally) for ally in choices])
        ways.append((value + 0.2 * len(cards), due, gain, cards, kept if len(choices) > 1 else ""))
    chosen = [min(ways, key=lambda way: way[0] + pearl * way[1] - point * way[2])[3:] for pearl, point in _TASTES]
    return [
        (*[c.moves.pay[ally] for ally in sorted(cards)], c.moves.confirm, *([c.moves.affiliate[kept]] if kept else []))
        for cards, kept in dict.fromkeys(chosen)
    ]


class _Way(NamedTuple):
    gain: int
    """What it does to the final score. Races add up, since each counts by itself in every formula."""
    cards: tuple[str, ...]
    kept: str
    """The card to affiliate, if it is among these."""


def last_payment(players: Sequence[Player], seat: int, lord: str) -> Plan:
    """The steps after `recruit` that leave the best final score. The hand is affiliated (A73), so they may overpay."""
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
