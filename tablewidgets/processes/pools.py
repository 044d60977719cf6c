"""Pools of workers on this computer's cores. loky starts each afresh, and can send it a function from a cell."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from functools import partial
from typing import Any, Final

from ..text.errors import whole_number

_MOST_WORKERS: Final = 61
"""Windows can wait for no more."""
_IDLE_SECONDS: Final = 10
"""A worker with nothing to do then leaves, so none stays for good after a kernel is killed."""
_SAFE_PATH: Final = {"PYTHONSAFEPATH": "1"}
"""Or a student's random.py in the working folder would hide the standard library's from a new process."""
_IN_A_BROWSER: Final = sys.platform == "emscripten"


def spare_cores() -> int:
    """How many workers to use unasked: 1 where there are no processes, and within someone else's pool."""
    if _IN_A_BROWSER:
        return 1
    import multiprocessing

    import loky

    return 1 if multiprocessing.parent_process() else min(_MOST_WORKERS, int(loky.cpu_count()))


def read_workers(given: object) -> int:
    count = whole_number(given, "workers", 1, _MOST_WORKERS)
    return 1 if _IN_A_BROWSER else count


@contextmanager
def own_pool(workers: int, *, pinned: bool = False) -> Iterator[Executor]:
    """For one run. A kept one would hold on to an old version of a user's module.

    If `pinned`, and there is a worker for each core, each keeps to its own, with the processes that it starts.
    """
    import loky

    start = partial(_keep_to_one_core, workers) if pinned else _leave_interrupts_to_the_parent
    with _safe_path():
        pool = loky.ProcessPoolExecutor(workers, timeout=_IDLE_SECONDS, initializer=start, env=_SAFE_PATH)
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)


class SharedCores:
    """Workers for our own code, which all reviews share. They start with the first job."""

    @property
    def count(self) -> int:
        return spare_cores()

    def submit(self, work: Callable[..., Any], /, *arguments: object) -> Future[Any]:
        import loky

        with _safe_path():
            pool: Executor = loky.get_reusable_executor(
                self.count, timeout=_IDLE_SECONDS, initializer=_leave_interrupts_to_the_parent, env=_SAFE_PATH
            )
        return pool.submit(work, *arguments)


@contextmanager
def _safe_path() -> Iterator[None]:
    """For the helper that loky starts along with a pool, which takes this process's environment."""
    lacking = _SAFE_PATH.keys() - os.environ.keys()
    os.environ.update({name: _SAFE_PATH[name] for name in lacking})
    try:
        yield
    finally:
        for name in lacking:
            os.environ.pop(name, None)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _keep_to_one_core(workers: int) -> None:
    import multiprocessing

    _leave_interrupts_to_the_parent()
    if sys.platform == "linux" and len(cores := sorted(os.sched_getaffinity(0))) == workers:
        number = int(multiprocessing.current_process().name.rpartition("-")[2].rpartition(":")[2])  # they count up
        os.sched_setaffinity(0, {cores[number % workers]})
