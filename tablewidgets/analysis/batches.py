"""Shares a schedule out to an executor, in batches that follow how long its games take."""

import os
import pickle
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, Final

from ..plugins.import_paths import module_of
from ..text.errors import TableError, quote
from .schedule import Results, Schedule

BATCH_SECONDS: Final = 0.2
"""Long enough to dwarf the cost of sending a batch, and short enough for the progress bar to move."""
GRACE_SECONDS: Final = 1.0
"""How long running batches get to hand in their games after a stop."""
_ADVICE: Final = (
    "Define the bot at the top level of a module that the workers can import, and keep open files and locks out of it. "
    "Or simulate without an executor."
)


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
    _running: dict[Future[tuple[Results, float]], range] = field(default_factory=dict)
    _seconds: float = 0.0
    """The time that the workers have spent on the finished games."""

    def play(self, games: int) -> None:
        """Fill the results. An error that is raised is the executor's, not a game's."""
        try:
            self._share_out(range(games))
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
        task = _pack(self._schedule) if _is_process_pool(self._executor) else self._schedule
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
        return int(BATCH_SECONDS * len(self._results.finished) / self._seconds) if self._seconds else 0

    def _collect(self, future: Future[tuple[Results, float]]) -> None:
        results, seconds = future.result()
        self._results.add(results)
        self._seconds += seconds
        del self._running[future]

    def _wind_down(self) -> None:
        with suppress(KeyboardInterrupt):  # a second one only cuts the wait short
            wait([future for future in reversed(self._running) if not future.cancel()], GRACE_SECONDS)
        for future in list(self._running):
            if future.done() and not future.cancelled() and not future.exception():
                self._collect(future)

    def _explain(self, error: Exception) -> TableError:
        from_pickling = isinstance(error, pickle.PicklingError | TypeError | AttributeError)
        if from_pickling and (complaint := _unpicklable_bot(self._schedule)):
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


def _pack(schedule: Schedule) -> bytes:
    """Pickle a schedule here. A process pool that is left to unpickle its own task breaks if that fails."""
    if complaint := _unpicklable_bot(schedule):
        raise complaint
    if plugin := schedule.rules.game_type.plugin:
        module_of(plugin, "A process pool", scripts_too=True)
    return pickle.dumps(schedule)


def _unpicklable_bot(schedule: Schedule) -> TableError | None:
    for place, bot in enumerate(schedule.bots):
        try:
            pickle.dumps(bot)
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
