"""Numbered games between bots, shared out to an executor in batches that follow how long they take.

Each game follows from its number alone, so any process can play any of them.
"""

from __future__ import annotations

import os
import pickle
import sys
import traceback
from array import array
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from time import perf_counter
from typing import Any, ClassVar, Final, NamedTuple, TypeAlias

from ..core.chance import Moment, derive
from ..core.cursor import Cursor
from ..core.players import Bot, Player, seat_players
from ..core.rules import CHANCE, NOBODY, RulesEngine, State, totals
from ..core.viewpoints import ALL
from ..plugins.registry import module_of
from ..text.errors import TableError, quote

BATCH_SECONDS: Final = 0.2
"""Long enough to dwarf the cost of sending a batch, and short enough for the progress bar to move."""
GRACE_SECONDS: Final = 1.0
"""How long running batches get to hand in their games after a stop."""
_ADVICE: Final = (
    "Keep widgets, open files and locks out of the bot. For an executor, define it at the top level of a module that "
    "the workers can import, or give workers= instead, which takes a bot from a cell."
)


class Finished(NamedTuple):
    row: dict[str, Any]
    moves: array[int]


class Failure(NamedTuple):
    """The error that stopped a game, and the moves before it."""

    number: int
    moves: array[int]
    error: Exception


@dataclass
class Results:
    """What has come of some games so far, by their numbers."""

    finished: dict[int, Finished] = field(default_factory=dict)
    failure: Failure | None = None
    interrupted: bool = False

    def add(self, other: Results) -> None:
        self.finished |= other.finished
        self.interrupted |= other.interrupted
        if other.failure and (not self.failure or other.failure.number < self.failure.number):
            self.failure = other.failure


@dataclass(frozen=True)
class Schedule:
    rules: RulesEngine[Any]
    start: State | None
    bots: Sequence[Bot]
    seed: int
    batch_seconds: ClassVar[float] = BATCH_SECONDS
    asks_other_processes: ClassVar[bool] = False
    """For each move. That takes half as long if they are on the same core."""

    def play(self, numbers: range, results: Results, advance: Callable[[int], None] | None = None) -> None:
        """Play games, without a tree, until one fails or is interrupted."""
        try:
            for number in numbers:
                played: list[int] = []
                try:
                    # A slow first game must not keep the progress bar from appearing.
                    row = self._play_one(number, played, None if results.finished else advance)
                except Exception as error:
                    results.failure = Failure(number, array("H", played), error)
                    return
                results.finished[number] = Finished(row, array("H", played))
                if advance:
                    advance(1)
        except KeyboardInterrupt:
            results.interrupted = True

    def replay(self, number: int, moves: array[int]) -> Cursor:
        cursor = Cursor.begin(self._deal(number), self._players(number), staged=self.start is not None)
        cursor.play(*(self.rules.moves[move] for move in moves))
        return cursor

    def states(self, number: int, moves: array[int]) -> Iterator[State]:
        """One state, which is played on: before the deal, and then at each ply."""
        moment = self._deal(number)
        yield moment.state
        for move in (None, *map(self.rules.moves.__getitem__, moves)):
            moment.play(move)
            yield moment.state

    def _players(self, number: int) -> tuple[Player, ...]:
        return seat_players([self.bots[place] for place in self._seating(number)])

    def _seating(self, number: int) -> list[int]:
        return [(seat + number) % len(self.bots) for seat in range(len(self.bots))]

    @cached_property
    def _names(self) -> list[list[str]]:
        """The players' names in each seating, by the place of the bot in seat 0."""
        return [[player.name for player in self._players(number)] for number in range(len(self.bots))]

    def _deal(self, number: int) -> Moment:
        rules, start, seed = self.rules, self.start, derive(self.seed, "game", number)
        return Moment(rules, rules.start() if start is None else rules.resample(start, start.actor, Random(seed)), seed)

    def _play_one(self, number: int, played: list[int], advance: Callable[[int], None] | None) -> dict[str, Any]:
        seating = self._seating(number)
        bots = [self.bots[place] for place in seating]
        row = self._play_out(self._deal(number), bots, self._names[seating[0]], played, advance)
        return {"scores": row["scores"], "winners": row["winners"], "seating": seating, "decisions": len(played)}

    def _play_out(
        self,
        moment: Moment,
        bots: Sequence[Bot],
        names: Sequence[str],
        played: list[int],
        advance: Callable[[int], None] | None,
    ) -> dict[str, Any]:
        rngs = [Random(derive(moment.seed, f"bot {bot._seed}", seat)) for seat, bot in enumerate(bots)]
        rules, state, deciders = self.rules, moment.state, [bot._decide for bot in bots]
        apply, draw, keep = rules.apply, moment.draw, played.append
        moment.play(None)
        while (seat := state.actor) != NOBODY:
            for move in deciders[seat](rules, state, rngs[seat], names):
                apply(state, move)
                while state.actor == CHANCE:
                    draw()
                keep(move._id)
            if advance:
                advance(0)
        scores = [totals(sheet)["total"] for sheet in rules.score_sheets(state, ALL)]
        return {"scores": scores, "winners": rules.winners(state), "decisions": len(played)}


Play: TypeAlias = Callable[[Schedule, range, Results, Callable[[int], None]], None]
"""Plays the numbered games somewhere, fills the results, and tells of each game as it finishes."""


def read_executor(given: object) -> Executor:
    executor = given.get_executor() if hasattr(type(given), "get_executor") else given  # type: ignore[attr-defined]
    if not isinstance(executor, Executor):
        raise TableError(
            "executor is a concurrent.futures.Executor, such as ProcessPoolExecutor() or a Dask client's "
            f"get_executor(), not {quote(given)}."
        )
    return executor


@dataclass
class Dispatcher:
    """Keeps an executor's workers busy, with little queued behind them."""

    _executor: Executor
    _schedule: Schedule
    _results: Results
    _advance: Callable[[int], None]
    _dumps: Callable[[object], bytes] | None = None
    """For an executor of our own, what pickles the schedule."""
    _running: dict[Future[tuple[Results, float]], range] = field(default_factory=dict)
    _seconds: float = 0.0
    """The time that the workers have spent on the games that they have finished."""
    _games: int = 0

    def play(self, numbers: range) -> None:
        """Fill the results. An error that is raised is the executor's, not a game's."""
        try:
            self._share_out(numbers)
        except KeyboardInterrupt:
            self._results.interrupted = True
        except TableError:
            raise
        except Exception as error:
            raise self._explain(error) from error
        finally:
            self._wind_down()

    def _share_out(self, left: range) -> None:
        results, workers, run_id = self._results, _count_workers(self._executor), os.urandom(16)
        dumps = self._dumps or (pickle.dumps if _is_process_pool(self._executor) else None)
        task = _pack(self._schedule, dumps) if dumps else self._schedule
        while not results.interrupted:
            if failure := results.failure:
                # The games before a failed one are played out, as they would be without an executor.
                if all(numbers.start > failure.number for numbers in self._running.values()):
                    return
            elif not left and not self._running:
                return
            fitting, before = self._games_a_batch(), len(results.finished)
            # A spare batch saves a worker the wait for its next. A process pool cannot cancel it, so it must be short.
            while left and not failure and len(self._running) < workers * (2 if fitting else 1):
                # Batches grow no faster than the evidence, and shrink at the end so that the workers finish together.
                size = max(1, min(fitting, before, len(left) // (4 * workers)))
                self._running[self._executor.submit(play_batch, task, left[:size], run_id)] = left[:size]
                left = left[size:]
            wait(self._running, BATCH_SECONDS, FIRST_COMPLETED)
            # wait() misses those that a shutdown cancels.
            for future in [each for each in self._running if each.done()]:
                self._collect(future)
            self._advance(len(results.finished) - before)

    def _games_a_batch(self) -> int:
        """How many games fit a batch's time: 0 while that is unknown, and for slow games."""
        return int(self._schedule.batch_seconds * self._games / self._seconds) if self._seconds else 0

    def _collect(self, future: Future[tuple[Results, float]]) -> None:
        results, seconds = future.result()
        self._results.add(results)
        self._seconds, self._games = self._seconds + seconds, self._games + len(results.finished)
        del self._running[future]

    def _wind_down(self) -> None:
        with suppress(KeyboardInterrupt):  # a second one only cuts the wait short
            wait([future for future in reversed(self._running) if not future.cancel()], GRACE_SECONDS)
        for future in list(self._running):
            if future.done() and not future.cancelled() and not future.exception():
                self._collect(future)

    def _explain(self, error: Exception) -> TableError:
        from_pickling = isinstance(error, pickle.PicklingError | TypeError | AttributeError)
        if from_pickling and (complaint := _unpicklable_bot(self._schedule, self._dumps or pickle.dumps)):
            return complaint
        return TableError(f"The executor failed with {error!r}. If it is shut down or broken, make a new one.")


def _is_process_pool(executor: Executor) -> bool:
    # Importing the module would load multiprocessing for nothing, and it is there if anyone has made a pool.
    module = sys.modules.get("concurrent.futures.process")
    return module is not None and isinstance(executor, module.ProcessPoolExecutor)


def _count_workers(executor: Any) -> int:
    """An Executor does not tell its size, so this looks where the standard pools and Dask keep it."""
    if size := getattr(executor, "_max_workers", None):
        return int(size)
    threads: dict[str, int] = getattr(getattr(executor, "_client", None), "nthreads", dict)()
    return max(sum(threads.values()), os.cpu_count() or 1)


def _pack(schedule: Schedule, dumps: Callable[[Any], bytes]) -> bytes:
    """Pickle a schedule here. A process pool that is left to unpickle its own task breaks if that fails."""
    if complaint := _unpicklable_bot(schedule, dumps):
        raise complaint
    if (plugin := schedule.rules.game_type.plugin) and dumps is pickle.dumps:
        module_of(plugin, "A process pool", scripts_too=True)
    return dumps(schedule)


def _unpicklable_bot(schedule: Schedule, dumps: Callable[[Any], bytes]) -> TableError | None:
    for place, bot in enumerate(schedule.bots):
        try:
            dumps(bot)
        except Exception as error:
            return TableError(
                f"{bot._name} (players[{place}]) cannot be pickled, so it cannot go to another process: {error}. "
                f"{_ADVICE}"
            )
    return None


def play_batch(task: Schedule | bytes, numbers: range, run_id: bytes) -> tuple[Results, float]:
    """The worker's task. It also tells how many seconds it took.

    `run_id` only differs from run to run. Dask names a task by its arguments, and would otherwise take a repeated
    run's batches for the cancelled ones of the last.
    """
    try:
        schedule = pickle.loads(task) if isinstance(task, bytes) else task
    except Exception as error:
        raise TableError(f"A worker cannot load the bots or the game: {error}. {_ADVICE}") from None
    results, began = Results(), perf_counter()
    schedule.play(numbers, results)
    if results.failure:
        results.failure = results.failure._replace(error=_fit_to_travel(results.failure.error))
    return results, perf_counter() - began


def _fit_to_travel(error: Exception) -> Exception:
    """Pickling drops an error's traceback and cause, and some errors do not survive it at all."""
    trace = "".join(traceback.format_exception(error)).rstrip()
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        error = TableError(str(error) if isinstance(error, TableError) else f"{type(error).__name__}: {error}")
    error.add_note(f"\nIn the worker:\n{trace}\n")
    return error
