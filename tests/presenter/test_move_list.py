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


@pytest.mark.parametrize("bot", [tw.bot("strong", iterations=7), tw.bot(lambda view, moves: moves[0])], ids=repr)
def test_the_very_bot_that_left_a_seat_comes_back_to_it_or_to_a_new_game(bot):
    page = Page(game := tw.new("toy", ["Ann", bot]))
    before = game._cursor.match.players

    page.do("seat", seat=1, bot=None)
    page.do("seat", seat=1, bot=page.view["bots"][1])
    assert game._cursor.match.players == before

    page.do("seat", seat=1, bot=None)
    page.do(
        "new", players=[{"name": "Ann", "bot": level} for level in page.view["bots"]], options={}, seed="", lots=False
    )
    assert page.presenter.cursor.match.players == before


def test_a_comment_goes_to_its_move_although_the_game_has_moved_on():
    page = Page(game := endless(), "all")
    page.play("roll")
    key = page.fetch("moves")["cursor"]
    game.play("draw")

    page.do("comment", key=key, text="Lucky")

    assert ([item.get("comment") for item in page.fetch("moves")["items"]], game.ply) == (["Lucky", None], 2)


def test_variations_that_differ_only_in_one_of_many_draws_show_it():
    game = tw.new("karnag", seed=4)
    while not game.history() or len(game.history()[-1]["outcomes"]) < 3:
        game.step(tw.bot("easy"))
    for count in game.odds()["die"]:
        game.redraw(count)
    page = Page(game, 0)

    last = page.fetch("moves")["items"][-1]

    drawn = [page.words(item["drawn"][0]) for item in (last, *(line[0] for line in last["lines"]))]
    assert sorted(drawn) == ["2 creatures", "3 creatures", "4 creatures"]
