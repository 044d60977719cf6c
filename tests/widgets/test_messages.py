"""What a widget sends for a click: one answer, with only what changed."""

import itertools
import json
import random

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.presenter.move_list import MoveList
from tablewidgets.widgets.patches import patch

_ids = itertools.count()


def patched(old, change):
    """As js/src/hosts/patches.ts does."""
    match change:
        case dict() if isinstance(old, list):
            return [patched(item, change[str(n)]) if str(n) in change else item for n, item in enumerate(old)]
        case dict():
            return old | {key: patched(old[key], part) for key, part in change.items()}
        case [value]:
            return value
        case ["dict", members]:
            return {key: old[key] if part == 0 else patched(old.get(key), part) for key, part in members.items()}
    items = []
    for part in change[1:]:
        if isinstance(part, dict):
            items += [patched(old[int(index)], each) for index, each in part.items()]
        else:
            items += part if len(part) == 1 else old[slice(*part)]
    return items


class Listener:
    """Stands in for the page at the other end of a widget's comm."""

    def __init__(self, widget):
        self.widget, self.sent, self.replies, self.listing = widget, [], {}, (None, None)
        self.view = json.loads(widget.get_state()["_whole_view"])
        widget.comm.send = lambda data, buffers: self._receive(json.loads(json.dumps(data)))

    def _receive(self, data):
        self.sent.append(data)
        if whole := data.get("state", {}).get("_whole_view"):
            self.view = json.loads(whole)
        if whole := data.get("content", {}).get("whole"):
            self.view = json.loads(whole)
        elif answer := data.get("content"):
            reply = self.replies[answer["reply"]["id"]] = answer["reply"]
            if "view" in answer:
                assert answer["after"] == self.view["serial"]
                self.view = patched(self.view, json.loads(answer["view"]))
            if "listing" in answer:
                reply["data"] = patched(self.listing[1], json.loads(answer["listing"]))
                self.listing = reply["id"], reply["data"]

    def post(self, **message):
        self.widget._handle_custom_msg(message, [])

    def send(self, kind, **fields):
        identity = f"id-{next(_ids)}"
        self.post(**{"type": kind, "id": identity, "at": self.view["at"], "have": self.listing[0]} | fields)
        return self.replies[identity]


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_patches_keep_a_page_letter_for_letter_in_step(game_id):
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


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"a": 1}, {"a": True}),
        ({"a": 1, "b": 2}, {"b": 2, "c": None}),
        ({"a": None}, {"a": {"b": []}}),
        ([[1], [2]], []),
        ([{"key": 1, "a": 1}], [{"key": 2}, {"key": 1, "b": 1}, {"key": 2}]),
        (["list", "dict"], ["dict", "list"]),
        ([[0, 1]] * 9, [[0, 1]] * 11),
    ],
)
def test_a_patch_gives_the_new_data(old, new):
    assert json.dumps(patched(old, json.loads(json.dumps(patch(old, new))))) == json.dumps(new)


@pytest.fixture
def page():
    game = tw.new("abyss", 2, seed=1)
    for _ in range(60):
        game.step(tw.bot("easy"))
    return Listener(tw.play(game, viewpoint="all"))


def test_a_click_is_answered_first_and_without_the_old_lines_of_the_log(page):
    whole = json.dumps(page.view)

    page.send("step", to="back")

    answer, traits = page.sent
    assert len(json.dumps(answer)) < len(whole) / 3
    assert traits["state"] == {"ply": page.view["ply"]}


def test_a_pause_brings_the_saved_state_up_to_date_once(page):
    page.send("step", to="back")
    page.sent.clear()

    page.post(type="rest")
    page.post(type="rest")

    assert [json.loads(each["state"]["_whole_view"]) for each in page.sent] == [page.view]


def test_a_page_that_has_missed_a_patch_gets_the_whole_view(page):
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
