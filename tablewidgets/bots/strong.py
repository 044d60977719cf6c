"""The bot that searches."""

from __future__ import annotations

from collections.abc import Sequence
from numbers import Real
from random import Random
from time import perf_counter
from typing import Any, Final

from ..core.errors import TableError, quote, whole_number
from ..core.moves import Move
from ..core.players import Bot, Thought
from ..core.rules import Rules, State
from .search import Search

DEFAULT_SECONDS: Final = 1.0
MOST_SECONDS: Final = 60
MOST_ITERATIONS: Final = 50_000
"""Both limits also bind a record, which anyone may have written."""
_SLICE: Final = 0.03
_TO_FINISH_A_RUN: Final = 0.1
"""The share of its thinking that it spends when asked partway through a run."""


class StrongBot(Bot):
    """Searches each move for so many seconds or, reproducibly, iterations."""

    level = "strong"

    def __init__(self, seed: int | None = None, seconds: object = None, iterations: object = None) -> None:
        super().__init__(seed)
        if seconds is not None and iterations is not None:
            raise TableError(f"Give seconds or iterations, not both: got {quote(seconds)} and {quote(iterations)}.")
        self._seconds = DEFAULT_SECONDS if seconds is None else _read_seconds(seconds)
        self._iterations = None if iterations is None else whole_number(iterations, "iterations", 1, MOST_ITERATIONS)

    @property
    def _settings(self) -> dict[str, float]:
        if self._iterations:
            return {"iterations": self._iterations} | super()._settings
        return ({} if self._seconds == DEFAULT_SECONDS else {"seconds": self._seconds}) | super()._settings

    def _decide(self, rules: Rules[Any], state: State, rng: Random, names: Sequence[str]) -> Sequence[Move]:
        thought = self._think(rules, state, rng, names)
        while True:
            try:
                next(thought)
            except StopIteration as done:
                steps: Sequence[Move] = done.value
                return steps

    def _think(self, rules: Rules[Any], state: State, rng: Random, names: Sequence[str]) -> Thought:
        resumed, spent = perf_counter(), 0.0
        share = _TO_FINISH_A_RUN if rules.mid_run(state) else 1
        search = Search(rules, state, rng)
        if len(choices := search.candidates()) == 1:
            return choices[0].steps
        while True:
            search.iterate()
            lap = perf_counter() - resumed
            if (
                search.iterations >= share * self._iterations
                if self._iterations
                else spent + lap >= share * self._seconds
            ):
                return search.candidates()[0].steps
            if lap >= _SLICE:
                spent += lap
                yield
                resumed = perf_counter()


def _read_seconds(given: object) -> float:
    if isinstance(given, bool) or not isinstance(given, Real) or given <= 0 or not given <= MOST_SECONDS:
        raise TableError(f"seconds must be a number above 0 and at most {MOST_SECONDS}, not {quote(given)}.")
    return float(given)
