"""A learner's progress: a file for each lesson, among the kept games. `js/src/hosts/file/progress.ts` reads it too.

New work is added to what the file holds at the time of writing, so two kernels or tabs lose none of each other's.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from functools import partial
from threading import RLock
from typing import Final, NamedTuple, NotRequired, Protocol, TypedDict
from weakref import WeakSet

from ...core.match import run_all, when_unlocked
from ...formats.files import why_unwritten
from ...teaching.journal import Entry, WrittenEntry, news, read_entry, write_entry
from ...text.errors import TableError, whole_number
from ...text.messages import Text, msg
from ..payloads import check
from .saving import SAVING, Job, WriteStatus

FORMAT: Final = 2
"""Format 1 has no journal."""
ENDING: Final = ".progress"


class Progress(NamedTuple):
    """Steps are counted from 0 here, and from 1 in the file."""

    steps: int
    passed: frozenset[int]
    mistakes: int
    hints: int
    step: int
    moves: tuple[str, ...]
    """What has been played in that step."""
    opened_from: str
    """The name of the lesson that the table began with."""
    saved: float
    lesson: str = ""
    """The key of the lesson that the journal is of."""
    journal: tuple[Entry, ...] = ()

    @property
    def finished(self) -> bool:
        return len(self.passed) == self.steps

    def fitted(self, steps: int) -> Progress:
        """When a release changes a lesson's length, only having finished it still means the same."""
        if steps == self.steps:
            return self
        passed = frozenset(range(steps) if self.finished else ())
        return self._replace(steps=steps, passed=passed, step=0, moves=(), journal=())

    def after(self, earlier: Progress | None) -> Progress:
        """This work added to what was done before."""
        if earlier is None:
            return self
        journal = earlier.journal if earlier.lesson == self.lesson else ()
        return self._replace(
            journal=(*journal, *news(journal, self.journal)),
            passed=self.passed | earlier.fitted(self.steps).passed,
            mistakes=self.mistakes + earlier.mistakes,
            hints=self.hints + earlier.hints,
        )


def write_progress(progress: Progress) -> str:
    from_one = {"passed": sorted(index + 1 for index in progress.passed), "step": progress.step + 1}
    journal = [{**write_entry(entry), "right": entry.right} for entry in progress.journal]
    return json.dumps({"format": FORMAT} | progress._asdict() | from_one | {"journal": journal}) + "\n"


class _Stored(TypedDict):
    moves: list[str]
    passed: list[int]
    opened_from: str
    saved: float
    lesson: NotRequired[str]
    journal: NotRequired[list[WrittenEntry]]


def read_progress(text: str) -> Progress:
    try:
        check(data := json.loads(text), _Stored, "the file")
        whole_number(data["format"], "format", 1, FORMAT)
        steps = whole_number(data["steps"], "steps", 1, 10**9)
        step, *passed = (whole_number(each, "A step", 1, steps) - 1 for each in (data["step"], *data["passed"]))
        mistakes, hints = (whole_number(data[key], key, 0, 10**9) for key in ("mistakes", "hints"))
        journal = tuple(read_entry(each, steps) for each in data.get("journal", ()))
    except (ValueError, KeyError, RecursionError) as error:
        raise TableError(f"This is not a lesson's progress in format {FORMAT}.") from error
    rest = tuple(data["moves"]), data["opened_from"], data["saved"], data.get("lesson", "")
    return Progress(steps, frozenset(passed), mistakes, hints, step, *rest, journal)


class Files(Protocol):
    """Where the records and the progress lie. Any failure is a TableError."""

    def names(self, ending: str = ".tw") -> Iterable[str]: ...
    def saved(self, name: str) -> float: ...
    def read(self, name: str) -> str: ...
    def write(self, name: str, record: str) -> None: ...
    def delete(self, name: str) -> None: ...


class Listener(Protocol):
    def hear(self) -> None: ...


class KeptLessons:
    def __init__(self, files: Files, ending: str) -> None:
        """The names of this learner's files have that `ending`."""
        self._files, self._ending = files, ending
        self._lock = RLock()
        self._listeners: WeakSet[Listener] = WeakSet()
        self._stored: dict[str, Progress] = {}
        self._unwritten: dict[str, list[Progress | None]] = {}
        """Each lesson's work, in order. None forgets all before it."""
        self._known: dict[str, Progress | None] = {}
        self._unreadable: set[str] = set()
        self._refused: dict[str, str] = {}

    def listen(self, listener: Listener) -> None:
        with self._lock:
            self._listeners.add(listener)

    def stop_listening(self, listener: Listener) -> None:
        with self._lock:
            self._listeners.discard(listener)

    def get(self, name: str) -> Progress | None:
        return self._known.get(name)

    def journals(self) -> dict[str, tuple[Entry, ...]]:
        """By each lesson's key."""
        return {each.lesson: each.journal for each in self._known.values() if each and each.journal}

    def trouble(self, name: str) -> Text | None:
        if name in self._unreadable:
            return msg(
                "Your progress is not being kept: {file} is damaged, or from a newer release. "
                "“Forget my progress” in the menu deletes that file.",
                file=name + self._ending,
            )
        if why := self._refused.get(name):
            return msg("Your progress cannot be kept for later ({why}). Each move tries again.", why=why)
        return None

    def add(self, name: str, work: Progress | None) -> None:
        """It tells nobody: the table that did the work shows it first, and then calls `tell`."""
        with self._lock:
            self._known[name] = _added(self.get(name), [work])
            self._unwritten.setdefault(name, []).append(work)
        SAVING.add(self, Job(lambda: None, lambda _: self._write_all(), WriteStatus(self._take_stock)))

    def forget(self, name: str) -> None:
        self.add(name, None)
        self.tell()

    def read_again(self) -> None:
        SAVING.flush()
        with SAVING.disk:
            names = [file.removesuffix(self._ending) for file in self._files.names(self._ending)]
            self._stored, self._unreadable = {name: self._stored[name] for name in names if name in self._stored}, set()
            for name in names:
                self._read(name)
        self._take_stock()

    def tell(self) -> None:
        with self._lock:
            listeners = list(self._listeners)
        run_all(partial(when_unlocked, listener.hear) for listener in listeners)

    def _take_stock(self) -> None:
        with SAVING.disk, self._lock:
            names = {*self._stored, *self._unwritten}
            self._known = {name: _added(self._stored.get(name), self._unwritten.get(name, [])) for name in names}
        self.tell()

    def _read(self, name: str) -> None:
        """If that fails, what the file last held stays."""
        try:
            self._stored[name] = read_progress(self._files.read(name + self._ending))
        except TableError:
            self._unreadable.add(name)

    # Writing, which runs as a job. A click may add to a lesson's work meanwhile.

    def _write_all(self) -> None:
        for name, waiting in list(self._unwritten.items()):
            try:
                if (work := waiting[:]) and self._write(name, work):
                    del waiting[: len(work)]
                self._refused.pop(name, None)
            except TableError as error:
                self._refused[name] = why_unwritten(error)

    def _write(self, name: str, work: Sequence[Progress | None]) -> bool:
        """False if it would replace a file that cannot be read."""
        file = name + self._ending
        exists = file in self._files.names(self._ending)
        self._unreadable.discard(name)
        if exists and None not in work:
            self._read(name)
        else:
            self._stored.pop(name, None)
        if name in self._unreadable:
            return False
        if progress := _added(self._stored.get(name), work):
            self._files.write(file, write_progress(progress))
            self._stored[name] = progress
        elif exists:
            self._files.delete(file)
        return True


def _added(progress: Progress | None, work: Sequence[Progress | None]) -> Progress | None:
    for each in work:
        progress = each and each.after(progress)
    return progress
