"""Lessons in a real JupyterLab, and a table that a teacher has cut down."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser.checks import flaws
from tests.browser.inputs import Keyboard, Mouse, touching

SAMPLE = Path(__file__).parents[1] / "samples" / "lesson-v1.toml"
SOLUTIONS = "[staged.solved.runs for staged in lesson._presenter.course.stages]"
ANSWERS = "[each.task.step.question and str(each.solved.worked_out()) for each in lesson._presenter.course.stages]"


def take(notebook, game_id, number, hands, lang="en"):
    table = notebook.show(f"lesson = tw.lesson({game_id!r}, {number}, lang={lang!r})\nlesson").rest()
    if lang == "en":
        table.set_pace("Fast")
    hand = hands(table)
    for index, (runs, answer) in enumerate(zip(notebook.value(SOLUTIONS), notebook.value(ANSWERS), strict=True)):
        if index:
            hand.press("[data-action='next']")
        assert flaws(table) == []
        hand.play(*(move for run in runs for move in run))
        if answer:
            table.answer(answer)
        assert table.root.get_attribute("data-lesson") == "right"
        assert flaws(table) == []
    assert notebook.value("[lesson.progress[key] for key in ('finished', 'mistakes')]") == [True, 0]
    return table


@pytest.mark.parametrize("game_id", ["abyss", "abyss-phases"])
def test_a_lesson_by_clicks_leads_to_the_next(notebook, game_id):
    table = take(notebook, game_id, 1, Mouse)

    table.act("following")

    expect(table(".tw-title")).to_contain_text(tw.lessons(game_id)[1]["title"])


def test_the_guided_game_by_keyboard_alone(notebook):
    table = take(notebook, "karnag", len(tw.lessons("karnag")), Keyboard)

    expect(table(".tw-said")).to_contain_text("You ")
    assert table.root.get_attribute("data-over") == "true"
    assert notebook.page.locator(".jp-Cell").count() == 2


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_a_lesson_by_touch_in_persian(notebook, game_id):
    with touching(notebook.page) as fingers:
        take(notebook, game_id, 3, fingers, "fa")


def test_a_wrong_move_gets_its_answer_a_hint_and_a_retry(notebook):
    table = notebook.show(f"lesson = tw.lesson({str(SAMPLE)!r})\nlesson").play("council squid")
    expect(table.root.get_by_role("alert")).to_have_text(
        "Not yet. Squids cannot pay for the Assassin.Look at the council."
    )

    table.act("retry").act("hint").act("hint")

    expect(table("[data-hint='council crab'] .tw-ring")).to_be_visible()
    table.play("council crab")
    assert notebook.value("lesson.progress")["passed"] == [1]


def test_an_authors_text_stays_text(notebook):
    say = "<img src=x onerror=window.hit=1> [a](javascript:window.hit=1) [b](https://example.org) :nothing: {x}"
    table = notebook.show(f"tw.lesson({{'game': 'abyss', 'title': '<b>T</b>', 'step': [{{'say': {say!r}}}]}})").rest()

    expect(table(".tw-story")).to_have_text(
        "<img src=x onerror=window.hit=1> [a](javascript:window.hit=1) b :nothing: {x}"
    )
    expect(table(".tw-title")).to_contain_text("<b>T</b>")
    assert table("img, a").evaluate_all("all => all.map((each) => each.href)") == ["https://example.org/"]


def test_marks_lie_on_their_places(notebook):
    table = notebook.show("game = tw.new('karnag')\ngame.mark('d4')\ngame.mark('d4', to='h4')\ntw.play(game)").rest()
    start, end = (table(f"[data-place='{cell}']").bounding_box() for cell in ("d4", "h4"))

    arrow = table(".tw-pointer path").bounding_box()

    assert table(".tw-pointed").bounding_box() == pytest.approx(start, abs=1)
    assert start["x"] < arrow["x"] < start["x"] + start["width"]
    assert end["x"] < arrow["x"] + arrow["width"] < end["x"] + end["width"]


def test_a_table_has_only_the_controls_that_it_is_given(notebook):
    def offered(table):
        actions = table("[data-action]").evaluate_all("all => all.map((each) => each.dataset.action)")
        return set(actions), table("[role='tab']").all_inner_texts(), table("[data-viewpoint], button.tw-rule").count()

    some = notebook.show("tw.play('abyss', seed=1, controls=['timeline', 'log'])").play("explore")
    none = notebook.show("tw.play('abyss', seed=1, controls=[])").play("explore")

    assert offered(some) == ({"fullscreen", "mat", "menu", "first", "back", "autoplay", "forward", "last"}, ["Log"], 0)
    assert offered(none) == ({"fullscreen", "mat", "menu"}, [], 0)
    assert none.act("menu")("[data-action='deal']").count() == 0
    assert flaws(some) == flaws(none) == []
