"""The other reading of each contradiction (C1-C5)."""

from itertools import product
from random import Random

import pytest

import tablewidgets as tw
from tests.games.abyss_phases.helpers import CROWNED, GAME, finish_round, moment, purse, refusal, stage

READINGS = {
    "max_lords": (1, 3),
    "adventure": ("per_row", "single"),
    "explore": ("optional", "forced"),
    "free_locations": ("scarce", "plenty"),
    "influence_supply": ("own", "shared"),
}


def test_the_first_reading_is_the_default():
    assert tw.new(GAME).view()["options"] == {name: values[0] for name, values in READINGS.items()}


def test_c1_three_lords_one_a_round_all_working_and_scoring():
    me = {"influence": 10, "lords": ["D03"]}
    game = stage(me, phase="claim", rows={"lords": ["D08", "D01"]}, options={"max_lords": 3})

    game.play("claim D08")
    assert moment(game) == (1, "claim", 1)
    game.play("pass")

    assert (purse(game), game.scores()[0]["lords"], game.is_over) == ((5, 3), 3 + 4, False)
    assert [line for line in game.log() if " from " in line] == [  # R1
        "Player 1 gains 2 gold from Duchess Nacre.",
        "Player 1 gains 1 gold from The Hadal Emperor.",
    ]


def test_c1_a_third_lord_ends_the_game():
    game = stage({"lords": ["D02", "D03"]}, phase="claim", rows={"lords": ["D01"]}, options={"max_lords": 3})

    game.play("claim D01")

    assert game.log()[1] == "Player 1 has three lords, so this round is the last."
    assert finish_round(game).is_over


def test_c2_a_single_ally_ends_the_adventure():
    game = stage(rows={"allies-1": ["A101"]}, options={"adventure": "single"})

    game.play("take A101")

    assert (moment(game), purse(game)) == ((1, "adventure", 1), (5, 0))


def test_c3_no_pass_while_a_free_location_is_face_up():
    rows = {"locations-1": ["L101"], "locations-2": ["L201", "L202"]}
    game = stage(phase="exploration", rows=rows, options={"explore": "forced"})

    assert game.moves() == ["explore L101", "explore L201", "explore L202"]
    assert (
        refusal(game, "pass") == "P11: Exploring is forced in this game, so you cannot pass while Polyp Garden is free."
    )
    game.play("explore L101")
    assert game.moves() == ["explore L201", "explore L202", "pass"]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_c4_plenty_of_free_locations(seats):
    assert len(tw.new(GAME, seats, free_locations="plenty").view()["rows"]["locations-1"]) == seats + 1


@pytest.mark.parametrize(("rivals", "after"), [(5, 12), (29, 11), (30, 10)])
def test_c5_a_shared_supply_of_40_has_no_personal_cap(rivals, after):
    game = stage(
        {"influence": 10, "allies": CROWNED[:1]}, {"influence": rivals}, options={"influence_supply": "shared"}
    )

    game.play("pass")

    assert purse(game) == (after, 0)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_all_32_combinations_play_to_the_end_and_reload(seats):
    for seed, values in enumerate(product(*READINGS.values())):
        options, rng = dict(zip(READINGS, values, strict=True)), Random(seed)
        game = tw.new(GAME, seats, seed=seed, options=options)
        while not game.is_over:
            game.play(rng.choice(game.moves()))

        view = tw.loads(game.record()).view()
        ended = [len(each["locations"]) >= 5 or len(each["lords"]) >= 3 for each in view["players"]]
        assert view["options"] == options
        assert view["phase"] == "over"
        assert any(ended) or view["round"] == 10
