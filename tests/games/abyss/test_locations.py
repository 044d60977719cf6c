"""What each location scores, and the ambassadors who bring one (A66-A68, A75)."""

import pytest

from tests.games.abyss.helpers import (
    LOCATIONS,
    at_step_5,
    board,
    dead,
    hire,
    lords,
    moves,
    player,
    quiet_turn,
    stage,
    turn_of,
    under,
)

TILES = ["Jail", "Abyss", "Depths"]


def rich_player(location):
    """15 lords: 1 soldier, 2 mages, 3 politicians, 4 merchants, 5 farmers; 7 have a key. They score from 4 to 12."""
    return {
        "locations": [location],
        "lords": [
            dead("Tamer"),
            *(under("Shaman", location), "Invoker"),
            *("Diplomat", "Corruptor", "Traitor"),
            *("Slaver", "Landlord", "Trader", "Peddler"),
            *("Keeper", "Reaper", "Miller", "Aquaculturalist", "Landowner"),
        ],
        "affiliated": [
            "crab-5",
            *("jellyfish-2", "jellyfish-4"),
            *["squid-3"] * 3,
            *["shellfish-1"] * 4,
            *("seahorse-2", "seahorse-2", "seahorse-2", "seahorse-3", "seahorse-3"),
        ],
    }


# For the rich player, and for one who owns nothing else.
POINTS = {
    "Barracks": (7 + 2 * 1, 7),
    "Hydrozoa Reserves": (6 + 2 * 2, 6),
    "Parliament": (6 + 2 * 3, 6),
    "Dockworks": (5 + 2 * 4, 5),
    "Sargasso Silos": (5 + 2 * 5, 5),
    "Chasm": (5 + 3 * 1, 5),
    "Sanctuary": (4 + 3 * 2, 4),
    "Oceanic Senate Assembly": (4 + 3 * 3, 4),
    "Nest of Giant Clams": (3 + 3 * 4, 3),
    "Sargasso Fields": (3 + 3 * 5, 3),
    "Abyss": (2 * 5, 0),
    "Depths": (2 * 4, 0),
    "Throne Room": (12, 0),
    "Jail": (15 - 15, 15),
    "Closed Tower": (3 * 7, 0),
    "Lost Tower": (3 * 8, 0),
    "Chamber of Allies": (3 + 5 + 2 + 3 + 1 + 2, 3),
    "Coral Barrier": (20 - 15, 20),
    "City of Mirrors": (0, 0),
    "Black Smokers": (0, 0),
}


def points(*players, **position):
    return [score["locations"] for score in stage(*players, **position).scores()]


@pytest.mark.parametrize("location", LOCATIONS)
def test_each_formula_a75(location):
    assert (points(rich_player(location))[0], points({"locations": [location]})[0]) == POINTS[location]


@pytest.mark.parametrize(("location", "score"), [("Abyss", 4), ("Closed Tower", 0), ("Lost Tower", 9)])
def test_ambassadors_are_a_guild_without_keys_a66_d6(location, score):
    assert points({"lords": ["Sage", "Elder", "Miller"], "locations": [location]})[0] == score


def test_mirrors_copy_the_best_rival_formula_on_the_copiers_own_cards_a68():
    ann = {"locations": ["City of Mirrors"], "affiliated": ["crab-1", "crab-1"]}
    bo = {"locations": ["Throne Room", "Sanctuary"], "lords": ["Landowner"]}

    assert points(ann, bo, {"locations": ["Chasm"]}) == [5 + 3 * 2, 12 + 4, 5]


@pytest.mark.parametrize("theirs", [[], ["Black Smokers"]])
def test_mirrors_copy_no_own_face_up_or_stacked_location_a68(theirs):
    ann = {"locations": ["City of Mirrors", "Chasm"]}

    assert points(ann, {"locations": theirs}, locations=["Coral Barrier"]) == [5, 0]


@pytest.mark.parametrize(("lord", "count"), [("Hermit", 1), ("Sage", 2), ("Elder", 3)])
def test_an_ambassador_keeps_one_drawn_location_for_no_keys_a66(lord, count):
    game = hire(lord, {"keys": 1, "lords": ["Keeper"]}, locations=["Chasm"], next=TILES)

    if count > 1:
        assert moves(game) == {f"claim {tile}" for tile in TILES[:count]}
        game.play("claim Jail")

    assert (lords(game), player(game)["keys"]) == ({"Keeper": "active", lord: "Jail"}, 1)
    assert (board(game)["locations"], board(game)["stack"]) == (["Chasm", *TILES[1:count]], 19 - count)
    assert turn_of(game) == 1


def test_an_ambassador_reveals_what_a_short_stack_holds_a66():
    assert moves(hire("Elder", stack=TILES[:2])) == {"claim Jail", "claim Abyss"}


def test_with_an_empty_stack_an_ambassador_stays_free_for_good_a66():
    game = hire("Elder", {"keys": 2}, locations=["Chasm"], stack=[], next=["squid-1", "squid-2"])

    quiet_turn(game)
    quiet_turn(game)

    assert (lords(game), player(game)["locations"], turn_of(game)) == ({"Elder": "active"}, [], 1)


def test_an_ambassadors_location_comes_before_the_key_check_a66_a69():
    game = hire("Sage", {"keys": 3}, next=TILES)

    game.play("claim Jail", "claim Abyss")

    assert (lords(game), player(game)["locations"], player(game)["keys"]) == ({"Sage": "Jail"}, TILES[:2], 0)


def smokers(**position):
    game = at_step_5({"keys": 2, "lords": ["Keeper"]}, locations=["Black Smokers", "Chasm"], **position)
    game.play("claim Black Smokers")
    return game


def test_black_smokers_is_swapped_for_any_tile_of_the_stack_after_the_keys_are_spent_a41_a67():
    game = smokers(stack=TILES)
    assert (player(game)["keys"], lords(game)) == (0, {"Keeper": "Black Smokers"})
    assert moves(game) == {"swap Jail", "swap Abyss", "swap Depths", "pass"}

    game.play("swap Abyss")

    assert (player(game)["locations"], lords(game)) == (["Abyss"], {"Keeper": "Abyss"})
    assert (board(game)["locations"], board(game)["stack"], turn_of(game)) == (["Chasm"], 2, 1)
    assert "Black Smokers" in board(game)["removed"]


def test_black_smokers_is_kept_for_0_if_declined_or_the_stack_is_empty_a67():
    declined = smokers()
    declined.play("pass")

    for game in (declined, smokers(stack=[])):
        assert (player(game)["locations"], game.scores()[0]["locations"], turn_of(game)) == (["Black Smokers"], 0, 1)


def test_black_smokers_drawn_with_keys_cannot_take_the_other_tiles_drawn_a40_a67():
    game = at_step_5({"keys": 3}, stack=["Chasm"], next=["Black Smokers", "Jail"])

    game.play("draw 2", "claim Black Smokers")

    assert moves(game) == {"swap Chasm", "pass"}


def test_black_smokers_works_for_an_ambassador_a67():
    game = hire("Hermit", next=["Black Smokers"])

    game.play("swap Chasm")

    assert lords(game) == {"Hermit": "Chasm"}
