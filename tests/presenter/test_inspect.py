"""Inspect tells a viewpoint all that it may know and no more, and takes records and positions in and out."""

import json
from fractions import Fraction

import pytest

import tablewidgets as tw
from tablewidgets.api.game import game_of
from tests.core.helpers import shape, wander
from tests.presenter.page import Page
from tests.worlds import twin_games

pytestmark = pytest.mark.usefixtures("toy")


@pytest.mark.parametrize("game_id", ["toy", *tw.game_ids()])
def test_worlds_that_differ_in_secrets_are_inspected_and_advised_alike(game_id):
    def all_that_is_told(game, seat):
        page = Page(game, seat)
        told = [page.fetch("inspect", part=part) for part in ("legal", "odds", "draws", "memory")]
        return told, page.view["scores"], seat == game.to_move or page.fetch("analyse")

    for seat, one, other in twin_games(game_id, seed=2):
        assert all_that_is_told(one, seat) == all_that_is_told(other, seat)


def test_a_rivals_legal_moves_are_withheld_only_if_they_tell_of_its_hand():
    game = tw.position("toy", {"players": [{"hand": ["sun-3"]}, {}]})
    assert [each["move"] for each in Page(game, 1).fetch("inspect", part="legal")] == game.moves()

    game.play("bury")

    assert Page(game, 1).fetch("inspect", part="legal") is None
    assert [each["move"] for each in Page(game, 0).fetch("inspect", part="legal")] == ["hide sun-3"]


def test_the_score_is_itemised_down_to_each_menhir_and_card_and_names_only_cards_in_sight():
    game = tw.position("karnag", {"players": [{"cards": ["Wind"], "menhirs": ["d2"]}, {"cards": ["Lure", "Glide"]}]})
    page = Page(game, 0)

    items = [[page.words(label) for part in s["parts"] for label, _ in part["items"]] for s in page.view["scores"]]

    assert {"Wind", "d2"} <= set(items[0])
    assert items[1].count("a card") == 2


def test_another_outcome_is_offered_with_its_odds_and_opens_a_variation():
    game = tw.position("toy", {"next": ["1"]})
    page = Page(game, 1)
    game.play("roll")

    (draw,) = page.fetch("inspect", part="draws")
    page.do("redraw", index=0, outcome="3")

    assert [(each["outcome"], each["odds"]) for each in draw["chances"]] == [(n, [1, 3]) for n in "123"]
    assert game.scores()[0]["coins"] == 3


def test_another_stolen_token_can_be_tried_only_by_who_knows_the_victims():
    players = [{"hand": ["crab-5", "crab-4", "squid-1"]}, {"monster_tokens": [2, 2, 4]}]
    game = tw.position("abyss", {"players": players, "court": ["Hunter", "Miller", "Trader", "Sage"]})
    game.play("recruit Hunter", "pay crab-5", "pay crab-4", "pay squid-1")
    while not game.history()[-1]["outcomes"]:
        assert game.odds(1)["theft from seat 1"] == {"token-2": Fraction(2, 3), "token-4": Fraction(1, 3)}
        assert game.odds(0)["theft from seat 1"] == game.odds(0)["monster tokens"]
        game.play("confirm" if "confirm" in game.moves() else game.moves()[0])

    thief, victim = (Page(game, seat).fetch("inspect", part="draws")[0]["chances"] for seat in (0, 1))

    assert thief == []
    assert [(each["outcome"], each["odds"]) for each in victim] == [("token-2", [2, 3]), ("token-4", [1, 3])]


@pytest.mark.parametrize("eyes", [0, 1])
def test_trying_outcomes_cannot_sound_out_a_hidden_hand(eyes):
    game = tw.position("toy", {"players": [{}, {"hand": ["sun-3"] * 3}], "next": ["moon-1"]})
    game.play("draw")
    page = Page(game, eyes)

    (draw,) = page.fetch("inspect", part="draws")

    assert (draw["outcome"], draw["chances"]) == ("moon-1" if eyes == 0 else None, [])
    for card in ("sun-3", "sun-2"):
        assert "is not among the outcomes" in page.refusal("redraw", index=0, outcome=card)[1]


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_an_exported_record_and_position_open_again_as_people_paste_them(game_id):
    game = wander(tw.new(game_id, ["Zoë", tw.bot("easy")], seed=3), seed=3, rounds=3)
    page = Page(game)
    record, position = (page.fetch("export", what=what)["text"] for what in ("record", "position"))

    for text in (
        position,
        repr(json.loads(position)),
        f"import tablewidgets as tw\n\ngame = {tw.edit(game).position_call}",
    ):
        page.do("open", text=f"\ufeff\r\n{text}\r\n")
        assert game_of(page.presenter.cursor).position() == game.position()
        assert page.view["players"][1]["bot"] == "easy"

    page.do("open", text="\ufeff" + record.replace("\n", "\r\n"))
    assert shape(game_of(page.presenter.cursor)) == shape(game)


def test_a_record_of_another_game_opens():
    page = Page(tw.new("abyss"), 1)

    page.do("open", text=tw.new("karnag").record())
    assert page.presenter.static()["game"] == "karnag"


def test_a_pasted_record_says_that_a_functions_seat_is_now_a_persons():
    record = tw.new("abyss", ["Ann", lambda view, moves: moves[0]]).record()

    assert "Its seat opens as a person's" in Page(tw.new("abyss")).send("open", text=record)["note"][0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" \n", "nothing to open"),
        ("hello", "record"),
        ('{"players": [{},\n{]}', "Line 2"),
        ('{"players": [{"hand": ["sun-9"]}, {}]}', "sun-9"),
        ("tw.position('toy', {'to_move': 1/0})", "plain data"),
        ('{"walls": ["b2"]}', "This is a position of Karnag"),
        ("tw.position('toy', {}, players=0)", "not 0"),
        ("tw.position('chess', {})", "'chess'"),
        ("{'a': " + "[" * 5000, "at most 20 deep"),
        ("# Ours\r\nimport tablewidgets as tw\r\n\r\ntw.position('toy', {'a' 1})", "Line 4 of the position cannot"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_opened_is_refused_with_its_cause_and_the_game_stays(text, words):
    page = Page(game := tw.new("toy"))

    assert words in page.refusal("open", text=text)[1]
    assert game_of(page.presenter.cursor) is game
