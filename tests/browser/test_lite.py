"""A learner plays and edits Python in a built site, with nothing in reach but the site itself."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import nbformat
from nbformat.v4 import new_code_cell, new_notebook, new_output
from playwright.sync_api import expect

import tablewidgets as tw
from tablewidgets.sharing.site.build import build_site
from tablewidgets.sharing.sources import LIBRARIES
from tests.browser.lab import WINDOW, TableOnPage

STARTING = 180_000
FIRST_CELL = """import tablewidgets as tw

game = tw.load("records/start.tw")
tw.play(game, viewpoint="all")"""
# It needs each library that the site pins for tablewidgets.
LIBRARIES_CELL = """from tablewidgets.analysis import progress
progress.DELAY = 0
tw.lesson("abyss", 1, lang="sv").save("own.toml")
print("Games:", len(tw.simulate("abyss-phases", games=1).rows), tw.check("own.toml"))"""


class PlainHost(SimpleHTTPRequestHandler):
    """Sends no special header, and knows only the oldest file types."""

    def guess_type(self, path):
        known = path.endswith((".html", ".js", ".css", ".svg"))
        return super().guess_type(path) if known else "application/octet-stream"

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHost, directory=folder)) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def write_class(folder):
    (folder / "records").mkdir(parents=True)
    tw.new("abyss", ["Ann", "Bo"], seed=1).save(folder / "records" / "start.tw")
    saved = new_output("display_data", {"text/plain": "two\nlines"})
    cells = [new_code_cell(FIRST_CELL), new_code_cell("game", outputs=[saved])]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    for name in ("1 Första & bästa.ipynb", "2.ipynb"):
        nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": kernel}), folder / name)
    return folder


def test_a_move_is_made_and_read_back_with_the_network_off(lab, tmp_path):
    site = build_site(write_class(tmp_path / "notebooks"), tmp_path / "host" / "class")
    strays, errors = [], []

    def abort(route):
        strays.append(route.request.url)
        route.abort()

    assert [path.name for path in site.rglob("*.map")] == []
    assert [path.parent.name for path in site.glob("*/jupyter-lite.json")] == ["lab"]
    assert all(name in (site / "NOTICES.txt").read_text("utf-8") for name in ("Pyodide", "JupyterLite", "ipython"))
    assert all(f"\n{name} " in (site / "NOTICES.txt").read_text("utf-8") for name in (*LIBRARIES, "tqdm"))
    with serving(site.parent) as host, lab.browser.new_context(viewport=WINDOW, reduced_motion="reduce") as context:
        context.route(lambda url: not url.startswith((f"{host}/class/", "blob:")), abort)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.set_default_timeout(STARTING)
        page.goto(f"{host}/class/")
        first, second = (page.locator(".jp-CodeCell").nth(index) for index in range(2))
        page.locator(".jp-NotebookPanel-toolbar").get_by_text("Python (Pyodide)").wait_for()

        expect(page.locator(".lm-TabBar-tab.jp-mod-current")).to_have_text("1 Första & bästa.ipynb")
        expect(second.locator(".jp-OutputArea-output")).to_have_text("two lines")

        first.locator(".cm-content").press("Control+Enter")
        first.locator(".jp-OutputArea-output > *").first.wait_for(state="attached")
        assert first.locator("[data-mime-type='application/vnd.jupyter.stderr']").all_inner_texts() == []
        page.set_default_timeout(60_000)
        table = TableOnPage(first.locator(".tw-table"))
        assert table.rest().ply == 0
        assert table.click(".tw-piece[data-move='explore']").ply == 1  # a piece, so the board itself is drawn

        second.locator(".cm-content").fill("print('Played:', game.record().splitlines()[-1])")
        second.locator(".cm-content").press("Control+Enter")
        expect(second.locator(".jp-OutputArea-output")).to_contain_text("Played: 1. explore", timeout=60_000)

        second.locator(".cm-content").fill(LIBRARIES_CELL)
        second.locator(".cm-content").press("Control+Enter")
        expect(second.locator(".jp-OutputArea")).to_have_text("Games: 1 []", timeout=STARTING)

        expect(table(".tw-unsaved")).to_have_count(0)
        page.set_default_timeout(STARTING)
        page.reload()
        page.locator(".jp-NotebookPanel-toolbar").get_by_text("Python (Pyodide)").wait_for()
        first.locator(".cm-content").press("Control+Enter")
        table("[data-action='resume']").wait_for()
        assert table.act("resume").ply == 1

    assert strays == []
    assert errors == []
