"""A double click, a held key or a stray click shows no hand, plays no move and drops no set-up."""

import pytest
from playwright.sync_api import expect

SHARED = "table = tw.play('abyss', ['Ann', 'Bo'], seed=2)\ntable"


def double_click(table, selector):
    """With time for the table to answer the first click. Returns what lies under the second."""
    target, mouse = table(selector).first, table.root.page.mouse
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    spot = [box["x"] + box["width"] - 12, box["y"] + box["height"] / 2]
    mouse.click(*spot)
    table.rest()
    under = table.evaluate("(_, spot) => ({...document.elementFromPoint(...spot).closest('button')?.dataset})", spot)
    mouse.down(click_count=2)
    mouse.up(click_count=2)
    table.rest()
    return under


def test_a_double_click_on_the_curtain_plays_nothing(notebook):
    table = notebook.show(SHARED)

    assert double_click(table, "[data-action='reveal']")["move"] == "explore"
    assert table.ply == 0


def test_a_double_click_on_take_does_not_show_the_next_hand(notebook):
    table = notebook.show(SHARED).act("reveal").play("explore", "pass")

    assert double_click(table, ".tw-answers [data-move='take']")["action"] == "reveal"

    assert notebook.value("[table.ply, table._view['eyes']]") == [3, "spectator"]
    table.act("takings")
    assert notebook.value("table._view['eyes']") == 0
    expect(table.act("hide")("[data-action='reveal']")).to_have_text("Show Bo’s hand")


def test_a_double_click_in_a_lesson_plays_no_move_of_the_next_step(notebook):
    step = {"position": {"council": {"crab": ["crab-1"]}}, "task": "Ask the council.", "solution": ["council crab"]}
    table = notebook.show(f"lesson = tw.lesson({{'game': 'abyss', 'step': [{step}] * 2}})\nlesson").play("council crab")

    assert double_click(table, "[data-action='next']")["move"] == "explore"

    assert notebook.value("[lesson.progress['step'], lesson.game.ply]") == [2, 0]


def test_a_held_enter_key_presses_once(notebook):
    table = notebook.show("tw.play('abyss', 2, seed=2, viewpoint='all')").play("explore")
    table(".tw-answers [data-move='pass']").focus()

    for _ in range(4):
        notebook.page.keyboard.down("Enter")
        table.rest()(".tw-answers [data-move]").last.focus()
    notebook.page.keyboard.up("Enter")

    assert table.ply == 2


def test_each_quick_click_on_the_timeline_counts(notebook):
    table = notebook.show("tw.play('abyss', 2, seed=2, viewpoint='all')").play("explore", "pass", "take")

    double_click(table, "[data-action='back']")

    assert table.ply == 1


def test_a_double_click_in_the_editor_removes_one_card_and_leaving_asks(notebook):
    table = notebook.show("table = tw.edit(tw.position('abyss', {'players': [{'hand': ['crab-1'] * 3}, {}]}))\ntable")

    assert double_click(table, "[data-piece='crab-1']")["piece"] == "crab-1"
    assert table("[data-piece='crab-1']").count() == 2

    expect(table.act("cancel")("[role='alert']")).to_contain_text("drops what you have set up")
    notebook.page.keyboard.press("Escape")
    assert table("[data-piece='crab-1']").count() == 2
    assert table.act("edit").act("confirm")(".tw-editor").count() == 0


@pytest.mark.parametrize("change", ["table.game.comment('Hm.')", "table.lang = 'sv'"])
def test_a_hand_stays_up_through_a_change_from_python_and_out_of_the_saved_state(notebook, change):
    position = "tw.position('abyss', {'players': [{'hand': ['crab-5']}, {}]}, players=['Ann', 'Bo'])"
    table = notebook.show(f"table = tw.play({position})\ntable").act("reveal")

    notebook.python(change)

    expect(table(".tw-comment, :scope[lang='sv']")).to_have_count(1)
    expect(table("[data-action='hide']")).to_be_visible()
    assert "crab-5" not in notebook.value("table.get_state()['_whole_view']")
    assert table.play("explore").ply == 1


def test_showing_every_hand_asks_first(notebook):
    table = notebook.show(SHARED).click("[data-viewpoint='all']")
    assert notebook.value("table.viewpoint") == "turn"

    table.act("confirm")

    assert notebook.value("table.viewpoint") == "all"
