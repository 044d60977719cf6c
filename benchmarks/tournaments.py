"""What a tournament's processes cost, and how the notebook's Monte Carlo bot plays."""

from __future__ import annotations

import json
import tempfile
from itertools import combinations
from pathlib import Path
from threading import Event, Thread
from time import process_time
from typing import Any, Final

import psutil

import tablewidgets as tw

from .figures import Effort, Figure

ENTRANTS: Final = 30
GAMES_A_PAIR: Final = 20
"""Times `effort.seconds`."""
MOST_CPU: Final = 3
MOST_GB: Final = 2
_QUICK_BOT: Final = "import random\n\ndef bot(view, moves):\n    return random.choice(moves)\n"
_NOTEBOOK: Final = Path(__file__).parents[1] / "notebooks" / "10-write-a-bot.ipynb"


def monte_carlo_against_easy(game_id: str, effort: Effort) -> list[Figure]:
    cells = ("".join(cell["source"]) for cell in json.loads(_NOTEBOOK.read_text("utf-8"))["cells"])
    source = next(cell for cell in cells if "def monte_carlo" in cell)
    bot, games = _run(source)["monte_carlo"], effort.games // 2
    standing = tw.simulate(game_id, [bot, "easy"], games=games, workers=2, progress=False).summary["players"][0]
    measured = f"{standing['win_rate']:.1%} ({standing['win_low']:.1%} to {standing['win_high']:.1%})"
    return [Figure(f"The notebook's Monte Carlo bot against easy, {games} games", measured, "None", met=True)]


def against_one_process(game_id: str, effort: Effort) -> list[Figure]:
    games, bot = max(2, 2 * round(GAMES_A_PAIR * effort.seconds / 2)), _run(_QUICK_BOT)["bot"]
    began = process_time()
    for _ in combinations(range(ENTRANTS), 2):
        tw.simulate(game_id, [bot, bot], games=games, workers=1, progress=False)
    alone, watch = process_time() - began, _Watch()
    with tempfile.TemporaryDirectory() as folder:
        for number in range(ENTRANTS):
            Path(folder, f"entrant{number}.py").write_text(_QUICK_BOT, "utf-8")
        began = process_time()
        watch.start()
        result = tw.tournament(game_id, folder, games=games, progress=False)
        watch.done.set()
        watch.join()
    ratio = (process_time() - began + sum(watch.seconds.values())) / alone
    name = f"{ENTRANTS} quick entrants, {len(result.results):,} games"
    detail = f"{alone:.0f} s in one process; {sum(row['faults'] for row in result.rows)} faults"
    return [
        Figure(f"{name}: CPU", f"{ratio:.2f} times ({detail})", f"{MOST_CPU} times or less", ratio <= MOST_CPU),
        Figure(f"{name}: memory", f"{watch.peak / 1e9:.2f} GB", f"{MOST_GB} GB or less", watch.peak <= MOST_GB * 1e9),
    ]


def _run(source: str) -> dict[str, Any]:
    names: dict[str, Any] = {"tw": tw}
    exec(source, names)
    return names


class _Watch(Thread):
    """Follows every process below this one. They are killed at the end, so nothing else would count their time."""

    def __init__(self) -> None:
        super().__init__()
        self.done, self.peak = Event(), 0
        self.seconds: dict[int, float] = {}

    def run(self) -> None:
        while not self.done.wait(1):
            memory = psutil.Process().memory_info().rss
            for process in psutil.Process().children(recursive=True):
                try:
                    memory += process.memory_info().rss
                    self.seconds[process.pid] = sum(process.cpu_times()[:2])
                except psutil.NoSuchProcess:
                    continue
            self.peak = max(self.peak, memory)
