"""Exported files, opened from file:// with the network off."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

import tablewidgets as tw
from tablewidgets.sharing.runtime import CDN, find_runtime
from tests.browser.checks import flaws
from tests.browser.files import STARTUP_MS, reading
from tests.browser.lab import TableOnPage, with_fixed_fonts
from tests.browser.touring import open_first_example
from tests.sharing.reader import payload
from tests.sharing.serving import lay_out, serving

ROOT = Path(__file__).parents[2]
NASTY = "</script><img src=x onerror=a()><!--"
# Clicks at random, by a generator with a fixed seed. A round trip from the test for each click would take minutes.
CLICK_TO_THE_END = """async (table) => {
    let seed = 1;
    document.body.style.display = "none";  // nobody looks until the end, and laying out takes time
    const pick = (all) => all[(seed = (seed * 48271) % 2147483647) % all.length];
    const open = "[data-move]:not([aria-disabled=true])";
    while (true) {
        while (table.dataset.busy === "true") await new Promise((later) => setTimeout(later, 4));
        if (table.dataset.over === "true") return void (document.body.style.display = "");
        const all = [...table.querySelectorAll(`${open}, [data-choose]`)];
        const eager = all.filter((piece) => /^(recruit|confirm)/.test(piece.dataset.move));
        const piece = pick(eager.length ? eager : all);
        piece.click();
        if (!piece.dataset.move) pick(table.querySelectorAll(`.tw-chooser ${open}`)).click();
    }
}"""


@pytest.fixture
def reader(browser):
    with reading(browser) as reader:
        yield reader
        assert reader.network == []


class TestEveryGameInOneFile:
    """One file, since starting Pyodide takes as long as a game."""

    @pytest.fixture(scope="class")
    @classmethod
    def reader(cls, browser, tmp_path_factory):
        source = tmp_path_factory.mktemp("games") / "games.ipynb"
        tables = [f"tw.play({game_id!r}, ['Ann', tw.bot('easy')], seed=5)" for game_id in tw.game_ids()]
        nbformat.write(new_notebook(cells=[*map(new_code_cell, ["import tablewidgets as tw", *tables])]), source)
        with reading(browser) as reader:
            reader.open(tw.export(source))
            yield reader

    @pytest.mark.parametrize("game_id", tw.game_ids())
    def test_it_is_played_to_its_end_and_gives_the_record_that_cpython_gives(self, reader, game_id):
        game, table = tw.new(game_id, ["Ann", tw.bot("easy")], seed=5), reader.table(tw.game_ids().index(game_id))
        table.set_pace("Fast")

        table.root.evaluate(CLICK_TO_THE_END)

        played = reader.download(table)
        for row in played.history():
            game.play(game._cursor.match.players[1].bot.choose(game) if game.to_move else row["move"])
        assert (played.is_over, played.ply) == (True, table.ply)
        assert played.record() == game.record()
        assert (flaws(table), reader.network) == ([], [])


def test_an_early_click_is_kept_and_the_game_survives_a_reload_until_it_is_reset(reader, tmp_path):
    game = tw.new("abyss", [NASTY, "Bo"], seed=1)
    game.comment(NASTY)
    path = tw.export(tw.play(game, viewpoint="all"), tmp_path / "game.html")
    # Holds the worker's first message back, so that the click is early on any machine.
    reader.page.add_init_script("""
        const post = Worker.prototype.postMessage, gate = new Promise((open) => { window.release = open });
        Worker.prototype.postMessage = function (message) { gate.then(() => post.call(this, message)) };
    """)
    table = reader.open(path)
    expect(table(".tw-asking")).to_contain_text(NASTY)

    table("[data-move='explore']").first.click()
    expect(table(".tw-file")).to_contain_text("Your click is kept")
    assert (table.root.get_attribute("data-busy"), table.ply) == ("true", 0)
    reader.page.evaluate("release()")
    assert table.rest().play("pass").ply == 2

    reader.page.reload()
    assert reader.table(0).ply == 2
    reader.page.evaluate("release()")
    assert table.act("back").play("buy").ply == 2
    kept = reader.download(table)
    kept.back()
    assert [row["move"] for row in kept.variations()] == ["pass", "buy"]

    table.act("reset")
    table("[data-action='confirm-reset']").click()
    assert reader.table(0).ply == 0
    assert reader.download(table).record() == game.record()
    reader.page.reload()
    assert reader.table(0).ply == 0
    assert reader.page.locator("img[src=x]").count() == 0


def test_hints_the_strong_bot_the_review_and_languages_work_without_storage(reader, tmp_path):
    game = tw.new("abyss-phases", ["Ann", tw.bot("strong", iterations=2)], seed=1)
    reader.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    table = reader.open(tw.export(game, tmp_path / "game.html"))
    table.set_pace("Fast")
    reader.wait_for_engine()

    table("[data-action='hint']").click()
    table("[data-hint]").first.wait_for(state="attached")
    table("[data-action='analysis']").click()
    table("[data-action='line']").first.click(timeout=STARTUP_MS)
    table("[data-action='line-forward']").click()
    table(".tw-sample[data-step='2'] [data-action='line-close']").click()
    table("[data-tab='log']").click()
    # Reviewed after one move, since each choice takes seconds.
    table.play(game.moves()[0]).click("[data-tab='moves']").click("[data-tab='review']")
    game.play(game.moves()[0])
    table("[data-action='review-line']").first.click()
    table(".tw-graph").wait_for(timeout=STARTUP_MS)
    while len({row["seat"] for row in game.history()}) < 2 or game.to_move:
        if game.to_move:
            game.step()
        else:
            table.play(game.moves()[0])
            game.play(game.moves()[0])
    assert reader.download(table).record() == game.record()
    expect(table(".tw-file")).to_contain_text("cannot keep your game")

    table.act("menu")
    table("select[name='lang']").select_option("fa")
    expect(table.root).to_have_attribute("dir", "rtl")
    expect(table("[data-action='download-record']")).not_to_contain_text("Download")


def test_a_teachers_markdown_is_read_by_the_engine_in_another_language(reader, tmp_path):
    done = "2. One\n\n3. Two\n\n```\n<b>*a*</b>\n```\n\n| a | b |\n|---|---|\n| - | - |\n\n![Crab](https://a.b/c.png)"
    step = {"task": "Explore.", "solution": ["explore"], "done": done}
    table = reader.open(tw.export(tw.lesson({"game": "abyss", "step": [step]}, lang="sv"), tmp_path / "own.html"))

    table.play("explore")

    prose = table(".tw-prose:has(pre)")
    assert prose.locator("ol[start='2'] > li").all_inner_texts() == ["One", "Two"]
    assert prose.locator("pre, td, p").all_inner_texts() == ["<b>*a*</b>", "-", "-", "Crab"]
    assert flaws(table) == []


def test_a_teaching_notebook_is_live(reader, tmp_path):
    source = shutil.copy(next(ROOT.glob("notebooks/*learn-abyss.ipynb")), tmp_path)
    path = tw.export(source)
    assert path.stat().st_size <= 10_500_000
    table = reader.open(path)
    for run in tw.lesson("abyss", 1)._presenter.course.stage.solved.runs:
        table.play(*run)
    assert table.root.get_attribute("data-lesson") == "right"

    assert reader.page.locator(".tw-live > .tw-table").count() == reader.page.locator(".tw-live").count() > 8
    assert reader.page.locator(".text_cell h1").inner_text() == reader.page.title()
    book = TableOnPage(reader.page.locator(".tw-live > .tw-table:has(.tw-volume)"))
    open_first_example(book)
    book(".tw-example .tw-table").wait_for()
    reader.page.add_init_script("Worker.prototype.postMessage = () => {}")  # what was kept is painted with no engine
    reader.page.reload()
    assert reader.table(0).root.get_attribute("data-lesson") == "right"
    reader.page.set_viewport_size({"width": 400, "height": 800})
    assert reader.page.evaluate("document.documentElement.scrollWidth") <= 400


def test_a_light_file_takes_only_the_true_runtime_from_its_address(browser, tmp_path):
    game, folder = tw.play("abyss", 2, seed=1, viewpoint=0), lay_out(find_runtime(), tmp_path / "cdn")
    assert payload(tw.export(game, tmp_path / "usual.html", light=True))["remote"]["address"] == CDN
    with serving(folder) as address, reading(browser, offline=False) as reader:
        path = tw.export(game, tmp_path / "light.html", light=True, runtime=address)
        assert reader.open(path).play("explore").ply == 1
        assert reader.network and all(url.startswith(address) for url in reader.network)

        with (folder / "pyodide.mjs").open("a") as file:
            file.write("// changed")
        table = reader.open(path)

        expect(table("[role='alert']")).to_contain_text(f"{address} is out of reach or damaged. Go online")


def test_a_file_that_was_cut_short_says_so(reader, tmp_path):
    path = tw.export(tw.new("abyss"), tmp_path / "game.html")
    path.write_bytes(path.read_bytes()[:4_000_000])

    expect(reader.open(path)("[role='alert']")).to_contain_text(re.compile("damaged or incomplete.*new copy"))


def test_firefox_plays_a_move_and_keeps_it(tmp_path):
    path = tw.export(tw.play("abyss", 2, seed=1, viewpoint="all"), tmp_path / "game.html")
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")

    command = ["node", ROOT / "js" / "firefox.mjs", firefox, path.as_uri(), "explore"]
    done = subprocess.run(command, env=with_fixed_fonts(), capture_output=True, text=True, check=False)

    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {"plies": [0, 1, 1], "errors": []}
