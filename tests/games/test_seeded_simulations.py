"""Tuning must not change which games a seed plays."""

from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.core.piles import dealt_from, minus
from tablewidgets.games.abyss.components import SHIPPED

PLAYED = {
    "abyss": [(363, [69, 67, 38]), (303, [67, 47, 55])],
    "abyss-phases": [(123, [23, 19, 13]), (105, [16, 20, 10])],
    "karnag": [(265, [22, 4, 31]), (230, [23, 16, 19])],
}


@pytest.mark.parametrize("game_id", PLAYED)
def test_a_seed_simulates_the_games_that_it_always_has(game_id):
    rows = tw.simulate(game_id, ["random"] * 3, games=2, seed=7).rows

    assert [(row["decisions"], row["scores"]) for row in rows] == PLAYED[game_id]


def test_dealing_takes_out_the_named_card_and_no_other():
    deck = tuple(sorted(Random(0).sample(SHIPPED.deck, 30)))

    assert all(dealt_from(deck, card) == minus(deck, card) for card in deck)
    for missing in ("anchovy-1", "zander-1"):
        with pytest.raises(ValueError, match=missing):
            dealt_from(deck, missing)
