"""Every kind of decision by keyboard and by touch, in each layout; typed moves; and what a screen reader is told."""

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser.inputs import Keyboard, touching
from tests.browser.stage import staging
from tests.browser.touring import every_other, finished_game


def play_decisions(stage, game_id, hands, choose=list):
    record, moments = finished_game(game_id, 3)
    widget = tw.play(tw.loads(record), viewpoint="all")
    table, history = stage.show(widget), [row["move"] for row in widget.game.history()]
    for ply in [*choose(moments.values()), len(history) - 1]:
        widget.ply = ply
        hands(stage.update().rest()).play(history[ply])
        # A step within a payment stays a draft.
        assert table.ply == ply + 1 or history[ply] in widget._view["draft"]
    assert table.root.get_attribute("data-over") == "true"


@pytest.mark.parametrize("screen", ["laptop", "phone", "projector"])
@pytest.mark.parametrize("game_id", tw.game_ids())
def test_each_kind_of_decision_by_keyboard(browser, game_id, screen):
    with staging(browser, screen) as stage:
        play_decisions(stage, game_id, Keyboard)


@pytest.mark.parametrize(("screen", "turn"), [("phone", None), ("laptop", 0), ("landscape", 1), ("projector", 1)])
@pytest.mark.parametrize("game_id", tw.game_ids())
def test_each_kind_of_decision_by_touch(browser, game_id, screen, turn):
    """The larger screens share the decisions between them."""
    with staging(browser, screen) as stage, touching(stage.page) as fingers:
        play_decisions(stage, game_id, fingers, list if turn is None else lambda each: every_other(each, turn))


def test_keys_never_reach_the_notebook(notebook):
    table = notebook.show("tw.play('abyss', 2, seed=1)").rest()
    table("[data-move='explore']").first.focus()

    for key in ("a", "b", "d", "d", "x", "m", "ArrowDown", "ArrowUp", "Escape", "z"):
        notebook.page.keyboard.press(key)

    assert notebook.page.locator(".jp-CodeCell").count() == 2
    assert table.root.evaluate("table => table.contains(document.activeElement)")


def test_a_move_is_typed_and_announced_and_a_slip_keeps_the_text(notebook):
    position = {"players": [{"hand": ["crab-5", "crab-4"], "name": "Ann"}, {}], "court": ["Assassin", "Jailer"]}
    table = notebook.show(f"tw.play(tw.position('abyss', {position}), viewpoint='all')").rest()
    keys, box = notebook.page.keyboard, table("[name='move']")
    table("button").first.focus()

    keys.press("/")
    keys.type("recruit jailor\n")
    expect(table.root.get_by_role("alert")).to_contain_text("Did you mean 'recruit Jailer'?")
    expect(box).to_have_value("recruit jailor")
    box.fill("recruit jailer")
    keys.press("Enter")
    expect(table.root.get_by_role("alert")).to_contain_text("A26")
    box.fill("Recruit assassin, pay crab-5, pay crab-4, confirm")
    keys.press("Enter")

    expect(table("[data-announcer][role='status']")).to_contain_text("Ann recruits the Assassin")
    expect(box).to_have_value("")
    expect(box).to_be_focused()
