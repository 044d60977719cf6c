"""The easy bot in positions with one sensible answer. Its strength is a benchmark."""

import pytest

import tablewidgets as tw
from tests.games.abyss_phases.helpers import CROWNED, ids, player, stage

EASY = tw.bot("easy")


def test_it_recruits_in_the_order_that_pays_for_the_best_card():
    game = stage({"influence": 1, "gold": 1, "hand": ["A101", "A108", "A301"]}, phase="recruit", round=10)

    assert [game.step(EASY), game.step(EASY)] == ["recruit A108", "recruit A301"]


def test_in_the_last_round_it_takes_an_ally_that_it_can_still_recruit():
    rows = {"allies-1": [], "allies-2": ["A203"], "allies-3": ["A301", "A303"], "lords": []}

    assert EASY.choose(stage(round=10, rows=rows)) == "take A303"


def test_it_rests_to_afford_a_lord_in_the_last_round():
    rows = {"allies-1": ["A101"], "allies-2": ["A203"], "allies-3": ["A301"]}

    assert EASY.choose(stage({"influence": 3}, round=10, rows=rows)) == "pass"


def test_it_claims_the_lord_that_suits_its_cards():
    me = {"allies": ["A116", "A117", "A118", "A119", "A120"]}

    assert EASY.choose(stage(me, phase="claim", round=9, rows={"lords": ["D01", "D04", "D02"]})) == "claim D04"


@pytest.mark.parametrize(("rivals", "move"), [([], "explore L112"), (["A301", "A306", "A311"], "pass")])
def test_it_ends_the_game_only_with_the_lead(rivals, move):
    me, rival = {"influence": 0, "locations": ids("L1")[:4]}, {"influence": 0, "allies": rivals}

    assert EASY.choose(stage(me, rival, phase="exploration", rows={"locations-1": ["L112"]})) == move


def test_it_takes_no_reward_that_the_supply_cannot_give():
    assert EASY.choose(stage({"influence": 10, "allies": CROWNED[:1]}, phase="reward")) == "reward gold"
    assert EASY.choose(stage({"allies": CROWNED[:1]}, {"gold": 30}, phase="reward")) == "reward influence"


def test_it_copes_with_every_ally_in_one_hand():
    game = stage({"influence": 10, "gold": 30, "hand": ids("A")}, {}, phase="recruit", round=10)

    for _ in range(3):
        game.step(EASY)

    assert (len(player(game)["allies"]), game.scores()[0]["allies"]) == (3, 21)
