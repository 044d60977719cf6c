"""Tables in Notebook 7, Voila and marimo, and in JupyterLab when clicks run beside a cell."""

import base64

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser import hosts

CELLS = [
    "import tablewidgets as tw",
    "table = tw.play('abyss', seed=2)\ntable",
    "tw.play('karnag', 2, seed=1).show()",
    "tw.lesson('abyss', 1)",
    "found = tw.analyse(tw.new('abyss', seed=1), iterations=5)",
    "found",
]
STYLE = "(element, name) => getComputedStyle(element)[name]"
# ipykernel 7.4 hands a widget's messages to the shell that last sent one for it, which would be the busy one.
OBEY_THE_PAGE = "import ipykernel.comm.comm as _comms; _comms.BaseComm._reply_subshell_for = None"
RACE = """
import asyncio, random, threading, time
game, rng, threads, began = table.game, random.Random(0), [], time.monotonic()
table.on_msg(lambda _, message, __: message['type'] == 'play' and threads.append(threading.get_ident()))
own, clicked = threading.get_ident(), []
table.observe(lambda _: playing == threading.get_ident() or clicked.append(game.ply), 'ply')
for burst in range(5):
    for _ in range(8):
        try:
            playing = own
            game.back(10) if game.ply > 20 else game.play(rng.choice(game.moves()))
        except tw.IllegalMove:
            pass  # a click came between the look and the move
        playing = None
        PAUSE(rng.random() / 50)
    while len(clicked) <= burst and time.monotonic() < began + 60:
        PAUSE(0.005)
during = len(clicked), own in threads
game.comment('The cell has ended.')
"""
CLICK_UNTIL_THE_END = """async (table) => {
    while (!table.querySelector(".tw-comment")) {
        if (table.dataset.busy === "false") table.querySelector("[data-move]:not([aria-disabled])")?.click();
        await new Promise((next) => setTimeout(next, 20));
    }
}"""


@pytest.fixture(scope="module")
def jupyter(tmp_path_factory, browser):
    with hosts.running_jupyter(tmp_path_factory.mktemp("jupyter"), browser) as jupyter:
        yield jupyter


def check_tables(visit, scheme):
    """All of CELLS draw, clicks play, the bot answers, and no still shows."""
    visit.page.evaluate("document.body.style.opacity = 0")
    table = visit.table(0).rest()
    assert table.root.evaluate(STYLE, "borderRadius") == table.root.evaluate(STYLE, "fontSize")
    assert (table.root.evaluate(STYLE, "colorScheme") == "dark") == (scheme == "dark")
    assert table(".tw-lord-guild use").first.evaluate("icon => icon.getBBox().width") > 5
    assert table(".tw-portrait image").first.evaluate("image => image.decode().then(() => image.getBBox().width)") > 10

    table.play("explore")
    expect(table.root).to_have_attribute("data-ply", "2")
    expect(table(".tw-log")).to_contain_text("Easy bot")
    table.root.press("ArrowLeft")
    expect(table.root).to_have_attribute("data-ply", "1")

    assert visit.table(1).play("post d1").ply == 1
    expect(visit.table(2).root).to_have_attribute("data-lesson", tw.lesson("abyss", 1).progress["state"])
    expect(visit.table(3)(".tw-tab-analysis")).to_contain_text("Explore")
    assert visit.page.locator(".tw-still:visible").count() == 0


def check_keys(notebook, path):
    """With the focus on a button, keys go to the table, and only saving goes on to the notebook."""
    table, cells = notebook.table(0), notebook.page.locator(".jp-Cell").count()
    table("[data-action='menu']").focus()

    for key in ("x", "d", "d", "ArrowRight"):
        notebook.page.keyboard.press(key)
    expect(table.root).to_have_attribute("data-ply", "2")
    assert notebook.page.locator(".jp-Cell").count() == cells

    assert "tw.play" not in path.read_text("utf-8")
    notebook.page.keyboard.press("Control+s")
    for _ in range(300):
        if "tw.play" in path.read_text("utf-8"):
            break
        notebook.page.wait_for_timeout(100)
    assert "tw.play" in path.read_text("utf-8")


def test_keys_on_a_table_in_jupyterlab(jupyter):
    with jupyter.notebook() as notebook:
        notebook.page.emulate_media(reduced_motion="reduce")
        notebook.show(CELLS[1]).play("explore").act("back")
        name = notebook.page.evaluate("jupyterapp.shell.currentWidget.context.path")

        check_keys(notebook, jupyter.folder / "notebooks" / name)


def test_notebook_7(jupyter):
    with hosts.notebook_7(jupyter) as notebook:
        notebook.page.locator(".jp-Cell").first.wait_for()
        for cell in CELLS:
            notebook.run(cell)

        check_tables(notebook, "light")

        assert notebook.page.locator(".tw-still").count() == 4
        check_keys(notebook, jupyter.folder / "notebooks" / "seven.ipynb")
        # Notebook's own keyboard shortcuts can trip over each other as it starts.
        assert [error for error in notebook.errors if "(reading 'schema')" not in error] == []


def test_voila(tmp_path, browser):
    with hosts.voila(tmp_path, browser, CELLS, theme="dark") as visit:
        check_tables(visit, "dark")

        visit.page.reload()  # a new kernel, and no cell has a name
        assert visit.table(0).rest().act("resume").ply == 1
        assert visit.errors == []


def test_marimo(tmp_path, browser):
    with hosts.marimo(tmp_path, browser, CELLS, theme="dark") as visit:
        check_tables(visit, "dark")
        outputs = visit.page.locator(".output-area:has(.tw-table)")
        assert outputs.evaluate_all("all => all.map((each) => each.scrollHeight > each.clientHeight)") == [False] * 4

        # marimo closes all the widgets that a cell has made when it runs again. Other cells' tables must not care.
        for source in ("tw.play('abyss'", "found"):
            cell = visit.page.locator(".marimo-cell:has(.tw-table)", has_text=source).first
            cell.locator(".tw-table").evaluate("table => { table.dataset.old = '' }")
            cell.locator(".cm-content").press("Control+Enter")
            cell.locator(".tw-table:not([data-old])").wait_for()
        assert visit.table(0).play("explore").ply == 2
        assert visit.table(3).play("explore").ply == 1
        karnag = visit.table(1).act("menu")
        karnag("select:has(option[value='sv'])").select_option("sv")
        expect(karnag.root).to_have_attribute("lang", "sv")

        assert visit.errors == []


@pytest.fixture(scope="module")
def with_subshells(jupyter):
    plugin = "@jupyterlab/apputils-extension/kernels-settings"
    hosts.write_setting(jupyter.folder, plugin, {"commsOverSubshells": "perCommTarget"})
    with jupyter.notebook() as notebook:
        notebook.page.emulate_media(reduced_motion="reduce")
        notebook.paint(False)
        yield notebook
    hosts.write_setting(jupyter.folder, plugin, {})


@pytest.mark.parametrize("on_a_thread", [False, True], ids=["within a cell that awaits", "on a subshell"])
def test_clicks_beside_a_cell_that_plays_leave_one_sound_game(with_subshells, on_a_thread):
    notebook = with_subshells
    notebook.clear()
    notebook.python(OBEY_THE_PAGE if on_a_thread else "")
    assert notebook.show("tw.play('abyss', seed=2)").play("explore").ply == 2
    table = notebook.show("table, playing = tw.play('abyss', 2, seed=2, viewpoint='all'), None\ntable").rest()
    race = RACE.replace("PAUSE", "time.sleep" if on_a_thread else "await asyncio.sleep")

    clicking = table.root.evaluate_handle(f"table => ({{done: ({CLICK_UNTIL_THE_END})(table)}})")
    notebook.python(race)
    clicking.evaluate("({done}) => done")

    clicks, on_the_cells_thread = notebook.value("during")
    assert clicks >= 5 and on_the_cells_thread is not on_a_thread
    table.rest()
    record, position, moves, svg = notebook.value(
        "[game.record(), game.position(), table._view['moves'], game.to_svg('all')]"
    )
    game = tw.loads(record)
    assert (game.record(), game.position(), game.ply) == (record, position, table.ply)
    assert table("datalist > option").evaluate_all("all => all.map((each) => each.value)") == moves
    source = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    expect(notebook.page.locator(".tw-still img").last).to_have_attribute("src", source)
    assert notebook.errors == []


def test_icons_keep_their_size_under_notebook_6s_styles(jupyter):
    with hosts.notebook_7(jupyter) as notebook:
        notebook.page.add_style_tag(content="div.output_area svg { max-width: 100%; height: auto; }")
        notebook.page.locator("#main").evaluate("main => main.classList.add('output_area')")

        notebook.run("import tablewidgets as tw\ntw.play('abyss', seed=2)")

        icon = notebook.page.locator("div.output_area .tw-header > .tw-icon").first.bounding_box()
        assert icon["height"] == icon["width"] > 0
