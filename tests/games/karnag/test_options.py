"""Each rule option: what it changes, its bad values, and its way through records and positions."""

import json
from random import Random

import pytest

import tablewidgets as tw
from tests.games.karnag.helpers import (
    FIELD,
    ON_THE_PATH,
    SWAMPS,
    WALLS,
    after_a_pass,
    complaint,
    each,
    encircled,
    ended,
    play_out,
    player,
    resolving,
    stage,
    targets,
)

CHANGED = {
    "new_creatures": "published",
    "terrain": "random",
    "encirclement": "rectangle",
    "max_link": 6,
    "rounds": 2,
    "slots": [1, 3],
    "menhir_bonus": 0,
    "creature_bonus": 999_999,
    "ring_values": [9, 0, 2],
    "start_energy": 0,
    "potion_energy": 11,
    "move_steps": 999_999,
}


def test_the_defaults():
    assert tw.new("karnag").view()["options"] == {
        "new_creatures": "summary",
        "terrain": "fixed",
        "encirclement": "loop",
        "max_link": 8,
        "rounds": 6,
        "slots": [2, 1],
        "menhir_bonus": 4,
        "creature_bonus": 3,
        "ring_values": [5, 3, 1],
        "start_energy": 10,
        "potion_energy": 6,
        "move_steps": 6,
    }


def test_random_terrain_is_4_walls_and_8_swamps_on_rings_2_to_4():
    views = [tw.new("karnag", terrain="random", seed=seed).view() for seed in range(40)]

    assert {(len(view["walls"]), len({*view["walls"], *view["swamps"]})) for view in views} == {(4, 12)}
    assert {cell for view in views for cell in view["walls"] + view["swamps"]} == set(FIELD)
    assert (WALLS, SWAMPS) not in [(view["walls"], view["swamps"]) for view in views]


@pytest.mark.parametrize(
    ("menhirs", "longest"),
    [("d4 f4 h4 h6 h8 f8 d8 d6", 2), ("d4 f4 h4 h7 f8 h8 d8 d7", 3), ("d4 h4 h8 d8", 4), ("b2 j2 j10 b10", 8)],
)
def test_max_link_is_the_longest_link(menhirs, longest):
    closed = [encircled(menhirs, options={"max_link": limit}) for limit in range(1, 9)]

    assert closed == [limit >= longest for limit in range(1, 9)]


@pytest.mark.parametrize(("seats", "rounds"), [(2, 1), (5, 6)])
def test_rounds(seats, rounds):
    game = play_out(tw.new("karnag", players=seats, rounds=rounds, seed=0), Random(0))

    assert [line for line in game.log() if line.startswith("Round")][-1] == f"Round {rounds} of {rounds} begins."


def test_slots():
    game = stage(options={"slots": (1, 2)})

    game.play("cube T1 major", "cube T1 minor", "cube T1 minor")

    assert [move for move in game.moves() if "T1" in move] == []


def test_the_tightest_slots_still_hold_every_cube():
    game = play_out(tw.new("karnag", players=2, slots=(1, 1), seed=0), Random(0))

    assert game.view()["resolved"] == 10


def test_the_two_bonuses():
    options = {"menhir_bonus": 7, "creature_bonus": 11}
    ann = {"menhirs": ["d4", "h4", "h8"], "captured": ["raja"]}

    totals = [ended(ann, bo, options=options).scores()[0]["total"] for bo in ({"menhirs": ["d8"]}, {})]

    assert totals == [21, 11]


def test_ring_values():
    ann, bo = ON_THE_PATH

    game = after_a_pass({**ann, "gems": ["b4", "c4", "j4"]}, bo, options={"ring_values": (1000, 100, 10)})

    assert player(game)["vp"] == 8 + 10 + 100 + 10


def test_start_energy_is_also_a_positions_default():
    assert each(tw.new("karnag", start_energy=15), "energy") == [15, 15]
    assert each(stage({"energy": 7}, options={"start_energy": 0}), "energy") == [7, 0]


def test_potion_energy():
    game = resolving("potion", {"druids": ["d1"]}, options={"potion_energy": 2})

    game.play("potion d1")

    assert player(game)["energy"] == 12


@pytest.mark.parametrize(("steps", "posts"), [(0, 2), (2, 6), (999_999, 35)])
def test_move_steps_add_to_the_movement_level(steps, posts):
    game = stage({"druids": ["f1"], "tracks": {"movement": 1}}, phase="move", options={"move_steps": steps})

    game.play("move f1")

    assert len(targets(game)) == posts


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"new_creatures": "publshed"}, "Unknown new_creatures option 'publshed'. Did you mean 'published'?"),
        ({"terrain": 3}, "Unknown terrain option '3'. Choose 'fixed' or 'random'."),
        ({"encirclement": None}, "Unknown encirclement option None. Choose 'loop' or 'rectangle'."),
        ({"max_link": 0}, "The option max_link must be a whole number from 1 to 8, not 0."),
        ({"max_link": 9}, "The option max_link must be a whole number from 1 to 8, not 9."),
        ({"rounds": 7}, "The option rounds must be a whole number from 1 to 6, not 7."),
        ({"rounds": True}, "The option rounds must be a whole number from 1 to 6, not True."),
        ({"slots": 3}, "The option slots is 2 whole numbers, such as (2, 1), not 3."),
        ({"slots": (5, 0)}, "Each number of the option slots must be a whole number from 1 to 999999, not 0."),
        ({"slots": (1, 1)}, "With slots=(1, 1) the tiles have room for 12 cubes, but 3 players place 15."),
        ({"menhir_bonus": -1}, "The option menhir_bonus must be a whole number from 0 to 999999, not -1."),
        ({"creature_bonus": 1.5}, "The option creature_bonus must be a whole number from 0 to 999999, not 1.5."),
        ({"ring_values": [5, 3]}, "The option ring_values is 3 whole numbers, such as (5, 3, 1), not [5, 3]."),
        ({"start_energy": 16}, "The option start_energy must be a whole number from 0 to 15, not 16."),
        ({"potion_energy": "six"}, "The option potion_energy must be a whole number from 0 to 999999, not 'six'."),
        ({"move_steps": 10**6}, "The option move_steps must be a whole number from 0 to 999999, not 1000000."),
        ({"maxlink": 4}, "Unknown option 'maxlink'. Did you mean 'max_link'?"),
    ],
)
def test_a_bad_value_is_refused_in_a_call_and_in_a_position(given, message):
    assert complaint(tw.new, "karnag", players=3, **given) == message
    assert complaint(tw.position, "karnag", {"players": [{}] * 3, "options": given}).endswith(f"- options: {message}")


def test_a_bad_value_in_a_record_is_blamed_on_its_line():
    message = complaint(tw.loads, "tablewidgets record 1\ngame: karnag\noption: ring_values = 5, 3\n")

    assert message.startswith("Line 3 of the record: The option ring_values is 3 whole numbers")


def test_every_option_survives_a_record_and_a_position():
    game, rng = tw.new("karnag", players=3, seed=5, options=CHANGED), Random(5)
    for _ in range(40):
        game.play(rng.choice(game.moves()))

    loaded = tw.loads(game.record())
    staged = tw.position("karnag", json.loads(json.dumps(game.position())))

    assert game.position()["options"] == game.view()["options"] == CHANGED
    assert loaded.record() == game.record()
    assert loaded.view("all") == staged.view("all") == tw.loads(staged.record()).view("all") == game.view("all")


def test_a_default_is_judged_by_the_seat_count():
    assert tw.new("karnag", players=4, rounds=5, slots=[3, 2])._cursor.rules.changed_options == {}
    assert tw.new("karnag", players=4, rounds=6)._cursor.rules.changed_options == {"rounds": 6}


def test_a_keyword_outranks_a_positions_own_option():
    game = tw.position("karnag", {"options": {"max_link": 2, "rounds": 3}}, max_link=7)

    assert game._cursor.rules.changed_options == {"max_link": 7, "rounds": 3}
