"""Keys and taking locations (A35-A43, D3)."""

import pytest

from tests.games.abyss.helpers import at_step_5, board, dead, lords, moves, player, stage, turn_of, under

PUBLISHED = {"keys": "published"}
FOUR_KEYS = ["Keeper", "Reaper", "Shepherd", "Tamer"]


@pytest.mark.parametrize(
    ("tokens", "owned", "due"),
    [
        (3, [], True),
        (2, [], False),
        (2, ["Keeper"], True),
        (0, ["Keeper", "Reaper", "Shepherd"], True),
        (2, ["Miller"], False),
        (2, [dead("Keeper")], False),
        (2, [under("Keeper", "Jail")], False),
    ],
)
def test_three_keys_of_tokens_and_active_lords_force_a_location_a35_a37_a39(tokens, owned, due):
    game = at_step_5({"keys": tokens, "lords": owned, "locations": ["Jail"]}, locations=["Chasm"])

    assert game.to_move == (0 if due else 1)
    assert (moves(game) == {"claim Chasm", "draw 1", "draw 2", "draw 3", "draw 4"}) == due


def test_key_tokens_are_kept_until_spent_a36():
    game = stage({"keys": 1}, threat=3, next=["monster"])

    game.play("explore", "fight key")

    assert (player(game)["keys"], turn_of(game)) == (2, 1)


def test_only_the_player_whose_turn_it_is_has_a_location_check_a39():
    game = at_step_5({}, {"keys": 3}, locations=["Chasm"])

    assert (turn_of(game), player(game, 1)["keys"]) == (1, 3)
    assert not moves(game, "claim")


def test_the_row_is_not_replenished_a38():
    game = at_step_5({"keys": 3}, locations=["Chasm"])

    game.play("claim Chasm")

    assert (player(game)["locations"], board(game)["locations"], board(game)["stack"]) == (["Chasm"], [], 19)


def test_the_check_repeats_while_three_keys_remain_a39():
    game = at_step_5({"keys": 6, "lords": ["Keeper"]}, locations=["Chasm", "Jail", "Abyss"])

    game.play("claim Chasm", "claim Jail")

    assert (player(game)["locations"], player(game)["keys"], turn_of(game)) == (["Chasm", "Jail"], 1, 1)
    assert lords(game) == {"Keeper": "Chasm"}


def test_one_drawn_tile_is_kept_and_the_others_join_the_row_a40():
    game = at_step_5({"keys": 3}, locations=["Chasm"], next=["Jail", "Abyss", "Depths"])

    game.play("draw 3")
    assert moves(game) == {"claim Jail", "claim Abyss", "claim Depths"}
    game.play("claim Abyss")

    assert (player(game)["locations"], board(game)["locations"]) == (["Abyss"], ["Chasm", "Jail", "Depths"])
    assert board(game)["stack"] == 16


def test_a_single_drawn_tile_is_kept_unasked_r1():
    game = at_step_5({"keys": 3}, next=["Jail"])

    game.play("draw 1")

    assert (player(game)["locations"], player(game)["keys"], turn_of(game)) == (["Jail"], 0, 1)


def test_lords_are_spent_first_and_spare_tokens_are_kept_a41():
    game = at_step_5({"keys": 3, "lords": ["Keeper", "Miller", "Reaper"]}, locations=["Chasm"])

    game.play("claim Chasm")

    assert lords(game) == {"Keeper": "Chasm", "Miller": "active", "Reaper": "Chasm"}
    assert (player(game)["keys"], turn_of(game)) == (2, 1)


def test_with_four_such_lords_the_player_picks_three_a41():
    game = at_step_5({"keys": 1, "lords": [*FOUR_KEYS, "Miller"]}, locations=["Chasm"])

    game.play("claim Chasm", "cover Tamer")
    assert moves(game) == {"cover Keeper", "cover Reaper", "cover Shepherd"}
    game.play("cover Keeper", "cover Shepherd")

    assert [lord for lord, state in lords(game).items() if state == "active"] == ["Reaper", "Miller"]
    assert (player(game)["keys"], turn_of(game)) == (1, 1)


def test_nobody_draws_more_than_the_stack_holds_a42():
    assert moves(at_step_5({"keys": 3}, stack=["Jail", "Abyss"])) == {"draw 1", "draw 2"}


def test_with_an_empty_stack_a_face_up_location_is_taken_a42():
    assert moves(at_step_5({"keys": 3}, locations=["Jail"], stack=[])) == {"claim Jail"}


def test_with_no_location_left_the_keys_are_kept_a43():
    game = at_step_5({"keys": 3, "lords": ["Keeper"]}, stack=[])

    assert (turn_of(game), player(game)["keys"], lords(game)) == (1, 3, {"Keeper": "active"})


def test_as_published_three_tokens_may_spare_every_lord_d3():
    game = at_step_5({"keys": 3, "lords": ["Keeper"]}, locations=["Chasm"], options=PUBLISHED)

    game.play("claim Chasm", "spend key", "spend key", "spend key")

    assert (lords(game), player(game)["keys"], turn_of(game)) == ({"Keeper": "active"}, 0, 1)


def test_as_published_only_tokens_that_are_held_can_be_picked_d3():
    game = at_step_5({"keys": 1, "lords": FOUR_KEYS[:3]}, locations=["Chasm"], options=PUBLISHED)

    game.play("claim Chasm", "spend key")

    assert moves(game) == {"cover Keeper", "cover Reaper", "cover Shepherd"}


@pytest.mark.parametrize(("tokens", "owned", "left"), [(1, ["Keeper", "Reaper"], 0), (5, [], 2)])
def test_as_published_keys_that_go_only_one_way_are_spent_unasked_d3_r1(tokens, owned, left):
    game = at_step_5({"keys": tokens, "lords": owned}, locations=["Chasm"], options=PUBLISHED)

    game.play("claim Chasm")

    assert (lords(game), player(game)["keys"], turn_of(game)) == (dict.fromkeys(owned, "Chasm"), left, 1)
