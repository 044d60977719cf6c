"""No game is lost to a second run, a restart, a new deal or a second tab."""

from pathlib import Path

from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser.checks import flaws
from tests.browser.files import OpenFile, reading
from tests.browser.lab import READY

CELL = "table = tw.play('abyss', ['Ann', '<b>Bo'], seed=2, viewpoint='all')\ntable"
TURN = ("explore", "pass", "take")


def run_again(notebook):
    notebook.page.locator(".tw-table").evaluate("table => { table.dataset.old = '' }")
    notebook.command("notebook:run-cell")
    notebook.page.locator(".tw-table:not([data-old])").wait_for()
    return notebook.table(0)


def test_after_a_second_run_or_a_restart_one_click_goes_on(lab):
    with lab.notebook() as notebook:
        notebook.page.emulate_media(reduced_motion="reduce")
        notebook.show(CELL).play(*TURN)

        table = run_again(notebook)
        expect(table("[data-action='resume']")).to_have_text("Continue your game (turn 2)")
        assert (table.ply, flaws(table)) == (0, [])
        assert table.act("resume").play("explore").ply == 4

        notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        notebook.page.wait_for_function(READY)
        notebook.python("import tablewidgets as tw")
        assert run_again(notebook).act("resume").ply == notebook.value("table.game.ply") == 4
        assert notebook.errors == []


def test_the_menu_lists_earlier_games_and_gives_a_cell(notebook, tmp_path):
    notebook.python(f"import os; os.environ['TABLEWIDGETS_GAMES'] = {str(tmp_path)!r}")
    table = notebook.show(CELL).play(*TURN)
    record = notebook.value("table.game.record()")
    table.act("menu").act("deal").act("menu").act("deal").act("menu")
    expect(table(".tw-earlier li")).to_contain_text(["Abyss · Turn 2Ann · <b>Bo"])
    assert [flaws(table) for _ in table.at_widths(360, 900)] == [[], []]

    with notebook.page.expect_download() as started:
        table.act("download-game")
    assert Path(started.value.path()).read_text("utf-8") == record

    table.act("reopen").act("menu").act("copy-cell").act("confirm")
    assert notebook.show(table(".tw-as-cell textarea").input_value()).ply == 3

    table.act("deal").act("menu").act("delete-game").act("decline")
    assert len(list(tmp_path.iterdir())) == 1
    table.act("delete-game").act("confirm")
    expect(table(".tw-earlier li")).to_have_count(0)
    assert list(tmp_path.iterdir()) == []


def test_an_exported_file_keeps_earlier_games_and_two_tabs_share_one(browser, tmp_path):
    path = tw.export(tw.play("abyss", ["Ann", "Bo"], seed=2, viewpoint="all"), tmp_path / "game.html")
    with reading(browser) as reader:
        idle = OpenFile(reader.page.context.new_page())
        # A tab that the browser has put to sleep hears of no change.
        idle.page.add_init_script("addEventListener('storage', (e) => window.awake || e.stopImmediatePropagation())")
        table, other = reader.open(path), idle.open(path)
        assert table.play(*TURN).ply == 3
        idle.wait_for_engine()

        other("[data-move='explore']").first.click()
        expect(other.root).to_have_attribute("data-ply", "3")
        idle.page.evaluate("window.awake = true")
        other.play("explore")
        expect(table.root).to_have_attribute("data-ply", "4")

        table.rest().act("menu").act("deal")
        expect(other.root).to_have_attribute("data-ply", "0")
        reader.page.reload()
        table = reader.table(0).act("menu")
        expect(table(".tw-earlier li")).to_have_count(1, timeout=120_000)
        assert table.act("reopen").ply == 4
        assert idle.errors == []


def test_the_menus_buttons_stay_put_when_the_earlier_games_arrive(notebook):
    """A click that was aimed at Deal would otherwise land on the list, which has Delete in it."""
    table = notebook.show(CELL).play(*TURN)
    at_once = table.evaluate("""(table) => {
        table.querySelector("[data-action='menu']").click();
        return table.querySelector("[data-action='deal']").getBoundingClientRect().y - table.getBoundingClientRect().y;
    }""")
    expect(table(".tw-earlier li").first).to_be_attached()
    assert table("[data-action='deal']").bounding_box()["y"] - table.root.bounding_box()["y"] == at_once
