"""What whole games cost in bytes: to keep in memory, and to send to the page."""

from __future__ import annotations

import gc
import gzip
import json
import tracemalloc
from collections.abc import Callable, Iterator
from importlib.resources import files
from typing import Final, TypeAlias

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.core.players import LONGEST_NAME
from tablewidgets.core.viewpoints import ALL, Viewpoint
from tablewidgets.presenter import Presenter

from .figures import Effort, Figure, seats_near

MOST_VIEW_KB: Final = 20
MOST_BUNDLE_KB: Final = 160
MOST_MEMORY_MB: Final = 2
SEEDS: Final = range(3)

Policy: TypeAlias = Callable[[tw.Game], tw.Move]


def _first(game: tw.Game) -> tw.Move:
    return game.moves()[0]


def _dawdle(game: tw.Game) -> tw.Move:
    """Decline whatever can be declined, and otherwise play the first move listed. It makes for a very long game."""
    moves = game.moves()
    return next((move for move in moves if move.verb in ("pass", "continue")), moves[0])


def views(game_id: str, effort: Effort) -> list[Figure]:
    viewpoints: dict[str, Viewpoint] = {"seat 0": 0, '`"all"`': ALL}
    largest = dict.fromkeys(viewpoints, 0)
    for seed, policy in _cases():
        game = _deal(game_id, seed)
        presenters = {label: Presenter(cursor_of(game), viewpoint) for label, viewpoint in viewpoints.items()}
        while True:
            for label, presenter in presenters.items():
                largest[label] = max(largest[label], len(json.dumps(presenter.view(), ensure_ascii=False).encode()))
            if game.is_over:
                break
            game.play(policy(game))
    return [
        Figure(
            f"Largest view, {seats_near(game_id, 4)} seats, for {label}",
            f"{size / 1e3:.1f} KB",
            f"{MOST_VIEW_KB} KB or less",
            size <= MOST_VIEW_KB * 1e3,
        )
        for label, size in largest.items()
    ]


def memory(game_id: str, effort: Effort) -> list[Figure]:
    _deal(game_id, 0)  # the game's modules and card data belong to no one Game
    size, plies = max(_weigh(game_id, seed, policy) for seed, policy in _cases())
    return [
        Figure(
            f"Memory of a finished Game, {seats_near(game_id, 4)} seats",
            f"{size / 1e6:.2f} MB ({plies:,} moves)",
            f"{MOST_MEMORY_MB} MB or less",
            size <= MOST_MEMORY_MB * 1e6,
        )
    ]


def _cases() -> Iterator[tuple[int, Policy]]:
    for level in ("random", "easy"):
        for seed in SEEDS:
            yield seed, tw.bot(level).choose
    yield 0, _first
    yield 0, _dawdle


def _deal(game_id: str, seed: int) -> tw.Game:
    # Letters of two bytes, as in Swedish or Persian.
    names = [letter * LONGEST_NAME for letter in "ÅÄÖÉ"[: seats_near(game_id, 4)]]
    return tw.new(game_id, players=names, seed=seed)


def _weigh(game_id: str, seed: int, policy: Policy) -> tuple[int, int]:
    """The bytes still held after playing one game to its end, and the number of its moves."""
    gc.collect()
    tracemalloc.start()
    try:
        game = _deal(game_id, seed)
        while not game.is_over:
            game.play(policy(game))
        gc.collect()
        return tracemalloc.get_traced_memory()[0], game.ply
    finally:
        tracemalloc.stop()


def bundle(game_id: str, effort: Effort) -> list[Figure]:
    """It is the same for every game."""
    static = files("tablewidgets.widgets") / "static"
    size = sum(len(gzip.compress((static / name).read_bytes())) for name in ("table.js", "table.css")) / 1e3
    name = "The front end with its styles and pictures, gzipped"
    return [Figure(name, f"{size:.0f} KB", f"{MOST_BUNDLE_KB} KB or less", size <= MOST_BUNDLE_KB)]
