from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.plugins.registry import find_game_type
from tests.bots.test_fairness import GAMES, twins

pytestmark = pytest.mark.usefixtures("toy")


@pytest.mark.parametrize("game_id", GAMES)
def test_it_plays_a_legal_game_that_a_record_keeps(game_id):
    game = tw.new(game_id, [tw.bot("medium"), tw.bot("easy")], seed=1)
    differed = False
    while not game.is_over:
        differed |= tw.bot("easy").choose(game) != game.step()

    assert differed or game_id == "toy"
    assert "bot: medium, Medium bot" in tw.loads(game.record()).record()


@pytest.mark.parametrize("game_id", GAMES)
def test_secrets_make_no_difference(game_id, monkeypatch):
    monkeypatch.setattr(find_game_type(game_id), "medium_care", 1.0)
    rules, pairs = twins(game_id)

    for pair in pairs:
        one, other = (tw.bot("medium")._decide(rules, state, Random(7), []) for state in pair)
        assert one == other
