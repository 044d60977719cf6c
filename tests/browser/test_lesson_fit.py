"""Every step of our lessons and puzzles fits each layout, and what does not fit at once is one click away."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser.checks import flaws
from tests.browser.fitting import misfits
from tests.browser.inputs import Mouse
from tests.browser.stage import HEIGHTS, staging
from tests.browser.test_axe import SAMPLE, findings

# A step begins in the language in which the last one ended.
TURNS = [["fr", "fa"], ["fa", "fr"], ["fr", "sv"], ["sv", "fr"], ["fr", "en"], ["en", "fr"]]
PHONES = ("phone", "landscape")
# What has scrolled out of sight of these, in lines.
HIDDEN = """(table, selector) => [...table.querySelectorAll(selector)]
    .map((box) => Math.round((box.scrollHeight - box.clientHeight) / parseFloat(getComputedStyle(box).lineHeight)))"""
# The marked spots that are neither in sight nor behind a button with a sign on it.
LOST = """(table, spots) => {
    const drawn = (spot) => [...table.querySelectorAll(`[data-place="${spot}"]`)].some((each) => each.offsetWidth);
    let lost = spots.filter((spot) => !drawn(spot));
    const usual = table.querySelector("[data-pane][aria-pressed='true']");
    const ways = [...table.querySelectorAll(".tw-way-to")].map((sign) => {
        const {x, y, width, height} = sign.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2).closest("button");
    });
    for (const way of ways) {
        way.click();
        lost = lost.filter((spot) => !drawn(spot));
    }
    if (ways.length) (usual ?? table.querySelector("[data-action='close-players']"))?.click();
    return lost;
}"""


def shipped(game_id):
    lessons = [tw.lesson(game_id, row["id"]) for row in tw.lessons(game_id)]
    return lessons + [tw.puzzle(game_id, row["id"]) for row in tw.puzzles(game_id)]


def faults_of_a_step(stage, lesson, langs):
    """Measure its story in these languages, then click its solution in the last, and measure that and the verdict."""
    table, found = stage.table, []
    for lesson.lang in langs:
        found += flaws(stage.update().rest())
        if any(table.evaluate(HIDDEN, ".tw-task-line")):
            found.append("the task is cut off")
        if stage.screen == "laptop" and any(table.evaluate(HIDDEN, ".tw-story")):
            found.append("the story is cut off")
    if stage.screen in PHONES:
        table.act("go-on")
        if any(table.evaluate(HIDDEN, ".tw-task-strip .tw-clamped")):
            found.append("the task is cut off while one plays")
    view = lesson._presenter.view()
    found += table.evaluate(LOST, [spot for mark in view["marks"] for end in mark for spot in end.get("spots", [])])
    found += misfits(stage, view["moves"])
    solved = lesson._presenter.course.stage.solved
    Mouse(table).play(*(move for run in solved.runs for move in run))
    if solved.task.step.question:
        table.answer(str(solved.worked_out()))
    assert table.root.get_attribute("data-lesson") == "right"
    return found + flaws(table)


def faults_of(stage, lessons, languages):
    found = {}
    for lesson in lessons:
        stage.show(lesson)
        for step in range(lesson.progress["steps"]):
            if step:
                stage.table.act("next")
            found[lesson.progress["id"], step + 1] = sorted(set(faults_of_a_step(stage, lesson, next(languages))))
        assert (lesson.progress["finished"], lesson.progress["mistakes"]) == (True, 0)
    return {step: faults for step, faults in found.items() if faults}


@pytest.mark.parametrize("screen", ["laptop", "phone"])
@pytest.mark.parametrize("game_id", tw.game_ids())
def test_every_step_fits_and_its_solution_can_be_clicked(browser, game_id, screen):
    """Each is in French, which is the longest, and in one of the others."""
    with staging(browser, screen) as stage:
        turns = cycle(TURNS)
        assert faults_of(stage, shipped(game_id), turns) == {}


@pytest.mark.parametrize(
    ("screen", "game_id"), list(zip(["landscape", "tablet", "small-laptop", "projector"], cycle(tw.game_ids())))
)
def test_a_lesson_and_the_list_fit_the_other_screens(browser, screen, game_id):
    with staging(browser, screen) as stage:
        assert faults_of(stage, [tw.lesson(game_id, 1)], cycle(TURNS)) == {}
        assert flaws(stage.table.act("lessons")) == []


def test_on_a_laptop_the_coach_is_beside_the_board_and_a_tab_borrows_the_storys_room(browser):
    with staging(browser, "laptop") as stage:
        table = stage.show(tw.lesson(SAMPLE))
        board, story = table(".tw-board").bounding_box(), table(".tw-story")
        assert story.bounding_box()["x"] >= board["x"] + board["width"]
        expect(table("[role='tabpanel']")).to_have_count(0)

        table.click("[data-tab='log']")
        assert (story.count(), table(".tw-task").count(), table("[role='tabpanel']").count()) == (0, 1, 1)
        expect(table.click("[data-tab='log']")(".tw-story")).to_be_visible()

        table.click("[data-tab='log']").play("council squid")
        expect(table(".tw-side .tw-said")).to_be_in_viewport(ratio=1)
        assert (story.count(), table(".tw-board").bounding_box()) == (1, board)


def test_on_a_phone_whatever_is_new_is_told_and_the_task_stays_in_sight(browser):
    with staging(browser, "phone") as stage:
        table = stage.show(tw.lesson(SAMPLE))
        expect(table(".tw-story")).to_contain_text("The Assassin costs 10")
        found = findings(table)

        table.act("go-on")
        expect(table(".tw-story")).to_have_count(0)
        expect(table("[data-action='story']")).to_have_text("Get enough crabs to recruit the Assassin.")
        expect(table.act("story")(".tw-story")).to_be_visible()

        expect(table.act("go-on").act("hint")(".tw-help")).to_have_text("Look at the council.")
        expect(table.act("go-on").act("hint")("[data-hint='council crab'] .tw-ring")).to_be_visible()
        found += findings(table)

        Mouse(table).play("council squid")
        expect(table(".tw-said")).to_contain_text("Squids cannot pay")
        found += findings(table)
        Mouse(table.act("go-on").act("retry")).play("council crab")
        expect(table.act("next")(".tw-story")).to_contain_text("Your rival takes the squids.")
        assert found == []


@pytest.mark.parametrize("screen", ["laptop", "tablet", "phone", "landscape"])
def test_a_teachers_long_lesson_scrolls_and_keeps_its_buttons_in_sight(browser, screen):
    long = "So many words. " * 80
    step = {"position": {"players": [{}] * 4}, "solution": ["explore"]}
    step |= dict.fromkeys(["say", "task", "hint", "done"], long)
    with staging(browser, screen) as stage:
        table = stage.show(tw.lesson({"game": "abyss", "title": long[:90], "step": [step] * 20}))

        def check(action):
            assert (flaws(table), table.root.bounding_box()["height"]) == ([], HEIGHTS[screen])
            expect(table(f"[data-action='{action}']")).to_be_in_viewport(ratio=1)
            table.act(action)

        if screen in PHONES:
            check("go-on")
        check("hint")
        if screen in PHONES:
            check("go-on")
        table.play("explore")
        check("next")
        check("lessons")
        assert flaws(table) == []
        expect(table.click("[data-step='20']")("[data-action='lessons']")).to_contain_text("20/20")


@pytest.mark.parametrize("screen", ["laptop", "phone"])
def test_a_mark_on_a_rivals_lord_is_found(browser, screen):
    game = tw.position("abyss", {"players": [{}, {"lords": ["Keeper", "Miller", "Jailer"]}, {}, {}]})
    game.mark("Miller")
    with staging(browser, screen) as stage:
        table = stage.show(tw.play(game, viewpoint=0))

        if screen == "phone" or not table(".tw-pointed").count():
            sign = table(".tw-way-to").bounding_box()
            stage.page.mouse.click(sign["x"] + sign["width"] / 2, sign["y"] + sign["height"] / 2)

        lord = table("[data-place='lord-Miller']").bounding_box()
        assert table(".tw-pointed").bounding_box() == pytest.approx(lord, abs=7)
        expect(table(".tw-way-to")).to_have_count(0)


def test_a_laptop_offers_a_marked_region_that_the_decision_leaves_out(browser):
    locations = [card["name"] for card in tw.cards("abyss") if card["kind"] == "location"]
    game = tw.position("abyss", {"players": [{"keys": 3}, {}], "locations": locations, "phase": "location"})
    game.mark("court")
    with staging(browser, "laptop") as stage:
        table = stage.show(tw.play(game, viewpoint=0))
        assert (table("[data-place='court']").count(), table(".tw-way-to").count()) == (0, 1)

        court = table.click("[data-pane='court']")("[data-place='court']").bounding_box()

        assert (table(".tw-pointed").bounding_box(), flaws(table)) == (pytest.approx(court, abs=1), [])
        table.click("[data-pane='court']")
        assert misfits(stage, game.moves()) == []


def test_a_phone_turns_to_the_marked_region_with_the_story_and_then_to_the_decision(browser):
    step = {"position": {"players": [{}, {}]}, "say": "See the stack.", "marks": ["stack"], "solution": ["explore"]}
    with staging(browser, "phone") as stage:
        table = stage.show(tw.lesson({"game": "abyss", "step": [step]}))
        stack = table("[data-place='stack']").bounding_box()
        assert table(".tw-pointed").bounding_box() == pytest.approx(stack, abs=7)

        table.act("go-on")

        expect(table(".tw-piece[data-move='explore']")).to_be_visible()
        assert table.evaluate(LOST, ["stack"]) == []
