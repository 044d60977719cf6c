"""What keeping and autosaving a large game adds to the wait for a click's answer."""

from __future__ import annotations

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from typing import Final

import tablewidgets as tw
from tablewidgets.presenter.keeping.saving import SAVING

from .clicks import large_tree
from .figures import Effort, Figure

SIZES: Final = (3_000, 30_000)
_CLICKS_A_ROUND: Final = 12
_MOST_MS: Final = 2


def clicks_while_saving(game_id: str, effort: Effort) -> list[Figure]:
    figures = []
    for size in SIZES:
        game, saved, unsaved = large_tree(game_id, size), list[float](), list[float]()
        for seed in range(effort.rounds):
            with tempfile.TemporaryDirectory() as folder:
                table = tw.play(game.copy(), viewpoint="all", autosave=Path(folder, "game.tw"))
                saved += _waits(table, Random(seed))
                SAVING.flush()
            table = tw.play(game.copy(), viewpoint="all")
            table._presenter.keeper = None
            unsaved += _waits(table, Random(seed))
        added = median(saved) - median(unsaved)
        measured = (
            f"{added:.1f} ms (medians {median(saved):.1f} and {median(unsaved):.1f}, longest {max(saved):.0f} ms)"
        )
        name = f"Wait that saving {size:,} moves adds to a click"
        figures.append(Figure(name, measured, f"{_MOST_MS} ms or less", added <= _MOST_MS))
    return figures


def _waits(table: tw.Table, rng: Random) -> Iterator[float]:
    """Moves and steps back, which come while the last one may still be being saved."""
    for number in range(_CLICKS_A_ROUND):
        moves = table._view["moves"]
        playing = moves and number % 3 < 2
        intent = {"type": "play", "move": rng.choice(moves)} if playing else {"type": "step", "to": "back"}
        due = time.perf_counter() + (pause := rng.uniform(0.03, 0.3))
        time.sleep(pause)
        table._handle_custom_msg({"id": str(number), "at": table._view["at"], **intent}, [])
        yield 1e3 * (time.perf_counter() - due)
    table.close()
