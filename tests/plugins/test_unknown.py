"""Unknown cards and unseen secret moves, in games whose code knows nothing of them."""

from random import Random

import pytest

import tablewidgets as tw
from tests.core.helpers import refused
from tests.unknown.seeing import blanked, check_moment, moments, shown, viewpoints, whole_game

pytestmark = pytest.mark.usefixtures("low_tide", "moles")


def bot_game(game_id):
    return whole_game.__wrapped__(game_id, 3, 1)  # not from the cache: each test registers the game anew


@pytest.mark.parametrize("game_id", ["low-tide", "moles"])
def test_any_view_is_a_position(game_id):
    for game in moments(bot_game(game_id), every=4):
        eyes = viewpoints(game)[game.ply // 4 % 4]
        twin = tw.position(game_id, game.view(eyes))

        assert twin.view(eyes) == game.view(eyes) and set(game.moves()) <= set(twin.moves())


@pytest.mark.parametrize(("game_id", "verb"), [("low-tide", "bury"), ("moles", "lucky")])
def test_a_seats_own_log_gives_it_the_same_views(game_id, verb):
    game = bot_game(game_id)
    lines = blanked(game, lambda draw: 0 not in draw.seen_by).splitlines()
    for index, row in enumerate(game.history(), len(lines) - game.ply):
        if row["seat"] and row["move"].startswith(verb):
            lines[index] = lines[index].replace(row["move"], f"{verb} ?")

    own = tw.loads("\n".join(lines))

    for real, seen in zip(moments(game), moments(own), strict=True):
        assert real.is_over or seen.view(0) == real.view(0)
    assert own.log(0) == game.log(0) and f"{verb} ?" in own.record()
    assert own.winners() == [] and "'?'" in str(own.view("all"))
    assert shown(tw.loads(own.record())) == shown(own)
    own.goto(7)
    check_moment(own, Random(0), pictures=True)


def test_a_secret_move_from_a_known_hand_is_one_of_its_cards():
    hands = [{"hand": ["clam-1", "crab-2", "star-3"]}, {"hand": ["clam-4", "crab-4", "star-4"]}]
    game = tw.position("low-tide", {"players": hands})

    game.play("bury ? -> star-1", "drop clam-4 -> ?", "drop crab-2 -> star-1")

    assert game.view(0)["players"][0] | {"name": ""} == {
        "name": "",
        "hand": ["star-1", "star-1", "?"],
        "den": ["?"],
        "catch": [],
    }
    with refused("can be 'crab-2'"):
        game.play("= seat 0 den: crab-2")
    game.play("= seat 0 den: clam-1")
    assert sorted(game.view(0)["players"][0]["hand"]) == ["star-1", "star-1", "star-3"]


def test_what_the_game_cannot_leave_unknown_is_a_clear_error(low_tide):
    @tw.register
    class Showing(low_tide):
        id = "showing"

        def apply(self, state, move, tell):
            super().apply(state, move, tell)
            state["sea"].append(state["players"][1]["hand"].pop())

    game = tw.position("showing", {"players": [{"hand": ["clam-1", "crab-2", "star-3"]}, {"hand": 3}]})

    with refused("What 'drop clam-1' does depends on something that is unknown"):
        game.play("drop clam-1")
    with refused("pool: This game cannot have unknown cards in a pile that is face up."):
        tw.position("showing", {"pool": 2})
    game.play("= seat 1 hand: clam-4, crab-4, star-4", "drop clam-1")
    assert game.view()["sea"] == ["star-4"]


def test_a_roll_that_was_not_seen_stays_made_up_in_a_view(moles):
    game = tw.new("moles", 2, seed=1)
    game.play("lucky a", "lucky b -> ?", "dig a1")

    twin = tw.position("moles", game.view("all"))

    assert [score["total"] for score in game.scores()] == [2, 0]  # whatever the roll was
    assert twin.view("all") == game.view("all") and twin.view()["made_up"] == ["die"]
    assert twin.winners() == [] and "die" not in twin.odds()
