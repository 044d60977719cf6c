"""What sharing costs: the size of exported files and of saved widget state, and the wait for a file's first move."""

from __future__ import annotations

import json
import tempfile
import warnings
from pathlib import Path
from statistics import median
from typing import Any, Final

import tablewidgets as tw
from scripts.run import find_chromium
from tablewidgets.sharing import page
from tablewidgets.sharing.runtime import find_runtime

from .figures import Effort, Figure, seats_near

MOST_OFFLINE_MB: Final = 10
MOST_LIGHT_MB: Final = 1.5
MOST_WAIT: Final = 1.5
MOST_STATE_KB: Final = 30
TABLES: Final = 20

_NOTEBOOKS: Final = Path(__file__).parent.parent / "notebooks"
# Both scripts run before the page's own, and note the time since the browser began to load it.
_CLICK_AT_ONCE: Final = """new MutationObserver(() => {
    const table = document.querySelector(".tw-table");
    if (table && !window.clicked) (window.clicked = table.querySelector("[data-move]:not([aria-disabled])")).click();
    if (table && table.dataset.ply !== "0") window.finished ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-ply"]})"""
_ONLY_START: Final = """addEventListener("DOMContentLoaded", () => {
    const all = [...document.querySelectorAll("[data-tw-block]")];
    const blocks = Object.fromEntries(all.map((block) => [block.dataset.twBlock, block.textContent]));
    const worker = new Worker("data:text/javascript," + encodeURIComponent(%s), {type: "module"});
    worker.onmessage = ({data}) => { if (data.ready) window.finished = performance.now() };
    worker.postMessage({blocks, remote: null, script: "str"});
})"""


def files(game_id: str, effort: Effort) -> list[Figure]:
    notebook = next(path for path in _NOTEBOOKS.glob("*learn*.ipynb") if f'\\"{game_id}\\"' in path.read_text("utf-8"))
    sources: dict[str, Any] = {"one table": tw.play(game_id, seed=0), "the teaching notebook": notebook}
    figures = []
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        for light, kind, most in ((False, "Offline", MOST_OFFLINE_MB), (True, "Light", MOST_LIGHT_MB)):
            for label, source in sources.items():
                size = tw.export(source, Path(folder) / "file.html", light=light).stat().st_size / 1e6
                figures.append(
                    Figure(f"{kind} file with {label}", f"{size:.2f} MB", f"{most} MB or less", size <= most)
                )
    return figures


def first_move(game_id: str, effort: Effort) -> list[Figure]:
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        ours = tw.export(tw.play(game_id, 2, seed=0, viewpoint="all"), Path(folder) / "ours.html")
        bare = Path(folder) / "bare.html"
        bare.write_text("\n".join([page.package_block("{}"), *page.runtime_blocks(find_runtime())]))

        def wait(path: Path, script: str) -> float:
            browser = playwright.chromium.launch(executable_path=find_chromium())
            tab = browser.new_page()
            tab.add_init_script(script)
            tab.goto(path.as_uri())
            seconds = float(tab.wait_for_function("window.finished", polling=200, timeout=120_000).json_value()) / 1e3
            browser.close()
            return seconds

        starting = _ONLY_START % json.dumps(page.static("sharing", "worker.js"))
        rounds = [(wait(ours, _CLICK_AT_ONCE), wait(bare, starting)) for _ in range(effort.rounds)]
    move, start = (median(times) for times in zip(*rounds, strict=True))
    return [
        Figure(
            "An offline file's first accepted move, against only starting Pyodide",
            f"{move / start:.2f} times ({move:.2f} s and {start:.2f} s)",
            f"{MOST_WAIT} times or less",
            move <= MOST_WAIT * start,
        )
    ]


def saved_state(game_id: str, effort: Effort) -> list[Figure]:
    import ipywidgets

    ipywidgets.Widget.close_all()
    seats, tables = seats_near(game_id, 4), []
    for seed in range(TABLES):
        game = tw.simulate(game_id, ["easy"] * seats, games=1, seed=seed).game(0)
        game.goto(game._tree.last_ply * (seed + 1) // TABLES)
        tables.append(tw.play(game, viewpoint="all"))
    state = ipywidgets.Widget.get_manager_state()
    del state["state"][tables[0]._bundle.model_id]
    # Nested and indented as in a notebook's file.
    saved = json.dumps({"metadata": {"widgets": {"state+json": state}}}, indent=1, ensure_ascii=False)
    size = len(saved.encode()) / TABLES / 1e3
    name = f"Saved widget state of {TABLES} tables, {seats} seats, beyond one bundle"
    return [Figure(name, f"{size:.1f} KB a table", f"{MOST_STATE_KB} KB or less", size <= MOST_STATE_KB)]
