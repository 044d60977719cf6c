"""Whether a hand with unknown cards could pay for a lord (A25-A28)."""

from collections.abc import Set
from itertools import combinations

from ....core.unknown import UNKNOWN, named_in
from ..components import RACES
from ..payments import race_totals, races_of, terms_for
from ..state import AbyssState
from .naming import could_be, fits_the_trail, name
from .places import Place
from .pool import ally_signs, pool_of, race_of, tag


def cards_that_pay(s: AbyssState, seat: int, lord: str) -> list[str] | None:
    """What some of the hand's signs can be so that, with `picked`, it pays for the lord. None if nothing can."""
    cards, hand = _by_the_pool(s, seat, lord), Place("hand", seat)
    if cards is None or fits_the_trail(s, hand, cards):
        return cards
    return _by_the_trail(s, seat, lord, set(s.pool) - set(could_be(s, hand)))


def _by_the_trail(s: AbyssState, seat: int, lord: str, ruled_out: Set[str]) -> list[str] | None:
    """The pool says what would be best. The hand then has the first of those cards, or it has none like it."""
    cards, hand = _by_the_pool(s, seat, lord, ruled_out), Place("hand", seat)
    if cards is None or fits_the_trail(s, hand, cards):
        return cards
    if fits_the_trail(s, hand, cards[:1]):
        name(twin := s.copy(), hand, cards[0])
        if (rest := _by_the_trail(twin, seat, lord, ruled_out)) is not None:
            return [cards[0], *rest]
    return _by_the_trail(s, seat, lord, ruled_out | {cards[0]})


def _by_the_pool(s: AbyssState, seat: int, lord: str, ruled_out: Set[str] = frozenset()) -> list[str] | None:
    c, player, terms = s.components, s.players[seat], terms_for(s.players, seat, lord)
    totals, needed = race_totals(c, named_in(player.hand + s.picked)), ally_signs(s)
    fixed = races_of(c, s.picked) | ({terms.required_race} if terms.required_race else set())
    pool = pool_of(s, "ally")[::-1]
    tagged, further = {}, {}
    for race in RACES:
        # Signs of this race in other places get the lowest cards.
        cards, own = [card for card in pool if race_of(card) == race], player.hand.count(tag(race))
        cards = [card for card in cards if card not in ruled_out][: len(cards) - needed[race] + own]
        tagged[race], further[race] = cards[:own], cards[own:]
    free = player.hand.count(UNKNOWN)
    for races in combinations(RACES, terms.races):
        lacking = [race for race in races if race not in totals and not tagged[race]]
        if not fixed <= set(races) or len(lacking) > free or not all(further[race] for race in lacking):
            continue
        rest = [card for race in races for card in further[race][race in lacking :]]
        rest.sort(key=c.value.__getitem__, reverse=True)
        cards = [card for race in races for card in tagged[race]] + [further[race][0] for race in lacking]
        cards += rest[: free - len(lacking)]
        value = sum(totals.get(race, 0) for race in races) + sum(c.value[card] for card in cards)
        if value + player.pearls >= terms.price:
            return cards
    return None
