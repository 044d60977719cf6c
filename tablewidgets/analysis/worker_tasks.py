"""What travels to an executor's worker and back, and what to say when it cannot."""

from __future__ import annotations

import pickle
import traceback
from time import perf_counter
from typing import Final

from ..plugins.import_paths import module_of
from ..text.errors import TableError
from .schedule import Results, Schedule

ADVICE: Final = (
    "Define the bot at the top level of a module that the workers can import, and keep open files and locks out of it. "
    "Or simulate without an executor."
)


def pack(schedule: Schedule) -> bytes:
    """Pickle a schedule here. A process pool that is left to unpickle its own task breaks if that fails."""
    if complaint := unpicklable_bot(schedule):
        raise complaint
    if plugin := schedule.rules.game_type.plugin:
        module_of(plugin, "A process pool", scripts_too=True)
    return pickle.dumps(schedule)


def unpicklable_bot(schedule: Schedule) -> TableError | None:
    for place, bot in enumerate(schedule.bots):
        try:
            pickle.dumps(bot)
        except Exception as error:
            return TableError(
                f"{bot._name} (players[{place}]) cannot be pickled, so it cannot go to another process: {error}. "
                f"{ADVICE}"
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
        raise TableError(f"A worker cannot load the bots or the game: {error}. {ADVICE}") from None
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
