"""How the time and the memory to load a record grow with its moves."""

from __future__ import annotations

import gc
import tracemalloc
from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean, median
from time import process_time
from typing import Final, TypeAlias

import tablewidgets as tw

from .figures import Effort, Figure, against_goal, seats_near

MOVES: Final = 1_000
TIMES: Final = 10
REACH: Final = 12

Study: TypeAlias = Callable[[tw.Game, Random], None]
"""Adds a move or a few to a game."""


def loading(game_id: str, effort: Effort) -> list[Figure]:
    """The figures are those of the shape of record that does worst."""
    times, sizes = [], []
    for shape, study in SHAPES.items():
        small, large = records(game_id, study, MOVES)
        rounds = [(fmean(map(seconds, small)), seconds(large)) for _ in range(effort.rounds)]
        few, many = (median(side) for side in zip(*rounds, strict=True))
        ratio = median(slow / quick for quick, slow in rounds)
        times.append((ratio, f"{shape}: {few * 1e3:.0f} and {many * 1e3:.0f} ms"))
        few, many = fmean(map(peak_bytes, small)), peak_bytes(large)
        sizes.append((many / few, f"{shape}: {few / 1e6:.2f} and {many / 1e6:.1f} MB"))
    moves = f"a record of {MOVES * TIMES:,} moves against {MOVES:,}"
    return [
        against_goal(f"{what} to load {moves}", *max(found), reach=REACH, goal=TIMES)
        for what, found in (("Time", times), ("Memory", sizes))
    ]


def records(game_id: str, study: Study, moves: int) -> tuple[list[str], str]:
    """Ten records of so many moves, and one that holds all their moves, as variations of the first."""
    small = [_record(game_id, study, moves, Random(number)) for number in range(TIMES)]
    (head, first, rest), *others = map(_split, small)
    variations = [line for _, opening, more in others for line in ("(", opening, *more, ")")]
    return small, "\n".join([*head, first, *variations, *rest])


def seconds(record: str) -> float:
    gc.collect()  # or the last game's collection would be charged to this one
    began = process_time()
    tw.loads(record)
    return process_time() - began


def peak_bytes(record: str) -> int:
    gc.collect()
    tracemalloc.start()
    try:
        tw.loads(record)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def _record(game_id: str, study: Study, moves: int, rng: Random) -> str:
    game = tw.new(game_id, seats_near(game_id, 4), seed=0)
    while game._cursor.match.size < moves:
        if game.is_over:
            game.goto(rng.randrange(game.ply))
        study(game, rng)
    game.promote()  # so that no line has a "*", of which the large record could take only one
    game.goto(game._cursor.last_ply)
    return game.record()


def _split(record: str) -> tuple[Sequence[str], str, Sequence[str]]:
    lines = record.splitlines()
    first = next(number for number, line in enumerate(lines) if line.startswith("1. "))
    return lines[:first], lines[first], lines[first + 1 :]


def _long(game: tw.Game, rng: Random) -> None:
    game.play(rng.choice(game.moves()))


def _wide(game: tw.Game, rng: Random) -> None:
    """Up to eight alternatives to each move."""
    for move in rng.sample(game.moves(), min(8, len(game.moves()))):
        game.play(move)
        game.back()
    game.forward()


def _deep(game: tw.Game, rng: Random) -> None:
    """A take-back at each move, so that every variation lies within the last."""
    _long(game, rng)
    game.back()
    _long(game, rng)


def _annotated(game: tw.Game, rng: Random) -> None:
    _long(game, rng)
    game.comment("A line of thought,\nand another.")
    game.mark("mat 0", to="mat 1")


SHAPES: Final[dict[str, Study]] = {"long lines": _long, "wide": _wide, "deep": _deep, "annotated": _annotated}
