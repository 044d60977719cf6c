"""The queue of records to write. A click only adds to it, so saving never delays an answer."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from time import monotonic
from typing import Final

from ...core.cursor import Cursor
from ...core.match import TABLE_LOCK
from ...formats.files import CannotWrite
from ...formats.records.writing import record_pieces, write_record

_SETTLE: Final = 0.02
"""Seconds in which the answer to a click gets out before the work begins."""
_BREATH: Final = 0.0005
_PATIENCE: Final = 10.0
"""A game that keeps changing for this long is written in one go."""


class Job:
    def __init__(
        self,
        cursor: Callable[[], Cursor | None],
        write: Callable[[str | None], None],
        report: Callable[[str | None], None],
    ) -> None:
        """`write` gets the record of `game`, and must take no game's lock. `report` gets why it failed, or None."""
        self.cursor, self.write, self.report = cursor, write, report
        self.done = False


class Saving:
    def __init__(self) -> None:
        self.wake: Callable[[], None] | None = None
        """A host's way to have `work` called soon. Without one, jobs wait for `flush`."""
        self.in_click = False
        self._due: dict[object, Job] = {}
        self._running: Job | None = None
        self._awake = False
        self._disk = Lock()

    @contextmanager
    def click(self) -> Iterator[None]:
        before, self.in_click = self.in_click, True
        try:
            yield
        finally:
            self.in_click = before

    def add(self, key: object, job: Job) -> None:
        """It goes last, and replaces any job that is waiting under the same key."""
        with TABLE_LOCK:
            self._due.pop(key, None)
            self._due[key] = job
            if self.wake and not self._awake:
                self._awake = True
                self.wake()

    def flush(self) -> None:
        """Do every job now, even one that `work` has begun."""
        with TABLE_LOCK:
            if self._running:
                self._do(self._running, None)
            while job := self._take():
                self._do(job, None)

    def work(self, pause: Callable[[float], None] | None = None) -> None:
        """Do the jobs until there are none. With `pause`, clicks are answered in between."""
        while True:
            if pause:
                pause(_SETTLE)
            with TABLE_LOCK:
                self._running = job = self._take()
                self._awake = job is not None
            if job is None:
                return
            try:
                self._do(job, pause)
            except BaseException:
                self._awake = False
                raise

    def _take(self) -> Job | None:
        return self._due.pop(next(iter(self._due))) if self._due else None

    def _do(self, job: Job, pause: Callable[[float], None] | None) -> None:
        why = None
        try:
            with TABLE_LOCK:
                cursor = None if job.done else job.cursor()
            record = _record(cursor, pause) if cursor else None
            with self._disk:
                if job.done:
                    return
                job.done = True
                job.write(record)
        except Exception as error:  # a plug-in's own code may run here, where no cell would show its error
            job.done, why = True, error.why if isinstance(error, CannotWrite) else str(error).rstrip(".")
        with TABLE_LOCK:
            job.report(why)


def _record(cursor: Cursor, pause: Callable[[float], None] | None) -> str:
    deadline, changes, pieces, rest = monotonic() + _PATIENCE, None, list[str](), iter(list[str]())
    while pause:
        with cursor.match.lock:
            if cursor.match.changes != changes:
                if monotonic() > deadline:
                    break
                changes, pieces, rest = cursor.match.changes, [], record_pieces(cursor)
            if (piece := next(rest, None)) is None:
                return "".join(pieces)
        pieces.append(piece)
        pause(_BREATH)
    return write_record(cursor)


SAVING: Final = Saving()
