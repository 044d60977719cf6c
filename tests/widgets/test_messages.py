"""What a widget sends for a click: one answer, with the whole view."""

import itertools
import json
import random

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.presenter.move_list import MoveList

_ids = itertools.count()


class Listener:
    """Stands in for the page at the other end of a widget's comm."""

    def __init__(self, widget):
        self.widget, self.sent, self.replies = widget, [], {}
        self.view = json.loads(widget.get_state()["_whole_view"])
        widget.comm.send = lambda data, buffers: self._receive(json.loads(json.dumps(data)))

    def _receive(self, data):
        self.sent.append(data)
        if whole := data.get("state", {}).get("_whole_view"):
            self.view = json.loads(whole)
        message = data.get("content", {})
        assert "error" not in message
        if "view" in message:
            self.view = json.loads(message["view"])
        if "reply" in message:
            self.replies[message["reply"]["id"]] = message["reply"]

    def post(self, **message):
        self.widget._handle_custom_msg(message, [])

    def send(self, kind, **fields):
        identity = f"id-{next(_ids)}"
        self.post(**{"type": kind, "id": identity, "at": self.view["at"]} | fields)
        return self.replies[identity]


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_answers_keep_a_page_letter_for_letter_in_step(game_id):
    table, rng = tw.play(game_id, 3, seed=5, viewpoint="all"), random.Random(5)
    page = Listener(table)

    for _ in range(150):
        if page.view["moves"] and rng.random() < 0.85:
            page.send("play", move=rng.choice(page.view["moves"]))
        elif rng.random() < 0.3:
            page.send("viewpoint", viewpoint=rng.choice(["all", "all", table.game.to_move or 0]))
        else:
            page.send("step", to=rng.choice(["back", "last", max(table.ply - 9, 0)]))
        listed = page.send("moves")["data"]["items"]

        assert json.dumps(page.view) == json.dumps(table._view)
        assert json.dumps(listed) == json.dumps(MoveList(cursor_of(table.game), page.view["eyes"]).listing["items"])
        tree = table.game._cursor
        assert tree.forks == [node.ply for node in tree.line if len(node.children) > 1]

    # A copy has no remembered words.
    assert tw.play(table.game.copy(), viewpoint=table.viewpoint)._view["log"] == table._view["log"]


@pytest.fixture
def page():
    game = tw.new("abyss", 2, seed=1)
    for _ in range(60):
        game.step(tw.bot("easy"))
    return Listener(tw.play(game, viewpoint="all"))


def test_a_click_is_answered_first_and_its_view_is_sent_once(page):
    page.send("step", to="back")
    page.send("moves")

    answer, traits, listing = page.sent
    assert (answer["content"].keys(), listing["content"].keys()) == ({"reply", "view"}, {"reply"})
    assert traits["state"] == {"ply": page.view["ply"]}


def test_a_move_from_python_is_one_message(page):
    page.widget.game.back()

    assert [each["state"].keys() for each in page.sent] == [{"ply", "_whole_view"}]


def test_a_view_in_other_words_comes_only_with_them(page):
    page.send("lang", lang="sv")

    answer, traits = page.sent
    assert "view" not in answer["content"]
    assert traits["state"].keys() == {"lang", "_static", "_whole_view"}


def test_a_pause_brings_the_saved_state_up_to_date_once(page):
    page.send("step", to="back")
    page.sent.clear()

    page.post(type="rest")
    page.post(type="rest")

    assert [json.loads(each["state"]["_whole_view"]) for each in page.sent] == [page.view]


def test_a_page_that_has_missed_an_answer_gets_the_whole_view(page):
    missed = page.view
    page.send("step", to="back")
    latest, page.view = page.view, missed

    page.post(type="behind")

    assert page.view == latest != missed


def test_a_hand_that_is_up_on_a_shared_screen_is_in_no_trait_and_no_output():
    table = tw.play(tw.position("abyss", {"players": [{"hand": ["crab-5"]}, {}]}, players=["Ann", "Bo"]))
    page = Listener(table)
    page.send("reveal")
    assert "crab-5" in str(page.view["board"])

    table.game.comment("A change from Python.")
    page.post(type="rest")

    assert page.view["covered"]
    assert "crab-5" not in str([table.get_state(), [each.get("state") for each in page.sent]])
    assert table._repr_mimebundle_()[0]["text/plain"] == repr(table.game)
    page.post(type="behind")
    assert "crab-5" in str(page.view["board"])


def test_remembered_words_follow_the_language_and_the_viewpoint(page):
    def words(table):
        with table._presenter.speaking():
            items = MoveList(cursor_of(table.game), table._view["eyes"]).listing["items"]
        return table._view["log"], [item | {"key": 0} for item in items]

    table = page.widget
    while table.game.log("all")[-1] == table.game.log("spectator")[-1]:
        table.game.step(tw.bot("random"))
    for change in (lambda: setattr(table, "lang", "sv"), lambda: setattr(table, "viewpoint", "spectator")):
        before = words(table)
        change()

        assert before != words(table) == words(tw.play(table.game.copy(), viewpoint=table.viewpoint, lang="sv"))
