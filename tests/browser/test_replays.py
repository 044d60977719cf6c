"""Replays in a file, a notebook, nbconvert's page and Jupyter Book."""

import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser import hosts
from tests.browser.checks import flaws
from tests.browser.files import reading, without_engine
from tests.browser.lab import TableOnPage
from tests.browser.printing import Printout

COMMENT = "</script><b>Take it</b> for $5 or $6"


def annotated():
    """Four moves, with another third one."""
    game = tw.new("abyss", ["Ann", "<i>Bo"], seed=1)
    game.play("explore")
    game.comment(COMMENT)
    game.mark("court")
    game.play("pass", "take", "explore")
    game.goto(2)
    game.play("continue")
    game.goto(2)
    game.follow(0)
    game.goto(4)
    return game


def replays_on(page):
    tables = page.locator(".tw-replay .tw-table")
    return [TableOnPage(tables.nth(index)) for index in range(2)]


def open_replay(reader, replay, folder):
    reader.page.goto(tw.export(replay, folder / "replay.html").as_uri())
    return replays_on(reader.page)[0].rest()


@pytest.fixture
def reader(browser):
    with reading(browser) as reader:
        yield reader
        assert reader.network == []


def saved_notebook():
    cells = [nbformat.v4.new_markdown_cell("# Two games")]
    for replay in (
        tw.replay(annotated()),
        tw.replay(tw.simulate("karnag", ["random"] * 2, games=1).game(0), lang="fa"),
    ):
        output = nbformat.v4.new_output("display_data", {"text/html": replay._repr_html_(), "text/plain": repr(replay)})
        cells.append(nbformat.v4.new_code_cell("tw.replay(game)", outputs=[output]))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})


def assert_both_step(page):
    abyss, karnag = replays_on(page)

    abyss.act("forward")
    karnag.act("last")

    assert abyss.ply == 1 and abyss(".tw-comment").inner_text() == COMMENT
    assert [karnag.root.get_attribute(name) for name in ("data-over", "dir")] == ["true", "rtl"]
    assert not any(still.is_visible() for still in page.locator(".tw-replay img").all())
    assert abyss.evaluate("table => table.offsetWidth === table.getRootNode().host.parentElement.clientWidth")


def test_comments_marks_the_log_and_variations(reader, tmp_path):
    game = annotated()
    table = open_replay(reader, tw.replay(game), tmp_path)

    table.act("forward")
    assert (table(".tw-comment").inner_text(), table(".tw-pointed").count()) == (COMMENT, 1)

    table.act("last")
    assert (table.ply, table(".tw-pointed").count()) == (4, 0)
    assert table(".tw-log li").count() == len(game.log())
    assert "<i>Bo" in table(".tw-log").inner_text()

    table.act("variation")
    assert table(".tw-timeline .tw-note").inner_text() == "Move 3 of 3"

    table.click("[data-tab='moves']")
    assert table(".tw-variation [aria-current]").inner_text().strip().startswith("Continue")
    table.click("[data-run='4']")
    table.root.press("ArrowLeft")
    assert table.rest()(".tw-timeline .tw-note").inner_text() == "Move 3 of 4"

    table("[type=range]").fill("1")
    assert table.rest().ply == 1


def test_it_offers_nothing_that_it_cannot_do(reader, tmp_path):
    table = open_replay(reader, tw.replay(annotated(), 0), tmp_path)
    table.click("[data-tab='moves']").click("[data-move='explore']")

    assert (table.ply, table(".tw-guide p").inner_text()) == (0, "A replay takes no moves.")

    table.act("menu")
    actions = set(table("[data-action]").evaluate_all("all => all.map(({dataset}) => dataset.action)"))
    assert actions == {
        "menu",
        "close",
        "fullscreen",
        "mat",
        "first",
        "back",
        "autoplay",
        "forward",
        "last",
        "variation",
    }
    assert table("select, input:not([type=range])").count() == 0


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_a_whole_game_plays_by_itself_to_its_score(reader, tmp_path, game_id):
    game = tw.simulate(game_id, ["easy"] * 2, games=1, seed=1).game(0)
    last = game.ply
    game.goto(last - 12)
    reader.page.goto(tw.export(tw.replay(game, autoplay=True), tmp_path / "replay.html").as_uri())
    table = replays_on(reader.page)[0]

    expect(table.root).to_have_attribute("data-over", "true", timeout=60_000)

    assert table.rest().ply == last and table(".tw-final").is_visible()
    reader.page.set_viewport_size({"width": 360, "height": 700})
    assert flaws(table.act("back")) == []


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1920, 1080)])
def test_an_exported_one_fills_the_window(reader, tmp_path, size):
    reader.page.set_viewport_size({"width": size[0], "height": size[1]})
    reader.page.goto(tw.export(tw.replay(tw.new("abyss", seed=1)), tmp_path / "replay.html").as_uri())

    assert replays_on(reader.page)[0].root.bounding_box() == {"x": 0, "y": 0, "width": size[0], "height": size[1]}


def test_a_trusted_notebook_plays_them_and_keeps_its_keys(lab):
    with lab.notebook(saved=saved_notebook(), trusted=True) as notebook:
        assert_both_step(notebook.page)
        abyss, _ = replays_on(notebook.page)

        abyss("[data-action='forward']").focus()
        for key in ("b", "ArrowRight"):
            notebook.page.keyboard.press(key)

        assert (abyss.rest().ply, notebook.page.locator(".jp-Cell").count()) == (2, 3)
        assert notebook.errors == []


def test_a_cell_that_is_run_twice_shows_one_that_steps(notebook):
    notebook.run("game = tw.new('abyss', seed=1)\ngame.play('explore')\ntw.replay(game)")
    notebook.command("notebook:run-cell")

    assert replays_on(notebook.page)[0].act("forward").ply == 1
    assert notebook.page.locator(".tw-replay").count() == 1


def test_an_untrusted_notebook_shows_their_stills(lab):
    with lab.notebook(saved=saved_notebook()) as notebook:
        outputs = notebook.page.locator(".jp-OutputArea-output")

        expect(outputs.locator("img:visible")).to_have_count(2)
        assert outputs.first.inner_text().strip().startswith("This is a still.")
        assert len(outputs.first.inner_text()) < 100


def test_in_jupyterlab_it_prints_as_a_table_does(notebook):
    notebook.paint(True)
    table = notebook.show("tw.play('karnag', seed=1)")
    notebook.run("tw.replay(tw.new('abyss', seed=1))")
    replay = replays_on(notebook.page)[0].rest()

    def printed():
        sheets = Printout(notebook.page)
        return [words for words in ("Knowledge", "Threat", "Kernel", "Type a move") if words in sheets]

    assert printed() == ["Knowledge", "Threat"]
    replay(".tw-title").click()
    assert printed() == ["Threat"]
    assert 0.015 < Printout(notebook.page).ink(0) < 0.1
    table(".tw-title").click()
    assert printed() == ["Knowledge"]


def test_it_stays_out_of_a_handout_of_puzzles(reader, tmp_path):
    step = {"position": {"players": [{}, {}]}, "say": "Look.", "task": "Go deep.", "solution": ["explore"]}
    puzzle = {"game": "abyss", "kind": "puzzle", "title": "Mine", "step": [step]}
    sources = [f"import tablewidgets as tw\ntw.lesson({puzzle})", "tw.replay(tw.new('karnag', seed=1))"]
    cells = [*map(nbformat.v4.new_code_cell, sources), nbformat.v4.new_markdown_cell("Hand it in.")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "both.ipynb")
    without_engine(reader.page)
    table = reader.open(tw.export(tmp_path / "both.ipynb", light=True))
    replays_on(reader.page)[0].rest()
    reader.page.evaluate("() => { window.print = () => {} }")

    table("[data-action='print-puzzles']").click()

    handout, page = Printout(reader.page), Printout(reader.page)
    assert [words in handout for words in ("Go deep.", "Knowledge", "Hand it in.")] == [True, False, False]
    assert [words in page for words in ("Go deep.", "Knowledge", "Hand it in.")] == [True, True, True]


def test_marimo_shows_it_whole_and_in_its_theme(browser, tmp_path):
    cells = ["import tablewidgets as _tw\n_tw.replay(_tw.new('karnag', seed=1))"]
    with hosts.marimo(tmp_path, browser, cells, theme="dark") as visit:
        output = visit.page.locator(".output-area:has(iframe)")
        table = TableOnPage(output.frame_locator("iframe").locator(".tw-table"))

        expect(table.root).to_be_attached(timeout=60_000)
        visit.page.set_viewport_size({"width": 1366, "height": 1800})

        expect(table.root).to_be_in_viewport(ratio=1)
        expect(table.root).to_have_css("color-scheme", "dark")


def test_plain_nbconvert(browser, tmp_path):
    path = tmp_path / "page.html"
    path.write_text(HTMLExporter().from_notebook_node(saved_notebook())[0], "utf-8")

    with reading(browser) as reader:
        reader.page.goto(path.as_uri())
        assert_both_step(reader.page)


def test_jupyter_book(browser, tmp_path):
    nbformat.write(saved_notebook(), tmp_path / "games.ipynb")
    (tmp_path / "_toc.yml").write_text("format: jb-book\nroot: games\n")
    (tmp_path / "_config.yml").write_text("execute: {execute_notebooks: 'off'}\n")
    subprocess.run([Path(sys.executable).with_name("jupyter-book"), "build", tmp_path], check=True, capture_output=True)

    with reading(browser) as reader:
        reader.page.goto((tmp_path / "_build/html/games.html").as_uri())
        reader.page.wait_for_load_state()
        reader.errors.clear()  # the book's own scripts declare a name twice
        assert_both_step(reader.page)


def test_in_an_exported_notebook_it_follows_the_files_language(reader, tmp_path):
    sources = ["import tablewidgets as tw\ngame = tw.new('abyss', seed=1)\ngame.play('explore')\ntw.replay(game)"]
    cells = [nbformat.v4.new_code_cell(source) for source in [*sources, "tw.rules('abyss', rule='A10')"]]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "both.ipynb")
    rulebook = reader.open(tw.export(tmp_path / "both.ipynb", lang="fr"))
    replay = TableOnPage(reader.page.locator(".tw-replay .tw-table:visible"))

    assert (replay.act("forward").ply, replay.root.get_attribute("lang")) == (1, "fr")

    rulebook("select[name=lang]").select_option("sv")
    expect(replay.root).to_have_attribute("lang", "sv")
