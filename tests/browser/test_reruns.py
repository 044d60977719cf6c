"""Running a table's cell again and again leaves nothing behind, and takes no table that is still wanted."""

import os
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.lab import READY

RERUNS = int(os.environ.get("TABLEWIDGETS_RERUNS", "40"))
"""A multiple of the cell's four ways to show a table. tests/widgets makes more reruns with no page."""
CELL = """
runs, last_line = runs + 1, None
match runs % 4:
    case 0: table = tw.play('abyss', seed=1); table.show()
    case 1: last_line = tw.play('abyss', seed=1)
    case 2: last_line = tw.play(game)
    case 3: last_line = tw.lesson('abyss', 1)
last_line
"""
# Timers, observers and listeners on the whole page that the table's own code, a blob, has started and not yet ended.
COUNT = """() => {
    const live = window.live = {timers: new Set(), observers: new Set(), listeners: new Set()};
    const ours = () => /blob:/.test(new Error().stack);
    for (const target of [window, document]) {
        const [add, remove] = [target.addEventListener.bind(target), target.removeEventListener.bind(target)];
        target.addEventListener = (...all) => { if (ours()) live.listeners.add(all[1]); add(...all) };
        target.removeEventListener = (...all) => { live.listeners.delete(all[1]); remove(...all) };
    }
    const {setTimeout: set, clearTimeout: clear} = window;
    window.setTimeout = (run, ...more) => {
        if (!ours()) return set(run, ...more);
        const timer = set(() => { live.timers.delete(timer); run() }, ...more);
        return live.timers.add(timer), timer;
    };
    window.clearTimeout = (timer) => { live.timers.delete(timer); clear(timer) };
    for (const {prototype} of [ResizeObserver, MutationObserver, IntersectionObserver]) {
        const {observe, disconnect} = prototype;
        prototype.observe = function (...all) { if (ours()) live.observers.add(this); observe.apply(this, all) };
        prototype.disconnect = function () { live.observers.delete(this); disconnect.call(this) };
    }
}"""
RERUN = """async (times) => {
    const cell = jupyterapp.shell.currentWidget.content.activeCell.node;
    for (let run = 0; run < times; run++) {
        await jupyterapp.commands.execute("notebook:run-cell");
        while (!cell.querySelector("[data-tw-game]")) await new Promise((next) => setTimeout(next, 5));
    }
}"""
IN_THE_PAGE = """async () => {
    const find = (widget) => widget._manager?.promise ?? [...(widget.children?.() ?? [])].map(find).find(Boolean);
    const manager = await find(jupyterapp.shell.currentWidget.content.activeCell.outputArea);
    const sizes = Object.entries(live).map(([kind, all]) => [kind, all.size]);
    return {models: Object.keys(manager._models).length, ...Object.fromEntries(sizes)};
}"""
IN_PYTHON = """{
    'widgets': len(ipywidgets.widgets.widget._instances),
    'comms': len(comm.get_comm_manager().comms),
}"""


@pytest.fixture(scope="module")
def own_notebook(lab):
    with lab.notebook() as notebook:
        notebook.page.emulate_media(reduced_motion="reduce")
        notebook.python("import comm, ipywidgets; game, runs = tw.new('abyss', 2, seed=1), 0")
        yield notebook
        assert notebook.errors == []


def census(notebook):
    notebook.page.wait_for_timeout(2500)  # anywidget holds each new model for two seconds
    counts = notebook.value(IN_PYTHON) | notebook.page.evaluate(IN_THE_PAGE)
    tools = notebook.page.context.new_cdp_session(notebook.page)
    for _ in range(2):
        tools.send("HeapProfiler.collectGarbage")
    return counts, tools.send("Memory.getDOMCounters")


def rerun(notebook):
    notebook.page.evaluate(RERUN, RERUNS)
    return census(notebook)


def test_reruns_leave_no_pile_in_python_or_in_the_page(own_notebook):
    notebook = own_notebook
    notebook.page.evaluate(COUNT)
    hiding = notebook.page.add_style_tag(content=".jp-OutputArea { display: none }")  # layout would only take time
    notebook.run(CELL)
    notebook.page.evaluate(RERUN, 8)
    counts, pages = zip(census(notebook), rerun(notebook), rerun(notebook), strict=True)

    hiding.evaluate("style => style.remove()")
    assert notebook.value("runs") == 2 * RERUNS + 9
    assert counts[0] == counts[1] == counts[2]
    # The last table observes its screen and its marks, and has one listener. The page has two for printing.
    assert (counts[0]["observers"], counts[0]["listeners"], counts[0]["timers"]) == (2, 3, 0)
    # A pile grows in both rounds. JupyterLab's own parts, such as its status bar, may add a few things once.
    growth = {kind: min(after[kind] - before[kind] for before, after in pairwise(pages)) for kind in pages[0]}
    assert growth["jsEventListeners"] < 200
    # JupyterLab keeps two empty elements for each closed widget, a bare anywidget's too. A table has over a thousand.
    assert growth["nodes"] <= 2 * RERUNS + 8


def test_a_table_lives_for_as_long_as_a_cell_has_it(own_notebook):
    notebook, page = own_notebook, own_notebook.page
    name = page.evaluate("jupyterapp.shell.currentWidget.context.path")
    notebook.clear()

    def tidy():
        """Run a cell, and count the Karnag tables that are still open."""
        notebook.run("pass")
        return notebook.value("sum('Karnag' in repr(w) for w in list(ipywidgets.widgets.widget._instances.values()))")

    def select(index):
        page.evaluate("index => { jupyterapp.shell.currentWidget.content.activeCellIndex = index }", index)

    notebook.show("tw.play('karnag', 2, seed=1)").rest()
    notebook.command("notebook:cut-cell")
    notebook.command("notebook:paste-cell-below")
    notebook.table(0).rest()
    notebook.show("tw.play('karnag', 2, seed=1)").rest()
    assert tidy() == 2

    notebook.command("docmanager:save")
    notebook.command("application:close")
    page.locator(".tw-table").first.wait_for(state="detached")
    notebook.command("docmanager:open", path=name)
    page.wait_for_function(READY)
    notebook.table(1).rest()
    notebook.reload()
    notebook.paint(False)
    assert tidy() == 2
    assert [notebook.table(index).play("post d1").ply for index in (0, 1)] == [1, 1]

    select(2)
    notebook.command("notebook:clear-cell-output")
    expect(page.locator(".tw-table")).to_have_count(1)
    assert tidy() == 1
    assert notebook.table(0).play("post h1").ply == 2


def test_a_closed_table_plays_again_when_it_is_shown_again(notebook):
    notebook.show("kept = [tw.play('karnag', 2, seed=1)]\nkept[0]").play("post d1")
    notebook.clear()
    notebook.run("pass")
    assert notebook.value("kept[0].comm is None")

    table = notebook.show("import ipywidgets\nkept[0].game.play('post h1')\nipywidgets.VBox(kept)")

    assert table.rest().ply == 2
    assert table.act("back").ply == notebook.value("kept[0].ply") == 1


def test_a_table_goes_where_an_output_widget_or_a_display_handle_says(notebook):
    notebook.run("import ipywidgets\noutput = ipywidgets.Output()\noutput")
    notebook.run("handle = display('Not yet.', display_id=True)")
    notebook.run("output.append_display_data(tw.play('karnag', 2, seed=1))")
    notebook.run("handle.update(tw.play('karnag', 2, seed=1))")
    notebook.run("handle.update(tw.play('abyss', 2, seed=2, viewpoint='all'))")

    cells = [notebook.page.locator(".jp-Cell").nth(index) for index in range(-5, 0)]
    expect(cells[0].locator(".tw-table")).to_have_attribute("data-tw-game", "karnag")
    expect(cells[1].locator(".tw-table")).to_have_attribute("data-tw-game", "abyss")
    assert [cell.locator(".jp-OutputArea-child").count() for cell in cells[1:]] == [1, 0, 0, 0]
    assert (notebook.table(0).play("post d1").ply, notebook.table(1).play("explore").ply) == (1, 1)
