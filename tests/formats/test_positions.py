"""What all games' positions share."""

import copy
import json
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.core.fields import Fields
from tests.core.helpers import play_randomly, refused


def test_an_empty_position_is_the_start_of_a_game(game_id):
    game = tw.position(game_id, {})

    assert game.ply == 0
    assert game.moves()
    assert game.position() == tw.position(game_id, {}).position()


def test_a_games_position_restores_it(game_id):
    game = play_randomly(tw.new(game_id, seed=5), 11, Random(5))

    twin = tw.position(game_id, json.loads(json.dumps(game.position())))

    assert (twin.position(), twin.moves(), twin.view(1)) == (game.position(), game.moves(), game.view(1))


def test_keys_and_names_ignore_case_and_none_is_not_given():
    game = tw.position("toy", {"Players": ({" HAND": ("Sun-1",), "coins": None}, {}), "next": None})

    assert game.view(0)["players"][0] == {"name": "Player 1", "coins": 0, "hand": ["sun-1"], "vault": []}


def test_a_position_is_neither_changed_nor_kept():
    data = {"players": [{"hand": ["sun-1"]}, {}], "next": ["2"]}
    given = copy.deepcopy(data)
    game = tw.position("toy", given)
    game.play("roll")
    record = game.record()
    assert given == data

    given["players"][0]["hand"].clear()

    assert game.record() == record


def test_the_number_of_seats_comes_from_the_position_or_from_players():
    assert len(tw.position("toy", {"players": [{}, {}, {}]}).scores()) == 3
    assert len(tw.position("toy", {}, players=3).scores()) == 3
    with refused("has 2 players, but 3 are named"):
        tw.position("toy", {"players": [{}, {}]}, players=3)


def test_a_position_that_stands_at_a_draw_goes_on_by_itself():
    game = tw.position("toy", {"phase": "roll", "next": ["3"]})

    assert (game.ply, game.to_move, game.log()) == (0, 1, ["Player 1 rolls 3 coins."])


def test_every_fault_is_reported_at_once_with_its_place():
    with refused() as caught:
        tw.position(
            "toy",
            {
                "players": [{"coins": -1, "hnad": [], "name": ""}, {"hand": ["sun1"], "vault": "sun-1"}, 7],
                "discard": ["moon-1"] * 4,
                "options": {"die": "larg"},
                "next": ["star"],
                "phase": "action",
                "Phase": "action",
            },
        )

    heading, *faults = str(caught.value).split("\n- ")
    assert heading == "This position is impossible:"
    assert sorted(fault.partition(" Did you")[0] for fault in faults) == [
        "The game has 3 of moon-1, and the position uses 4.",
        "The key 'phase' is given twice.",
        "next: Unknown card or roll 'star'. The nearest is 'sun-3'.",
        "options: Unknown die option 'larg'.",
        "players[0].coins: Expected a whole number from 0 to 999999, not -1.",
        "players[0].name: A name has 1 to 40 printable characters, unlike ''.",
        "players[0]: Unknown key 'hnad'.",
        "players[1].hand: Unknown card 'sun1'.",
        "players[1].vault: Expected a list, not 'sun-1'.",
        "players[2]: Expected a dict, not 7.",
    ]


@pytest.mark.parametrize("count", [0, 1, 4])
def test_a_wrong_number_of_players_hides_no_other_fault(count):
    with refused(f"for 2 to 3 players, not {count}", "to_move"):
        tw.position("toy", {"players": [{}] * count, "to_move": "first"})


def test_a_huge_position_gets_an_error_of_bounded_size():
    with refused("A list of 1000 is longer", "There are more faults") as caught:
        tw.position("toy", {"discard": ["x"] * 1_000, "players": [dict.fromkeys(range(1_000))] * 3})

    assert str(caught.value).count("\n") == 51


def test_flags_and_lists_of_numbers_take_nothing_else():
    fields = Fields({"on": True, "off": 1, "dice": [1, True, 7, 2.0, 6]})

    assert (fields.flag("on"), fields.flag("off"), fields.numbers("dice", 1, 6)) == (True, False, [1, 6])
    with refused("off: Expected true or false, not 1.", "not True.", "not 7.", "not 2.0."):
        fields.finish()
