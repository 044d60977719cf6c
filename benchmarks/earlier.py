"""Our bots against those of an earlier commit: `strong` at equal CPU time, and the speed of `easy`."""

from __future__ import annotations

import io
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from itertools import count
from pathlib import Path
from random import Random
from time import process_time
from typing import Any, Final
from unittest.mock import patch

import tablewidgets as tw
from tablewidgets import bots
from tablewidgets.core.moves import Move
from tablewidgets.core.options import as_json
from tablewidgets.core.players import Bot
from tablewidgets.core.rules import RulesEngine, State

from .clock import cpu_clock
from .figures import Effort, Figure, against_goal, seats_near
from .timing import Work, median_rates

COMMIT: Final = "7c1060b"
SECONDS: Final = 0.05
"""For each choice, times `effort.seconds`."""
_EASY_REACH: Final = {"abyss": 1.5}
_PACKAGE: Final = "earlier_tablewidgets"


def strong_against_earlier(game_id: str, effort: Effort) -> list[Figure]:
    seats, seconds = seats_near(game_id, 2), SECONDS * effort.seconds
    with _earlier_package() as package:
        ours, theirs = Timed(seconds), Earlier(package, seconds)
        with cpu_clock():
            played = tw.simulate(game_id, [ours, *[theirs] * (seats - 1)], games=effort.games, workers=1)
    standing = played.summary["players"][0]
    detail = f"{standing['win_low']:.1%} to {standing['win_high']:.1%}; CPU {ours.spent:.0f} s and {theirs.spent:.0f} s"
    name = f"Strong against that of {COMMIT} at {seconds:g} s a choice, {seats} seats, {effort.games} games"
    return [against_goal(name, 100 * standing["win_rate"], detail, reach=65, goal=80, unit="%")]


def easy_against_earlier(game_id: str, effort: Effort) -> list[Figure]:
    def games_of(simulate: Callable[..., object]) -> Work:
        def work(rng: Random) -> int:
            simulate(game_id, ["easy"] * seats, games=1, seed=rng.getrandbits(32) + next(rounds), progress=False)
            return 1

        rounds = count()  # no game comes twice, so that no cache has seen it
        return work

    seats = seats_near(game_id, 4)
    with _earlier_package() as package:
        theirs, ours = median_rates([games_of(package.simulate), games_of(tw.simulate)], effort)
    name, detail = (
        f"Speed of easy against that of {COMMIT}, {seats} seats",
        f"{ours:.1f} and {theirs:.1f} games a second",
    )
    return [against_goal(name, ours / theirs, detail, reach=_EASY_REACH.get(game_id, 3), goal=10)]


@contextmanager
def _earlier_package() -> Iterator[Any]:
    with tempfile.TemporaryDirectory() as folder, patch.object(sys, "path", [folder, *sys.path]):
        _unpack(folder)
        try:
            vars(import_module(f"{_PACKAGE}.core.registry"))["_GAMES"] = f"{_PACKAGE}.games"
            yield import_module(_PACKAGE)
        finally:
            for name in [name for name in sys.modules if name.startswith(_PACKAGE)]:
                del sys.modules[name]


def _unpack(folder: str) -> None:
    command = ["git", "archive", f"--prefix={_PACKAGE}/", f"{COMMIT}:tablewidgets"]
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(command, cwd=Path(__file__).parents[1]))) as archive:
        archive.extractall(folder, filter="data")


class Timed(bots.StrongBot):
    def __init__(self, seconds: float) -> None:
        super().__init__(seconds=seconds)
        self.spent = 0.0

    def _decide(self, rules: RulesEngine[Any], state: State, rng: Random, names: Sequence[str]) -> Sequence[Move]:
        began = process_time()
        steps = super()._decide(rules, state, rng, names)
        self.spent += process_time() - began
        return steps


class Earlier(Bot):
    """It is handed each position, and searches it with its own engine. Reading the position is not on its clock."""

    level = "strong"

    def __init__(self, package: Any, seconds: float) -> None:
        super().__init__()
        self._package, self.spent = package, 0.0
        self._bot = self._package.bot("strong", seconds=seconds)
        for name in ("strong", "pondering"):
            vars(import_module(f"{_PACKAGE}.bots.{name}"))["perf_counter"] = process_time

    def _decide(self, rules: RulesEngine[Any], state: State, rng: Random, names: Sequence[str]) -> Sequence[Move]:
        position = rules.to_position(state) | {"options": as_json(rules.options)}
        now = self._package.position(rules.id, position)._tree.now
        began = process_time()
        steps = self._bot._decide(now.rules, now.state, rng, names)
        self.spent += process_time() - began
        return [rules.moves.read(str(step)) for step in steps]
