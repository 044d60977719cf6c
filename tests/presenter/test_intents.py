"""Stale, doubled and malformed intents do no harm, and bots answer once."""

from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.api.game import game_of
from tablewidgets.presenter.intents import INTENTS
from tests.presenter.page import Page
from tests.presenter.payloads import fields, well_typed

pytestmark = pytest.mark.usefixtures("toy")


def against_a_bot():
    return tw.new("toy", ["Ann", tw.bot("easy")], seed=1)


def test_a_click_plays_its_move_and_every_table_redraws():
    game = tw.new("toy", 2, seed=1)
    one, other = Page(game, 0), Page(game, 1)

    one.play("roll")

    assert [row["move"] for row in game.history()] == ["roll"]
    assert (one.view["ply"], other.view["ply"]) == (1, 1)
    assert (one.view["moves"], other.view["moves"]) == ([], game.moves())


def test_an_illegal_click_gets_the_rule_and_the_sentence():
    page = Page(against_a_bot())

    assert page.refusal("play", move="confirm") == ("T2", "Ann must choose an action.")
    assert len(page.views) == 1


def test_a_click_on_an_old_picture_is_not_played():
    game = tw.new("toy", 2, seed=1)
    page = Page(game, "all")
    click = page.intent("play", move="roll")
    game.play("draw")

    assert page.post(click)["stale"]
    assert game.ply == 1


def test_the_same_message_twice_counts_once():
    page = Page(tw.position("toy", {"players": [{"hand": ["sun-1", "sun-1"]}, {}]}), 0)
    page.play("sell")
    click = page.intent("play", move="pick sun-1")

    page.post(click)

    assert page.post(click)["stale"]
    assert page.view["draft"] == ["sell", "pick sun-1"]


def test_a_bot_answers_once_however_many_tables_ask():
    game = against_a_bot()
    pages = [Page(game), Page(game, "spectator")]
    game.play("roll")
    requests = [page.intent("bot") for page in pages if page.view["bot_due"]]

    replies = [page.post(request) for page, request in zip(pages, requests, strict=True)]

    assert [reply.get("stale") for reply in replies] == [None, True]
    assert [row["seat"] for row in game.history()] == [0, 1]


def test_a_bot_request_never_moves_a_person_and_a_click_never_moves_a_bot():
    game = against_a_bot()
    page = Page(game, "all")
    page.do("bot")
    assert game.ply == 0

    page.play("roll")

    assert page.refusal("play", move="roll") == ("T2", "It is Easy bot’s decision. Easy bot plays by itself.")
    assert game.ply == 1


def test_a_bot_plays_a_whole_run_as_one_change_and_as_it_would_from_python():
    data = {"players": [{"hand": ["crab-5", "crab-4"]}, {}], "court": ["Commander", "Miller", "Trader", "Sage"]}
    game = tw.position("abyss", data, players=[tw.bot("easy"), "Bo"])
    twin, page = game.copy(), Page(game)

    page.do("bot")

    assert [view["ply"] for view in page.views] == [0, 4]
    assert [twin.step() for _ in range(4)] == [row["move"] for row in game.history()]


def test_a_bot_holds_still_in_the_past_and_goes_on_when_a_move_is_played_again():
    game = against_a_bot()
    page = Page(game)
    game.play("roll")
    game.step()

    game.goto(1)
    page.do("bot")
    assert (page.view["bot_due"], game.ply) == (False, 1)

    game.goto(0)
    page.play("roll")
    assert page.view["bot_due"]


def test_an_exception_in_a_handler_goes_to_the_page_and_the_game_is_kept(toy, monkeypatch):
    game = against_a_bot()
    page = Page(game)
    page.play("roll")
    before = game.record()
    monkeypatch.setattr(toy.engine, "heuristic", lambda *_: 1 / 0)

    assert page.send("bot")["error"] == "ZeroDivisionError: division by zero"
    assert game.record() == before


JUNK = [None, True, -1, 10**30, 1.5, "", "é" * 9999, [], {}, [[]], {"name": 3}, "roll", "back", 2]


@pytest.mark.parametrize("message", [*JUNK, {"type": "play"}, {"type": "play", "at": "0", "move": "roll"}], ids=type)
def test_a_malformed_message_is_refused(message):
    game = against_a_bot()
    page, before = Page(game), game.record()

    assert "refusal" in page.post(message)
    assert game.record() == before


def test_an_id_that_could_not_be_sent_back_is_not():
    assert Page(against_a_bot()).post({"type": "ping", "id": "\ud800"})["id"] is None


def test_junk_in_any_field_is_refused_with_the_game_unchanged_or_is_a_proper_intent():
    rng, refused = Random(0), 0
    rows = [row for row in INTENTS.values() if fields(row)]
    for _ in range(1500):
        game, row = against_a_bot(), rng.choice(rows)
        page, before = Page(game), game.record()
        if row.control == "editor":
            page.do("edit", do="open", sure=True)
        junk = {field: rng.choice(JUNK) for field in fields(row)}

        reply = page.post({"at": page.view["at"], **well_typed(row), **junk})

        assert "error" not in reply
        if "refusal" in reply:
            refused += 1
            assert (game_of(page.presenter.cursor), game.record()) == (game, before)
    assert refused > 1000
