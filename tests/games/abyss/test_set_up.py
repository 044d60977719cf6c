from collections import Counter

import pytest

import tablewidgets as tw
from tests.games.abyss.helpers import ALLIES, LOCATIONS, LORDS, board, council, stage


def test_the_exploration_deck_a1():
    copies = {row["name"]: row["copies"] for row in tw.cards("abyss") if row["kind"] == "ally"}

    assert copies == Counter(ALLIES)
    assert board(stage(discard=[*ALLIES, *["monster"] * 6]))["deck"] == 0


def test_lords_and_locations_a2():
    guilds = Counter(lord["guild"] for lord in LORDS.values())

    assert guilds == {"soldier": 7, "mage": 7, "merchant": 6, "politician": 6, "farmer": 6, "ambassador": 3}
    assert len(set(LOCATIONS)) == 20


def test_monster_tokens_a3():
    assert board(stage({"monster_tokens": [2] * 9 + [3] * 9 + [4] * 2}))["token_supply"] == 0


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_set_up_is_the_same_at_every_count_a6_a7(seats):
    game = tw.new("abyss", players=seats, seed=1)
    view = board(game)

    assert (len(set(view["court"])), view["lord_deck"]) == (6, 29)
    assert (len(view["locations"]), view["stack"]) == (1, 19)
    assert (view["deck"], view["token_supply"], view["threat"]) == (71, 20, 1)
    assert (view["track"], view["discard"], council(game)) == ([], [], {})
    owned = [{key: value for key, value in each.items() if value and key != "name"} for each in view["players"]]
    assert owned == [{"pearls": 1}] * seats
    assert (game.to_move, game.moves()) == (0, ["explore"])


def test_the_deal_follows_the_seed_a6():
    first, again, other = (board(tw.new("abyss", seed=seed))["court"] for seed in (1, 1, 2))

    assert first == again != other


@pytest.mark.parametrize("seats", [1, 5])
def test_the_game_is_for_2_to_4_a7(seats):
    with pytest.raises(tw.TableError, match="2 to 4"):
        tw.new("abyss", players=seats)
