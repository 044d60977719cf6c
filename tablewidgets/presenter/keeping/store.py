"""The kept games: an ordinary record for each, which follows its game and never overwrites another's changes.

A name is `GAME-DATE-DIGITS.tw`, with a `.CELL` before the ending for each cell in which a person has played it. Half of
the digits stand for how the game began, so that its file can be found again among few.
"""

import hashlib
import os
import time
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from datetime import date
from threading import RLock
from typing import Final, NamedTuple
from weakref import WeakKeyDictionary

from ...core.cursor import Cursor
from ...core.transcript import Entry
from ...formats.records.reading import Opened, open_record, read_record
from ...formats.records.writing import write_record
from ...text.errors import TableError
from .progress import ENDING, Files, KeptLessons
from .saving import SAVING, Job, WriteStatus

_MOST_CELLS: Final = 4


class _Unwritten(NamedTuple):
    record: str
    saved: float


class _Entry:
    def __init__(self, cursor: Cursor) -> None:
        self.game_id, self.start = (
            cursor.rules.id,
            digest(cursor.rules.game_type.key, cursor.now.seed, cursor.match.staged)[:6],
        )
        self.name: str | None = None
        self.record: str | None = None
        """What we last read or wrote under that name."""
        self.borrowed = False
        """Whether that file is another game's, which this one only equals. Once it differs, it gets its own."""
        self.followed = False
        """Whether each change is to be written."""
        self.claim: str | None = None
        """The cell whose newest game this is to become."""


class Store:
    def __init__(self, files: Files) -> None:
        self.files = files
        self._entries: WeakKeyDictionary[object, _Entry] = WeakKeyDictionary()
        self._lock = RLock()
        """For `_entries`, which clicks add to while the disk is busy."""
        self._unwritten: dict[str, _Unwritten] = {}
        """What the disk has refused so far. It is listed and opened like the rest, and each write tries it again."""
        self._learners: dict[str, KeptLessons] = {}

    def lessons(self, visitor: str | None = None) -> KeptLessons:
        """The user's progress in lessons, or a visitor's."""
        ending = f"{ENDING}-{visitor}" if visitor else ENDING
        return self._learners.setdefault(ending, KeptLessons(self.files, ending))

    # Keeping

    def keep(self, cursor: Cursor, status: WriteStatus, cell: str | None = None) -> None:
        self.keep_latest(cursor, cursor, lambda: cursor, status, cell)

    def keep_latest(
        self, owner: object, begun: Cursor, cursor: Callable[[], Cursor | None], status: WriteStatus, cell: str | None
    ) -> None:
        """One record for all the games that `cursor` gives in turn. When it gives None, the last one stays."""
        entry = self._entry(owner, begun)
        entry.followed, entry.claim = True, cell or entry.claim
        SAVING.add(entry, Job(cursor, lambda record: self._write(entry, record), status))

    def drop_sketch(self, owner: object, status: WriteStatus) -> None:
        with self._lock:
            entry = self._entries.pop(owner, None)
        if entry:
            SAVING.add(entry, Job(lambda: None, lambda _: self._drop(entry), status))

    def follows(self, cursor: Cursor) -> bool:
        return cursor in self._entries and self._entries[cursor].followed

    def name_of(self, cursor: Cursor) -> str | None:
        return self._entries[cursor].name if cursor in self._entries else None

    def recognise(self, cursor: Cursor, *, restored: bool = False) -> None:
        """A game that is here already needs no second file. One that was `restored` is no copy, and goes on in it."""
        if (entry := self._entry(cursor, cursor)).name is None and (alike := self._begun_alike(entry)):
            with suppress(TableError):
                record = write_record(cursor)
                entry.name, entry.record, entry.borrowed = self._holding(record, alike), record, True
        entry.borrowed = entry.borrowed and not restored

    def insist_on(self, name: str | None) -> None:
        """Raise unless that record is on disk. For a job's `write`."""
        self._write_unwritten([name])

    # Looking and opening. Each name comes from a listing, which brings the files up to date.

    def listing(self, cells: Collection[str] | None = None) -> list[tuple[str, float]]:
        """Each name, or each of these cells', and when it was saved. The newest is first."""
        SAVING.flush()
        times = {}
        with SAVING.disk:
            for name in {*self.files.names(), *self._unwritten}:
                if cells is None or any(cell in cells for cell in _cells_of(name)):
                    with suppress(TableError):  # another program has just renamed it
                        unwritten = self._unwritten.get(name)
                        times[name] = unwritten.saved if unwritten else self.files.saved(name)
        return sorted(times.items(), key=lambda each: (each[1], each[0]), reverse=True)

    def read(self, name: str) -> str:
        unwritten = self._unwritten.get(name)
        return unwritten.record if unwritten else self.files.read(name)

    def peek(self, name: str) -> Cursor:
        """A game to look at. Changes to it are not kept."""
        return read_record(self.read(name))

    def open(self, name: str) -> Opened:
        """The very cursor that was kept, if that is still as it was, so that its bots are too."""
        record = self.read(name)
        owners = [owner for owner, entry in self._named(name) if isinstance(owner, Cursor) and not entry.borrowed]
        cursor = next(filter(None, (_if_unchanged(owner, record) for owner in owners)), None)
        opened = Opened(cursor, []) if cursor else open_record(record)
        entry = self._entry(opened.cursor, opened.cursor)
        entry.name, entry.record, entry.borrowed = name, record, False
        return opened

    def delete(self, name: str) -> None:
        with SAVING.disk:
            self._remove(name)
            for _, entry in self._named(name):
                entry.name, entry.followed = None, False

    def _named(self, name: str) -> list[tuple[object, _Entry]]:
        with self._lock:
            return [(owner, entry) for owner, entry in self._entries.items() if entry.name == name]

    # Writing, which runs as a job

    def _entry(self, owner: object, cursor: Cursor) -> _Entry:
        with self._lock:
            if owner not in self._entries:
                self._entries[owner] = _Entry(cursor)
            return self._entries[owner]

    def _write(self, entry: _Entry, record: str | None) -> None:
        if record is None:
            return
        old = self._own_file(entry)
        if entry.claim or not self._holding(record, [entry.name] if entry.name else []):
            # A notebook that is run again plays the same moves from Python again.
            unclaimed = not (entry.claim or (old and _cells_of(old)))
            same = self._holding(record, self._begun_alike(entry)) if unclaimed else None
            entry.name = same or self._name_for(entry, old)
            entry.borrowed, entry.claim = same is not None, None
            self._unwritten.pop(old or "", None)
            if not same:
                self._unwritten[entry.name] = _Unwritten(record, time.time())
        entry.record = record
        self._write_unwritten([entry.name])
        if old and old != entry.name:
            self._remove(old)

    def _own_file(self, entry: _Entry) -> str | None:
        """None if another table has changed it, so that this game needs a new one."""
        return self._holding(entry.record, [entry.name]) if entry.name and not entry.borrowed else None

    def _name_for(self, entry: _Entry, old: str | None) -> str:
        if old and not _is_our_name(old, entry):  # the user has named it
            return old
        stem = old.partition(".")[0] if old else f"{entry.game_id}-{date.today()}-{entry.start}{os.urandom(3).hex()}"
        cells = _cells_of(entry.name) if entry.name and not entry.borrowed else []
        cells += [entry.claim] if entry.claim and entry.claim not in cells else []
        return ".".join([stem, *cells[-_MOST_CELLS:], "tw"])

    def _drop(self, entry: _Entry) -> None:
        self._write_unwritten(list(self._unwritten))  # among them may be the game that takes its place
        if name := self._own_file(entry):
            self._remove(name)

    def _write_unwritten(self, needed: Collection[str | None]) -> None:
        """Try them all, and raise if one of those that are `needed` fails."""
        for name in sorted(self._unwritten, key=lambda name: name in needed):
            try:
                self.files.write(name, self._unwritten[name].record)
                del self._unwritten[name]
            except TableError:
                if name in needed:
                    raise

    def _remove(self, name: str) -> None:
        self._unwritten.pop(name, None)
        if name in self.files.names():
            self.files.delete(name)

    def _begun_alike(self, entry: _Entry) -> list[str]:
        return [name for name in (*self.files.names(), *list(self._unwritten)) if _is_our_name(name, entry)]

    def _holding(self, record: str | None, names: Iterable[str]) -> str | None:
        for name in names:
            with suppress(TableError):
                if self.read(name) == record:
                    return name
        return None


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def is_blank(cursor: Cursor) -> bool:
    """Whether it is only a deal, with nothing in it to lose."""
    if transcript := cursor.match.transcript:  # its deal has been entered by hand
        return not cursor.match.size and transcript.waiting == (Entry(None, ()),)
    return not (cursor.match.size or cursor.match.staged or cursor.match.root.comment or cursor.match.root.marks)


def _if_unchanged(cursor: Cursor, record: str) -> Cursor | None:
    """The game if it still has that record, or a copy if it is on a table."""
    with SAVING.trying(cursor) as free:
        if not free or write_record(cursor) != record:
            return None
        if any(listener() for listener in cursor.match.listeners):
            return cursor.copy()
        cursor.match.lock.keep()  # the table that takes it must not have to wait
        return cursor


def _cells_of(name: str) -> list[str]:
    return name.split(".")[1:-1]


def _is_our_name(name: str, entry: _Entry) -> bool:
    return name.partition(".")[0][-13:-6] == f"-{entry.start}"
