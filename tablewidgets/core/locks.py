"""A match's lock, and the work that waits until a thread holds none.

A thread that needs two matches takes them at the start and in one order, so no two threads can wait for each other.
Whatever else may reach another match, as users' observers do, goes through `when_unlocked`.
"""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from threading import RLock, local


class _ThisThread(local):
    def __init__(self) -> None:
        self.depth = 0
        self.kept: list[RLock] = []
        self.waiting: dict[Callable[[], None], None] = {}


_thread = _ThisThread()


class MatchLock:
    """A thread may take it again while it holds it."""

    def __init__(self) -> None:
        self._lock = RLock()

    def acquire(self, blocking: bool = True) -> bool:
        if taken := self._lock.acquire(blocking):
            _thread.depth += 1
        return taken

    def release(self, *_: object) -> None:
        _thread.depth = depth = _thread.depth - 1
        self._lock.release()
        if not depth and (_thread.kept or _thread.waiting):
            _finish()

    __enter__, __exit__ = acquire, release

    def keep(self) -> None:
        """Hold it for as long as this thread holds any. For a table that changes its game in the middle of a click."""
        assert _thread.depth
        self._lock.acquire()
        _thread.kept.append(self._lock)


def when_unlocked(work: Callable[[], None]) -> None:
    """Do it as soon as this thread holds no match, which may be now. Work that is waiting already is done once."""
    if _thread.depth:
        _thread.waiting[work] = None
    else:
        work()


def _finish() -> None:
    while _thread.kept:
        _thread.kept.pop().release()
    waiting, _thread.waiting = _thread.waiting, {}
    run_all(waiting)


def run_all(works: Iterable[Callable[[], object]]) -> None:
    """All are done, in order, even if some raise."""
    with ExitStack() as stack:
        for work in reversed(list(works)):
            stack.callback(work)
