"""Marks, a table with fewer controls, and the rulebook's way in from a table."""

import json
from pathlib import Path

import pytest

import tablewidgets as tw
from tests.presenter.page import Page

SAMPLE = Path(__file__).parents[1] / "samples" / "karnag-v1-marks.tw"


@pytest.fixture
def game():
    players = [{"hand": ["crab-5", "crab-4"]}, {"hand": ["squid-5"]}]
    return tw.position("abyss", {"players": players, "court": ["Assassin", "Jailer"]})


def test_marks_stay_with_their_move_in_the_record_and_on_the_table(game):
    page = Page(game, 0)
    game.mark("  JAILER")
    game.mark("mat 0", to="Assassin")
    game.mark("Jailer")
    game.mark("explore")
    marked = page.view["marks"]

    game.play("explore")
    assert page.view["marks"] == []
    game.back()

    assert "\n@ Jailer\n@ mat 0 -> Assassin\n@ explore\n1. explore" in game.record()
    assert [len(ends) for ends in marked] == [1, 2, 1] and marked[2] == [{"move": "explore"}]
    assert Page(tw.loads(game.record()), 0).view["marks"] == Page(game.copy(), 0).view["marks"] == marked
    game.mark()
    assert page.view["marks"] == []


def test_version_1_of_a_record_holds_marks():
    game = tw.load(SAMPLE)

    assert game.record().partition("\n\n")[2] == SAMPLE.read_text("utf-8").partition("\n\n")[2]
    assert Page(game).view["marks"] == [[{"spots": ["d4"]}, {"spots": ["h4"]}]]


@pytest.mark.parametrize(
    ("place", "to", "error"),
    [("Jailor", None, "Did you mean 'Jailer'"), ("Jailer", "jailer", "to itself"), (None, "Jailer", "Unknown place")],
)
def test_a_bad_mark_is_refused(game, place, to, error):
    with pytest.raises(tw.TableError, match=error):
        game.mark(place, to=to)

    assert "@" not in game.record()


def test_a_mark_tells_nobody_of_a_hand(game):
    game.mark("crab-5 0")
    game.mark("recruit Assassin")

    assert [len(Page(game, eyes).view["marks"]) for eyes in (0, 1, "spectator")] == [2, 0, 0]


def test_python_refuses_what_the_controls_leave_out(game):
    page = Page(game, 0, controls=["Timeline", "viewpoint"])
    page.play("explore")

    page.do("step", to="back")
    page.do("viewpoint", viewpoint="spectator")

    assert page.view["controls"] == ["timeline", "viewpoint"]
    for kind, fields in [("analyse", {}), ("viewpoint", {"viewpoint": "ALL"}), ("edit", {"do": "open"})]:
        assert page.refusal(kind, **fields)[1] == "That control is left off this table."
    assert "squid-5" not in json.dumps([page.views, page.replies])


@pytest.mark.parametrize(("controls", "error"), [(["hint"], "Did you mean 'hints'"), ("log", "a list of names")])
def test_bad_controls_are_refused_before_anyone_is_reseated(game, controls, error):
    with pytest.raises(tw.TableError, match=error):
        tw.play(game, ["Ann", "Bo"], controls=controls)

    assert game._cursor.match.names == ["Player 1", "Player 2"]


def test_a_piece_leads_to_its_card_and_its_rule(game):
    page = Page(game, 0)

    assert page.fetch("explain", spots=["court-Jailer", "court"]) == {"rule": "A54", "card": "Jailer"}
    assert page.fetch("explain", spots=["nowhere"]) is None


def test_an_example_is_a_live_table_apart_from_the_game(game):
    page, record = Page(game, 0), game.record()
    key = next(rule["key"] for part in page.fetch("book")["chapters"] for rule in part["rules"] if rule["example"])
    start = page.fetch("example", key=key)["view"]

    later = page.fetch("example", key=key, within={"type": "step", "to": "last"})["view"]

    assert start["ply"] == 0 < later["ply"] and start["comment"] != later["comment"] and start["moves"]
    assert game.record() == record


def test_the_rulebook_follows_a_games_options_and_shows_one_rule():
    game = tw.new("abyss", keys="published")
    usual, published = repr(tw.rules("abyss", "a41")), repr(tw.rules(game, rule="A41"))

    assert "A41" in usual and usual != published == repr(tw.rules("abyss", "A41", keys="published"))
    assert usual in repr(tw.rules("abyss")) and published in repr(tw.rules(tw.play(game)))
    assert "A54" in repr(tw.rules("abyss", "jailer"))
    with pytest.raises(tw.TableError, match=r"Unknown rule 'A410'. Did you mean 'A4"):
        tw.rules("abyss", "A410")


def test_a_game_with_no_book_shows_its_exact_rules(toy):
    assert "T2\nA turn is one action" in repr(tw.rules(toy.id, lang="sv"))
    assert tw.lessons(toy.id) == []
