"""What the table asks, and the figures that its board is given."""

import pytest

from tablewidgets.text.messages import sentence
from tests.games.abyss_phases.helpers import CROWNED, ids, stage


def prompt(game):
    asked = game._cursor.rules.display.prompt(game.view(game.to_move), game.moves())
    return [sentence(text, ["Ann", "Bo"]) for text in (asked.question, asked.guide, *(b.label for b in asked.buttons))]


@pytest.mark.parametrize(
    ("me", "button"),
    [
        ({}, "Rest for 2 influence"),
        ({"influence": 7, "lords": ["D02"]}, "Rest for 3 influence"),
        ({"lords": ["D05"]}, "Rest for 2 influence and 3 gold"),
        ({"influence": 10}, "Rest for nothing"),
    ],
)
def test_the_rest_button_names_what_it_really_brings(me, button):
    assert prompt(stage(me))[2:] == [button]


def test_the_question_names_the_rows_in_reach():
    game = stage({"influence": 2}, rows={"allies-1": ["A101"]})
    assert prompt(game)[0] == "Ann, take an ally of level I or II, or rest."

    game.play("take A101")

    assert prompt(game)[::2] == ["Ann, take a level II ally for 2 influence, or end your Adventure.", "End Adventure"]


def test_a_fifth_location_comes_with_a_warning():
    assert "makes this round the last" in prompt(stage({"locations": ids("L1")[:4]}, phase="exploration"))[1]
    assert "last" not in prompt(stage({"locations": ids("L1")[:3]}, phase="exploration"))[1]


def test_reward_buttons_show_what_the_supply_allows():
    assert prompt(stage({"allies": CROWNED[:2]}, {"gold": 29}, phase="reward")) == [
        "Ann, pick the reward for crown 1 of 2.",
        "The supply is short, so a pick of 2 gold gives you 1.",
        "Take 1 influence",
        "Take 1 gold",
    ]


def test_the_board_keeps_a_taken_cards_slot_and_says_what_is_too_dear():
    game = stage({"influence": 4, "hand": ["A101", "A301"]}, rows={"allies-2": ["A201", "A202", "A203"]})
    game.play("take A202")

    own, rivals = (game._cursor.rules.display.board(game.view(seat)) for seat in (0, 1))

    assert own["rows"]["allies-2"] == ["A201", {"card": "A202", "seat": 0}, "A203", None, None]
    assert own["players"][0]["too_dear"] == ["allies-3", "locations-2", "lords", "A301"]
    assert rivals["players"][0]["too_dear"] == ["allies-3", "locations-2", "lords"]
