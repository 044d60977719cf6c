"""The notebooks that `tablewidgets lab` opens, as a newcomer meets them: one cell run, and nothing saved by hand."""

import os
import signal
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import new_page
from tests.browser.lab import Notebook, running_lab

NOTEBOOKS = sorted(path.name for path in (Path(__file__).parents[2] / "notebooks").glob("*.ipynb"))
SAVED = """async () => {
    const {content} = await jupyterapp.serviceManager.contents.get(jupyterapp.shell.currentWidget.context.path);
    return JSON.stringify(content).includes("widget-view");
}"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory, browser):
    with running_lab(tmp_path_factory.mktemp("lab"), browser, frills=False, by_our_command=True) as lab:
        yield lab


def is_trusted(lab, name):
    cells = lab.call(f"contents/{name}")["content"]["cells"]
    return {cell["metadata"]["trusted"] for cell in cells if cell["cell_type"] == "code"} == {True}


def test_every_notebook_is_trusted(lab):
    assert NOTEBOOKS
    assert [name for name in NOTEBOOKS if is_trusted(lab, name)] == NOTEBOOKS


def test_the_tour_plays_on_after_a_reload(lab):
    with lab.open(NOTEBOOKS[0]) as notebook:
        page = notebook.page
        page.emulate_media(reduced_motion="reduce")
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("Shift+Enter")
        ply = notebook.table(0).rest().play("explore").ply
        for _ in range(120):  # half of JupyterLab's usual time between saves
            if page.evaluate(SAVED):
                break
            page.wait_for_timeout(500)
        assert page.evaluate(SAVED)

        table = notebook.reload().rest()

        assert table.ply == ply > 0
        expect(page.locator(".tw-still").first).to_be_hidden()
        table.play(notebook.value("table.game.moves()[0]"))
        assert notebook.value("table.game.ply") == table.ply > ply
        assert notebook.errors == []


def first_table(lab, page):
    notebook = Notebook(page, f"{lab.address}/lab/tree/{NOTEBOOKS[0]}?token={lab.token}")
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("Shift+Enter")
    return notebook, notebook.table(0).rest()


def test_ten_turns_of_the_tour_outlive_a_killed_server(tmp_path, browser):
    with (
        running_lab(tmp_path, browser, frills=False, by_our_command=True) as lab,
        new_page(browser, lab.address) as page,
    ):
        notebook, table = first_table(lab, page)
        table.set_pace("Fast")
        while (turn := notebook.value("table.game.view()['turn_number']")) <= 10:
            table.play(notebook.value("table._view['moves'][0]"))
        record = notebook.value("table.game.record()")
        for process in notebook.python("import os", "[os.getppid(), os.getpid()]"):
            os.kill(process, signal.SIGKILL)

    with (
        running_lab(tmp_path, browser, frills=False, by_our_command=True) as lab,
        new_page(browser, lab.address) as page,
    ):
        notebook, table = first_table(lab, page)
        expect(table("[data-action='resume']")).to_have_text(f"Continue your game (turn {turn})")

        table.act("resume")

        assert notebook.value("table.game.record()") == record
