"""The figures that the board is sent."""

from typing import get_origin, get_type_hints

import pytest

from tablewidgets.games.abyss import GAME_TYPE
from tablewidgets.games.abyss.display.schema import EventDetails
from tests.games.abyss.helpers import stage
from tests.games.abyss.test_components import walk


@pytest.mark.parametrize(
    ("picked", "races", "sums"),
    [
        ([], ([], "seahorse", 1), (0, 2, 2, 6, 0)),
        (["crab-5"], (["crab"], "seahorse", 0), (5, 2, 7, 1, 0)),
        (["crab-5", "seahorse-2"], (["crab", "seahorse"], None, 0), (7, 1, 8, 0, 0)),
        (["crab-5", "seahorse-2", "seahorse-4"], (["crab", "seahorse"], None, 0), (11, 0, 11, 0, 3)),
    ],
)
def test_a_payment_of_8_in_two_races_by_someone_with_2_pearls(picked, races, sums):
    game = stage({"pearls": 2, "hand": ["crab-5", "seahorse-2", "seahorse-4"]}, court=["Miller"])
    game.play("recruit Miller", *(f"pay {ally}" for ally in picked))

    payment = GAME_TYPE.display.board(game.view(0))["payment"]

    assert tuple(payment[key] for key in ("races_picked", "race_wanted", "races_open")) == races
    assert tuple(payment[key] for key in ("value", "pearls", "paid", "short", "over")) == sums


def test_only_tokens_in_sight_are_summed():
    view = stage({"monster_tokens": [2, 4]}, {"monster_tokens": [3]}).view(0)

    assert [player["token_points"] for player in GAME_TYPE.display.board(view)["players"]] == [6, 0]


def test_events_have_the_details_that_the_page_is_told_of():
    declared = {(key, get_origin(kind) or kind) for key, kind in get_type_hints(EventDetails).items()}
    details = [event.details for seed in range(8) for _, state in walk(GAME_TYPE, 4, seed) for event in state.events]

    assert {(key, type(each[key])) for each in details for key, _ in declared if key in each} == declared
