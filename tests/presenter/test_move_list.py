"""The move list, what can be done to a line from it, and who moves meanwhile."""

import json

import pytest

import tablewidgets as tw
from tests.core.helpers import endless, played
from tests.presenter.page import Page

pytestmark = pytest.mark.usefixtures("toy")


def outline(page, items=None):
    """The labels, with each variation as a list after the run that it replaces."""
    found = []
    for item in page.fetch("moves")["items"] if items is None else items:
        found += ["…" if item.get("more") else page.words(item["label"])]
        found += [outline(page, line) for line in item.get("lines", ())]
    return found


def test_a_run_is_one_item_and_two_ways_to_finish_it_are_two_lines():
    page = Page(tw.position("toy", {"players": [{"hand": ["sun-1", "sun-2"]}, {}]}), "all")
    page.play("sell", "pick sun-1", "confirm", "roll")
    page.do("step", to=0)
    page.play("sell", "pick sun-2", "confirm")

    assert outline(page) == ["sell, pick sun-1, confirm", ["sell, pick sun-2, confirm"], "roll"]
    assert page.fetch("moves")["aside"]

    page.do("promote")
    assert outline(page) == ["sell, pick sun-2, confirm", ["sell, pick sun-1, confirm", "roll"]]
    assert not page.fetch("moves")["aside"]


def test_moves_are_grouped_by_turn_and_show_what_they_drew():
    game = tw.position("abyss", {"next": ["crab-5", "monster"]})
    game.play("explore", "pass", "take", "explore")
    page = Page(game, 0)

    items = page.fetch("moves")["items"]

    assert [page.words(item.get("heading", [])) for item in items[1:]] == ["", "", "Turn 2"]
    assert [[page.words(each) for each in item.get("drawn", [])] for item in items] == [
        ["crab 5"],
        [],
        [],
        ["a monster"],
    ]


def test_a_click_goes_to_a_move_of_any_line_unless_it_has_been_deleted():
    game = endless()
    game.play("roll", "roll")
    game.goto(0)
    game.play("draw")
    page = Page(game, "all")
    first, second = page.fetch("moves")["items"]

    page.do("visit", key=second["key"])
    assert played(game) == ["roll", "roll"]

    page.do("visit", key=first["key"])
    page.do("delete")
    assert page.refusal("visit", key=second["key"])[1] == "That move is no longer in the game."


def test_a_long_and_bushy_game_is_sent_as_a_window_round_the_cursor():
    game = endless()
    for _ in range(600):
        game.play("draw" if "draw" in game.moves() else "roll", "roll")
        game.back(2)
        game.play("roll", "roll")
    game.goto(700)

    listing = Page(game, "all").fetch("moves")

    assert 600 < listing["start"] < 700
    assert '"current": true' in json.dumps(listing)
    assert len(json.dumps(listing)) < 30_000


def test_a_rivals_secret_move_and_draw_are_not_listed():
    game = tw.position("toy", {"players": [{"hand": ["sun-3"]}, {}], "next": ["1", "moon-2"]})
    game.play("bury", "hide sun-3", "roll", "draw")

    seen = [json.dumps(Page(game, eyes).fetch("moves")) for eyes in (0, 1, "spectator")]

    assert [("sun-3" in each, "moon-2" in each) for each in seen] == [(True, True), (False, False), (False, False)]


def test_a_bot_does_not_play_a_deleted_move_straight_back_until_it_is_let():
    game = tw.new("toy", ["Ann", tw.bot("easy")], seed=1)
    page = Page(game)
    page.play("roll")
    page.do("bot")

    page.do("delete")
    page.do("bot")
    assert (page.view["bot_due"], game.ply) == (False, 1)

    page.do("release")
    page.do("bot")
    assert game.ply == 2


def test_a_seat_is_taken_over_and_handed_to_a_bot():
    game = tw.new("toy", ["Ann", tw.bot("easy")], seed=1)
    page = Page(game)
    page.play("roll")

    page.do("seat", seat=1, bot=None)
    assert (page.view["bot_due"], page.view["moves"]) == (False, game.moves())

    page.do("seat", seat=1, bot="random")
    assert (page.view["bot_due"], page.view["players"][1]["bot"]) == (True, "random")
