"""Whether a hand with unknown cards could pay for a lord (A25-A28)."""

from itertools import combinations

from ....core.unknown import UNKNOWN, named_in
from ..components import RACES
from ..payments import race_totals, races_of, terms_for
from ..state import AbyssState
from .claims import Place
from .doubts import newly_named, states_for
from .pool import ally_signs, pool_of, race_of, tag


def cards_that_pay(s: AbyssState, seat: int, lord: str) -> list[str] | None:
    """What some of the hand's signs can be so that, with `picked`, it pays for the lord. None if nothing can."""
    cards, hand = _cards_that_pay(s, seat, lord), Place("hand", seat)
    if cards is None or not s.doubts:
        return cards
    for twin in states_for(s, hand):
        if (cards := _cards_that_pay(twin, seat, lord)) is not None:
            return [*newly_named(s, twin, hand), *cards]
    return None


def _cards_that_pay(s: AbyssState, seat: int, lord: str) -> list[str] | None:
    c, player, terms = s.components, s.players[seat], terms_for(s.players, seat, lord)
    totals, needed = race_totals(c, named_in(player.hand + s.picked)), ally_signs(s)
    fixed = races_of(c, s.picked) | ({terms.required_race} if terms.required_race else set())
    pool = pool_of(s, "ally")[::-1]
    tagged, further = {}, {}
    for race in RACES:
        # Signs of this race in other places get the lowest cards.
        cards, own = [card for card in pool if race_of(card) == race], player.hand.count(tag(race))
        tagged[race], further[race] = cards[:own], cards[own : len(cards) - needed[race] + own]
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
