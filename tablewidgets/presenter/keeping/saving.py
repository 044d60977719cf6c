"""The queue of records to write. A click only adds to it, so saving never delays an answer.

Nothing here waits for a match. A game that another thread is busy with stays in the queue for the next round.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from threading import RLock
from time import monotonic
from typing import Final, NamedTuple

from ...core.cursor import Cursor
from ...core.locks import when_unlocked
from ...formats.files import why_unwritten
from ...formats.records.writing import record_pieces

_SETTLE: Final = 0.02
"""Seconds in which the answer to a click gets out before the work begins."""
_BREATH: Final = 0.0005
_PATIENCE: Final = 10.0
"""A game that keeps changing for this long is written in one go."""

_in_click = ContextVar("in_click", default=False)


@dataclass(slots=True)
class WriteStatus:
    """How one table's writes go. Two threads may tell it in any order, so `tell` reads `why` afresh."""

    tell: Callable[[], None] = lambda: None
    why: str | None = None
    """Why the latest write failed."""


class Job(NamedTuple):
    cursor: Callable[[], Cursor | None]
    write: Callable[[str | None], None]
    """It gets the record of that cursor's game, and must take no match's lock."""
    status: WriteStatus


@dataclass(slots=True)
class _Waiting:
    """The latest job for one key. They are counted, so that a slow thread never writes over a later one's work."""

    job: Job
    added: int = 0
    done: int = 0


class Saving:
    def __init__(self) -> None:
        self.wake: Callable[[], None] | None = None
        """A host's way to have `work` called soon. Without one, jobs wait for `flush`."""
        self._due: dict[object, _Waiting] = {}
        self._awake = False
        self._queue, self._reading = RLock(), RLock()
        self.disk = RLock()
        """Held while a job writes, and by whoever reads what jobs change. Take no match's lock within it."""

    @property
    def in_click(self) -> bool:
        return _in_click.get()

    @contextmanager
    def click(self) -> Iterator[None]:
        before = _in_click.set(True)
        try:
            yield
        finally:
            _in_click.reset(before)

    def add(self, key: object, job: Job) -> None:
        """It goes last, and replaces any job that is waiting under the same key."""
        with self._queue:
            waiting = self._due[key] = self._due.pop(key, _Waiting(job))
            waiting.job, waiting.added = job, waiting.added + 1
            if self.wake and not self._awake:
                self._awake = True
                self.wake()

    def flush(self, pause: Callable[[float], None] | None = None) -> None:
        """Do every job, even one that `work` has begun. With `pause`, clicks are answered in between."""
        for key in list(self._due):
            self._do(key, pause)

    def work(self, pause: Callable[[float], None] | None = None) -> None:
        """Flush until no job is left."""
        try:
            while self._stays_awake():
                if pause:
                    pause(_SETTLE)
                self.flush(pause)
        except BaseException:
            self._awake = False
            raise

    @contextmanager
    def trying(self, cursor: Cursor) -> Iterator[bool]:
        """Whether its match was free, and is now held. Those who try take turns, so none finds it held by another."""
        with self._reading:
            free = cursor.match.lock.acquire(blocking=False)
            try:
                yield free
            finally:
                if free:
                    cursor.match.lock.release()

    def _stays_awake(self) -> bool:
        with self._queue:
            self._awake = bool(self._due)
            return self._awake

    def _do(self, key: object, pause: Callable[[float], None] | None) -> None:
        with self._queue:
            if (waiting := self._due.get(key)) is None:
                return
            job, number = waiting.job, waiting.added
        record = why = None
        try:
            cursor = job.cursor() if waiting.done < number else None
            if cursor and (record := self._record(cursor, pause)) is None:
                return
        except Exception as error:  # a plug-in's own code may run here, where no cell would show its error
            why = why_unwritten(error)
        with self.disk:
            if waiting.done < number:
                try:
                    if why is None:
                        job.write(record)
                except Exception as error:
                    why = why_unwritten(error)
                waiting.done, job.status.why = number, why
        try:  # it stays in the queue until it has reported, so that no flush returns before that
            when_unlocked(job.status.tell)
        finally:
            with self._queue:
                if self._due.get(key) is waiting and waiting.added == number:
                    del self._due[key]

    def _record(self, cursor: Cursor, pause: Callable[[float], None] | None) -> str | None:
        """None if the game is busy."""
        deadline, changes, pieces, rest = monotonic() + _PATIENCE, None, list[str](), iter(list[str]())
        while True:
            with self.trying(cursor) as free:
                if not free:
                    return None
                if cursor.match.changes != changes:
                    changes, pieces, rest = cursor.match.changes, [], record_pieces(cursor)
                if not pause or monotonic() > deadline or (piece := next(rest, None)) is None:
                    return "".join([*pieces, *rest])
            pieces.append(piece)
            pause(_BREATH)


SAVING: Final = Saving()
