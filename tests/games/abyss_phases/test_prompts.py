"""What the table asks, and the figures that its board is given."""

from typing import get_type_hints

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.games.abyss_phases.display.schema import EventDetails
from tablewidgets.text.messages import sentence
from tests.games.abyss_phases.helpers import CROWNED, ids, stage


def prompt(game):
    asked = cursor_of(game).rules.display.prompt(game.view(game.to_move), game.moves())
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

    own, rivals = (cursor_of(game).rules.display.board(game.view(seat)) for seat in (0, 1))

    assert own["rows"]["allies-2"] == ["A201", {"card": "A202", "seat": 0}, "A203", None, None]
    assert own["players"][0]["too_dear"] == ["allies-3", "locations-2", "lords", "A301"]
    assert rivals["players"][0]["too_dear"] == ["allies-3", "locations-2", "lords"]


@pytest.mark.parametrize(("picked", "line"), [(0, 0), (2, 0), (3, 1), (4, 2), (6, 2)])
def test_the_board_places_each_crown_and_the_next_pick_in_the_reward_table(picked, line):
    game = stage({"allies": CROWNED}, phase="reward", picks=["influence"] * picked)

    board = cursor_of(game).rules.display.board(game.view())

    assert board["current_line"] == line
    assert [each["crown_lines"] for each in board["players"]] == [[[1, 2, 3], [4], [5, 6, 7]], [[1, 2, 3], [4], [5]]]


def test_the_board_has_the_order_of_turns():
    game = stage({}, {}, {}, starter=2)

    board = cursor_of(game).rules.display.board(game.view())

    assert (board["order"], board["current_line"]) == ([2, 0, 1], None)


def test_events_have_the_details_that_the_board_is_promised():
    game, declared = tw.new("abyss-phases", seed=1), get_type_hints(EventDetails)
    while not game.is_over:
        game.step(tw.bot("random"))

    told = [item for node in cursor_of(game).line for event in node.events for item in event.details.items()]

    assert declared.keys() <= dict(told).keys()
    for key, value in told:
        assert isinstance(value, list if key == "laid" else declared.get(key, object))
