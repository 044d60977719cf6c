"""Progress in lessons, and the list of them, in JupyterLab and in an exported file."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser.checks import flaws
from tests.browser.files import STARTUP_MS, OpenFile, reading
from tests.browser.lab import READY
from tests.browser.test_axe import findings
from tests.browser.test_kept import run_again

GEMS, TWO_ENDS, LONG_WAY = "karnag/puzzle/three-gems", "karnag/puzzle/two-ends", "karnag/puzzle/long-way"
RAYS = "karnag/lesson/rays"
SOLUTION = "shift j2, to h4"
NO_ENGINE = "Worker.prototype.postMessage = () => {}"
FOLD = """(table) => {
    const slot = table.parentElement, fold = document.createElement("details");
    slot.before(fold);
    fold.append(slot);
}"""


def type_move(table, move):
    table("input[name='move']").fill(move)
    table("input[name='move']").press("Enter")
    return table.rest()


def choose(table, lesson_id):
    return table.act("lessons").click(f"[data-open-lesson='{lesson_id}']")


def ticks(table):
    return table(".tw-steps .tw-passed")


@pytest.fixture
def own_folder(notebook, tmp_path):
    notebook.python(f"import os; os.environ['TABLEWIDGETS_GAMES'] = {str(tmp_path)!r}")


def test_after_a_restart_the_ticks_show_and_one_click_goes_on(lab, tmp_path):
    setting = f"import os, tablewidgets as tw; os.environ['TABLEWIDGETS_GAMES'] = {str(tmp_path)!r}"
    with lab.notebook() as notebook:
        notebook.page.emulate_media(reduced_motion="reduce")
        notebook.python(setting)
        notebook.show("lesson = tw.lesson('karnag', 1)\nlesson").rest().play("capture d1").act("next")

        notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        notebook.page.wait_for_function(READY)
        notebook.python(setting)
        table = run_again(notebook)
        expect(table("[data-action='resume']")).to_have_text("Continue from step 2")
        assert (ticks(table).count(), notebook.value("lesson.progress['passed']"), flaws(table)) == (1, [], [])
        table.act("resume")
        assert notebook.value("[lesson.progress[key] for key in ('step', 'passed')]") == [2, [1]]

        table.act("menu").act("afresh").act("confirm")
        assert (ticks(table).count(), notebook.value("lesson.progress['step']")) == (0, 1)
        assert notebook.errors == []


@pytest.mark.usefixtures("own_folder")
def test_next_goes_to_the_notebooks_own_table(notebook):
    first, second = (notebook.show(f"tw.puzzle('karnag', {number})").rest() for number in (1, 2))

    type_move(first, SOLUTION).act("following")

    expect(second.root).to_be_focused()
    expect(second(".tw-title")).to_be_in_viewport()
    expect(first.root).to_have_attribute("data-lesson-id", GEMS)
    expect(first.root).to_have_attribute("data-done", "true")
    expect(second.act("lessons")(f"[data-open-lesson='{GEMS}']")).to_contain_text("Finished")


@pytest.mark.usefixtures("own_folder")
@pytest.mark.parametrize("lang", ["en", "fa"])
def test_the_list_by_keyboard_and_at_any_width(notebook, lang):
    notebook.paint(True)
    table, keys = notebook.show(f"tw.lesson('karnag', 1, lang={lang!r})").rest(), notebook.page.keyboard
    table("[data-action='lessons']").press("Enter")
    expect(table(f"[data-open-lesson='{RAYS}']")).to_be_focused()
    assert [flaws(table) for _ in table.at_widths(360, 900)] == [[], []]
    assert findings(table, ".tw-header, .tw-syllabus") == []

    keys.press("Escape")
    expect(table("[data-action='lessons']")).to_be_focused()
    for key in ("Enter", "ArrowUp", "Enter"):
        keys.press(key)

    expect(table.root).to_have_attribute("data-lesson-id", LONG_WAY)
    expect(table.root).to_be_focused()
    expect(table(".tw-syllabus")).to_have_count(0)


@pytest.mark.usefixtures("own_folder")
def test_a_puzzle_from_the_foot_of_the_list_opens_with_its_story_in_sight(notebook):
    notebook.page.set_viewport_size({"width": 1366, "height": 500})
    table = notebook.show("tw.lesson('karnag', 1)").rest().act("lessons")
    table(f"[data-open-lesson='{LONG_WAY}']").evaluate("row => row.scrollIntoView({block: 'center'})")

    table.click(f"[data-open-lesson='{LONG_WAY}']")

    expect(table.root).to_have_attribute("data-lesson-id", LONG_WAY)
    expect(table(".tw-title")).to_be_in_viewport()


@pytest.mark.usefixtures("own_folder")
def test_a_puzzle_picked_from_a_lesson_opens_on_the_table_of_puzzles(notebook):
    lesson, puzzles = (notebook.show(f"tw.{kind}('karnag', 1)").rest() for kind in ("lesson", "puzzle"))
    first = lesson.root.get_attribute("data-lesson-id")

    lesson.act("lessons").click(f"[data-open-lesson='{LONG_WAY}']")

    expect(puzzles.root).to_have_attribute("data-lesson-id", LONG_WAY)
    expect(puzzles.root).to_be_focused()
    expect(lesson.root).to_have_attribute("data-lesson-id", first)


def export_course(folder, *more):
    cells = [new_code_cell("import tablewidgets as tw")]
    for heading, call in [("First", "puzzle('karnag', 1)"), ("Second", "puzzle('karnag', 2)"), *more]:
        cells += [new_markdown_cell(f"## {heading}"), new_code_cell(f"tw.{call}")]
    nbformat.write(new_notebook(cells=cells), folder / "course.ipynb")
    return tw.export(folder / "course.ipynb")


def test_a_course_in_a_file(browser, tmp_path):
    path = export_course(tmp_path, ("First again", "puzzle('karnag', 1)"))
    with reading(browser) as reader:
        first, second, twin = reader.open(path), reader.table(1), reader.table(2)
        reader.wait_for_engine()
        expect(first.root).to_have_attribute("data-done", "false")
        type_move(first, SOLUTION)
        expect(twin.root).to_have_attribute("data-done", "true", timeout=STARTUP_MS)
        assert second("[data-action='reset']").count() == 0

        choose(second, LONG_WAY)
        expect(second.root).to_have_attribute("data-lesson-id", LONG_WAY)
        second.evaluate(FOLD)
        first.act("following")
        expect(second.root).to_have_attribute("data-lesson-id", TWO_ENDS)
        expect(second.root).to_be_focused()
        expect(reader.page.get_by_role("heading", name="Second")).to_be_in_viewport()
        expect(first.root).to_have_attribute("data-lesson-id", GEMS)

        # A new export has other tables, and the engine is not needed for the ticks.
        export_course(tmp_path)
        later = OpenFile(reader.page.context.new_page())
        later.page.add_init_script(NO_ENGINE)
        table = later.open(path)
        expect(table.root).to_have_attribute("data-done", "true")
        expect(table.root).to_have_attribute("data-lesson", "open")
        expect(later.table(1).root).to_have_attribute("data-done", "false")
        expect(later.table(1).act("lessons")(".tw-syllabus .tw-passed")).to_have_count(1)

        table.act("reset")("[data-action='confirm-reset']").click()
        for each in (table, first, twin):
            expect(each.root).to_have_attribute("data-done", "false")
        expect(first.root).to_have_attribute("data-lesson", "open")
        assert later.errors == []


def test_two_tabs_of_a_lesson_agree_and_reset_forgets(browser, tmp_path):
    path = tw.export(tw.lesson("karnag", 1), tmp_path / "lesson.html")
    with reading(browser) as reader:
        tab = OpenFile(reader.page.context.new_page())
        table, other = reader.open(path), tab.open(path)
        table.play("capture d1").act("next")
        expect(other(".tw-steps [aria-current]")).to_have_text("2", timeout=STARTUP_MS)
        expect(ticks(other)).to_have_count(1)

        choose(other.rest(), GEMS)
        type_move(other, SOLUTION)
        expect(table.root).to_have_attribute("data-done", "true")
        choose(table.rest(), RAYS)
        reader.page.reload()
        table = reader.table(0)
        reader.wait_for_engine()
        expect(table.rest()(".tw-steps [aria-current]")).to_have_text("2")

        table.act("reset").act("confirm-reset")
        for each in (table, other):
            expect(ticks(each)).to_have_count(0)
            expect(each("[data-action='reset'], [data-action='resume']")).to_have_count(0)
            expect(each.rest().act("lessons")(".tw-syllabus .tw-passed")).to_have_count(1)
        assert tab.errors == []
