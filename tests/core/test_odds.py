"""The odds of the next draw are exact, and use just what the viewpoint has seen."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

import tablewidgets as tw


def test_a_rivals_hidden_cards_count_as_if_still_in_the_deck():
    game = tw.position("toy", {"players": [{"hand": ["sun-1"]}, {"hand": ["sun-1", "sun-1"]}]})

    assert [game.odds(eyes)["deck"].get("sun-1") for eyes in ("spectator", 0, 1, "all")] == [
        Fraction(3, 18),
        Fraction(2, 17),
        Fraction(1, 16),
        None,
    ]
    assert game.odds()["die"] == dict.fromkeys("123", Fraction(1, 3))


def test_a_card_seen_face_up_is_out_of_the_reckoning_for_everyone():
    game = tw.position("abyss", {"players": [{}, {"pearls": 1}], "next": ["crab-5", "monster"]})
    assert game.odds()["exploration deck"]["monster"] == Fraction(6, 71)

    game.play("explore", "buy")

    assert game.odds()["exploration deck"]["monster"] == Fraction(5, 69)
    assert "crab-5" not in game.odds(0)["exploration deck"]


def test_forced_draws_do_not_show_in_the_odds():
    assert tw.position("toy", {"next": ["3"]}).odds() == tw.position("toy", {}).odds()


def test_a_finished_game_has_no_odds():
    assert tw.position("toy", {"phase": "over", "rounds_left": 0}).odds() == {}


def test_the_odds_agree_with_redeals_where_only_some_races_are_known():
    data = {"players": [{}, {"hand": ["crab-5", "crab-4", "squid-2"]}], "council": {"crab": ["crab-1"] * 4}}
    game = tw.position("abyss", data | {"council": data["council"] | {"jellyfish": ["jellyfish-2"] * 3}})
    game.play("council jellyfish", "council crab")
    rules, state, rng = game._cursor.rules, game._cursor.now.state, Random(0)

    dealt = Counter(card for _ in range(1500) for card in rules.resample(state, 0, rng).deck)

    odds = game.odds(0)["exploration deck"]
    assert odds["crab-2"] < odds["seahorse-2"] * Fraction(3, 4)
    assert {card: n / dealt.total() for card, n in dealt.items()} == pytest.approx(odds, rel=0.06)
