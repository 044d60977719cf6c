"""Notebooks that outlive their kernel: stills, the shared bundle and autosave."""

import base64
import json
import os
import re
import signal
from contextlib import contextmanager

import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser.lab import READY

CELL = "table = tw.play('abyss', ['Ann', 'Bo'], seed=1, viewpoint=0, autosave='kept.tw')\ntable"
DOCUMENT = "jupyterapp.shell.currentWidget.context.model.toJSON()"
STATE = """async () => {
    const find = (widget) => widget._manager?.promise ?? [...(widget.children?.() ?? [])].map(find).find(Boolean);
    return (await find(jupyterapp.shell.currentWidget.content.widgets.at(-1).outputArea)).get_state_sync().state;
}"""


def pictures(text):
    return [base64.b64decode(each).decode() for each in re.findall(r"data:image/svg\+xml;base64,([\w+/=]+)", text)]


def wait_for_still(notebook, svg):
    encoded = base64.b64encode(svg.encode()).decode()
    notebook.page.wait_for_function(
        f"(encoded) => JSON.stringify({DOCUMENT}).includes(encoded)", arg=encoded, polling=100
    )


@pytest.fixture(scope="module")
def story(lab):
    """One notebook through a click, a reload, a killed kernel and a restart. It gives what was seen on the way."""
    seen = {}
    with lab.notebook() as notebook:
        notebook.paint(False)
        notebook.run("import os, tablewidgets as tw")
        table = notebook.show(CELL).play("explore")
        wait_for_still(notebook, notebook.value("table.game.to_svg(0)"))
        seen["live"] = (
            notebook.page.locator(".tw-still").is_visible(),
            table.root.evaluate("t => t.matches(':focus-within')"),
        )

        notebook.command("docmanager:save")
        notebook.reload()
        notebook.python("table.game.play('pass'); table.game.back(); table.game.play('buy')")
        expect(notebook.table(0).root).to_have_attribute("data-ply", "2")
        seen["record"], seen["latest"], pid = notebook.value("[table.game.record(), table.game.to_svg(0), os.getpid()]")
        wait_for_still(notebook, seen["latest"])
        seen["saved"] = notebook.page.evaluate(DOCUMENT)

        kernel = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
        notebook.page.evaluate(
            f"{kernel}.statusChanged.connect((_, now) => {{ window.died ||= /restarting/.test(now) }})"
        )
        os.kill(pid, signal.SIGKILL)
        notebook.page.wait_for_function("window.died", timeout=120_000)
        notebook.page.locator(".jp-Dialog button").last.click()
        notebook.page.wait_for_function(READY, timeout=120_000)
        notebook.command("notebook:run-all-cells")
        seen["after"] = notebook.value("table.game.record()")
        notebook.python("table.viewpoint = 'all'")
        expect(notebook.table(0)("[data-move='take'], [data-move='explore'], [data-move='pass']").first).to_be_visible()
        seen["errors"] = notebook.errors
    return seen


def test_a_live_table_hides_its_still_and_keeps_the_focus(story):
    assert (story["live"], story["errors"]) == ((False, True), [])


def test_autosave_brings_the_game_through_a_killed_kernel(story):
    game = tw.loads(story["after"])
    game.back()

    assert story["after"] == story["record"]
    assert [row["move"] for row in game.variations()] == ["pass", "buy"]


@contextmanager
def opened_beside(lab, notebook, name):
    """In a new tab with a new kernel, which spares loading JupyterLab again."""
    notebook.command("docmanager:open", path=name)
    notebook.page.wait_for_function("name => jupyterapp.shell.currentWidget?.context?.path === name", arg=name)
    try:
        notebook.page.wait_for_function(READY, timeout=120_000)
        yield
    finally:
        notebook.page.evaluate("jupyterapp.shell.currentWidget.dispose()")
        lab.stop_kernel(name)


@pytest.mark.parametrize("trusted", [False, True])
def test_a_saved_notebook_shows_the_latest_position_and_nothing_broken(lab, story, notebook, trusted):
    with opened_beside(lab, notebook, lab.write(nbformat.from_dict(story["saved"]), trusted=trusted)):
        output = notebook.page.locator(".jp-Cell", has_text="autosave").locator(".jp-OutputArea")
        image = output.locator("img")
        expect(image).to_be_visible()
        if trusted:
            output.get_by_text("model not found").wait_for(state="attached")

        assert pictures(image.get_attribute("src")) == [story["latest"]]
        assert image.evaluate("image => image.naturalWidth") > 500
        assert (
            output.inner_text().strip() == "This is a still. Run the notebook’s cells in Jupyter to bring it to life."
        )


def test_plain_nbconvert_shows_the_still(story):
    page, _ = HTMLExporter(template_name="basic").from_notebook_node(nbformat.from_dict(story["saved"]))

    assert pictures(page) == [story["latest"]]
    assert "bring it to life" in page and "ply 0" not in page


def test_the_bundle_is_saved_once_however_many_tables_there_are(notebook):
    notebook.show("for name in 2 * tw.game_ids():\n    tw.play(name).show()")
    notebook.table(5)

    state = json.dumps(notebook.page.evaluate(STATE))

    assert state.count("Includes Preact") == 1
    assert notebook.page.locator("style[data-tw-sheet]").count() == 1


def test_a_game_shows_itself_as_its_picture(notebook):
    notebook.run("game = tw.new('karnag', seed=1)\ngame")

    assert pictures(notebook.page.locator(".jp-OutputArea img").get_attribute("src")) == [
        notebook.value("game.to_svg()")
    ]
