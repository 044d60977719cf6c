"""The suggested payment, against trying every part of the hand."""

from itertools import combinations
from random import Random

import pytest

from tablewidgets.games.abyss.components import SHIPPED
from tablewidgets.games.abyss.payments import Terms, cheapest
from tests.games.abyss.helpers import ALLIES, RACES


def merit(terms, cards, pearls):
    """Lower is better. None for a payment that A26-A28 forbid."""
    races, values = {card[:-2] for card in cards}, [int(card[-1]) for card in cards]
    due = max(0, terms.price - sum(values))
    if len(races) != terms.races or terms.required_race not in (None, *races) or due > pearls:
        return None
    return sum(values) + due, due, -min(values), len(cards)


@pytest.mark.parametrize("races", [1, 2, 3, 5])
def test_cheapest_agrees_with_brute_force(races):
    rng, found = Random(races), 0
    for _ in range(60):
        hand = sorted(rng.sample(ALLIES[: 13 * (races + 1)], rng.randint(races, 9)))
        terms, pearls = Terms(rng.randint(4, 14), races, rng.choice([None, *RACES[:2]])), rng.randint(0, 5)
        parts = {part for size in range(1, len(hand) + 1) for part in combinations(hand, size)}
        best = min(filter(None, (merit(terms, part, pearls) for part in parts)), default=None)

        payment = cheapest(SHIPPED, terms, hand, pearls)

        assert (payment and merit(terms, payment, pearls)) == best, (terms, hand, pearls)
        assert payment is None or payment in parts
        found += payment is not None
    assert 5 < found < 60


def test_the_fewest_cards_are_paid_when_another_race_sets_the_lowest():
    hand = ["crab-1", "crab-2", "crab-2", "crab-2", "crab-5", "squid-1"]

    assert cheapest(SHIPPED, Terms(7, 2, "crab"), hand, 0) == ("crab-1", "crab-5", "squid-1")
