"""What sharing costs: the size of exported files and of saved widget state, and the wait for a file's first move."""

from __future__ import annotations

import json
import tempfile
import warnings
from pathlib import Path
from statistics import median
from typing import Any, Final

from playwright.sync_api import sync_playwright

import tablewidgets as tw
from scripts.run import find_chromium
from tablewidgets.sharing import page
from tablewidgets.sharing.runtime import find_runtime

from .figures import Effort, Figure, seats_near

MOST_OFFLINE_MB: Final = 10.5
MOST_REPLAY_KB: Final = 350
MOST_REPLAY_WAIT: Final = 0.2
MOST_WAIT: Final = 1.5
MOST_STATE_KB: Final = 30
TABLES: Final = 20
REPLAYS: Final = 20

_NOTEBOOKS: Final = Path(__file__).parent.parent / "notebooks"
# These scripts run before the page's own, and note the time since the browser began to load it.
_CLICK_AT_ONCE: Final = """new MutationObserver(() => {
    const table = document.querySelector(".tw-table");
    if (table && !window.clicked) (window.clicked = table.querySelector("[data-move]:not([aria-disabled])")).click();
    if (table && table.dataset.ply !== "0") window.finished ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-ply"]})"""
_STEP_AT_ONCE: Final = """const look = setInterval(() => {
    const table = document.querySelector("[data-replay]")?.shadowRoot?.querySelector(".tw-table");
    if (table && !window.clicked) (window.clicked = table.querySelector("[data-action=forward]")).click();
    if (table && table.dataset.ply !== "0") (window.finished = performance.now()), clearInterval(look);
})"""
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
        for label, source in sources.items():
            size, light = (_megabytes(source, Path(folder), light=light) for light in (False, True))
            target = f"{MOST_OFFLINE_MB} MB or less"
            figures.append(Figure(f"Offline file with {label}", f"{size:.2f} MB", target, size <= MOST_OFFLINE_MB))
            figures.append(Figure(f"Light file with {label}", f"{light:.2f} MB", "none", True))
    return figures


def first_move(game_id: str, effort: Effort) -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        ours = tw.export(tw.play(game_id, 2, seed=0, viewpoint="all"), Path(folder) / "ours.html")
        bare = Path(folder) / "bare.html"
        bare.write_text("\n".join([page.package_block({}), *page.runtime_blocks(find_runtime())]))

        starting = _ONLY_START % json.dumps(page.static("sharing", "worker.js"))
        rounds = [(_wait(ours, _CLICK_AT_ONCE), _wait(bare, starting)) for _ in range(effort.rounds)]
    move, start = (median(times) for times in zip(*rounds, strict=True))
    return [
        Figure(
            "An offline file's first accepted move, against only starting Pyodide",
            f"{move / start:.2f} times ({move:.2f} s and {start:.2f} s)",
            f"{MOST_WAIT} times or less",
            move <= MOST_WAIT * start,
        )
    ]


def replays(game_id: str, effort: Effort) -> list[Figure]:
    seats = seats_near(game_id, 4)
    games = tw.simulate(game_id, ["easy"] * seats, games=REPLAYS, seed=0)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        paths = [tw.export(tw.replay(games.game(n)), folder / f"{n}.html") for n in range(REPLAYS)]
        largest = max(paths, key=lambda path: path.stat().st_size)
        size = largest.stat().st_size / 1e3
        offline = tw.export(tw.play(game_id, seats, seed=0, viewpoint="all"), folder / "offline.html")
        rounds = [(_wait(largest, _STEP_AT_ONCE), _wait(offline, _CLICK_AT_ONCE)) for _ in range(effort.rounds)]
    step, move = (median(times) for times in zip(*rounds, strict=True))
    return [
        Figure(
            f"The largest of {REPLAYS} replays, {seats} seats",
            f"{size:.0f} KB",
            f"{MOST_REPLAY_KB} KB or less",
            size <= MOST_REPLAY_KB,
        ),
        Figure(
            "Its first step, against an offline file's first move",
            f"{step / move:.2f} times ({step:.2f} s and {move:.2f} s)",
            f"{MOST_REPLAY_WAIT} times or less",
            step <= MOST_REPLAY_WAIT * move,
        ),
    ]


def saved_state(game_id: str, effort: Effort) -> list[Figure]:
    import ipywidgets

    ipywidgets.Widget.close_all()
    seats, tables = seats_near(game_id, 4), []
    for seed in range(TABLES):
        game = tw.simulate(game_id, ["easy"] * seats, games=1, seed=seed).game(0)
        game.goto(game._cursor.last_ply * (seed + 1) // TABLES)
        tables.append(tw.play(game, viewpoint="all"))
    state = ipywidgets.Widget.get_manager_state()
    del state["state"][tables[0]._bundle.model_id]
    # Nested and indented as in a notebook's file.
    saved = json.dumps({"metadata": {"widgets": {"state+json": state}}}, indent=1, ensure_ascii=False)
    size = len(saved.encode()) / TABLES / 1e3
    name = f"Saved widget state of {TABLES} tables, {seats} seats, beyond one bundle"
    return [Figure(name, f"{size:.1f} KB a table", f"{MOST_STATE_KB} KB or less", size <= MOST_STATE_KB)]


def _megabytes(source: Any, folder: Path, *, light: bool) -> float:
    return tw.export(source, folder / "file.html", light=light).stat().st_size / 1e6


def _wait(path: Path, script: str) -> float:
    """Seconds until the script has finished, in a new browser."""
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=find_chromium()) as browser:
        tab = browser.new_page()
        tab.add_init_script(script)
        tab.goto(path.as_uri())
        return float(tab.wait_for_function("window.finished", polling=200, timeout=120_000).json_value()) / 1e3
