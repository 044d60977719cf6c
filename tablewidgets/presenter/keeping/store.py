"""The kept games: an ordinary record for each, which follows its game and never overwrites another's changes.

A name is `GAME-DATE-DIGITS.tw`, with `.CELL` before the ending once a person has played it in that cell. Half of the
digits stand for how the game began, so that its file can be found again among few.
"""

from __future__ import annotations

import hashlib
import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple, Protocol
from weakref import WeakKeyDictionary

from ...bots import make_bot
from ...core.errors import TableError
from ...core.game import Game
from ...core.records.reading import Opened, open_record
from .saving import SAVING, Job

Report = Callable[[str | None], None]


class Files(Protocol):
    """Where the records lie. Any failure is a TableError."""

    def names(self) -> Iterable[str]: ...
    def saved(self, name: str) -> float: ...
    def read(self, name: str) -> str: ...
    def write(self, name: str, record: str) -> None: ...
    def delete(self, name: str) -> None: ...


class _Unwritten(NamedTuple):
    record: str
    saved: float


class _Entry:
    def __init__(self, game: Game) -> None:
        self.game_id, self.start = game._rules.id, digest(game._rules.id, game._tree.now.seed, game._staged)[:6]
        self.name: str | None = None
        self.record: str | None = None
        """What we last read or wrote under that name."""
        self.followed = False
        """Whether each change is to be written."""
        self.claim: str | None = None
        """The cell whose newest game this is to become."""


class Store:
    """Call it with TABLE_LOCK held."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self._entries: WeakKeyDictionary[object, _Entry] = WeakKeyDictionary()
        self._unwritten: dict[str, _Unwritten] = {}
        """What the disk has refused so far. It is listed and opened like the rest, and each write tries it again."""

    # Keeping

    def keep(self, game: Game, report: Report, cell: str | None = None) -> None:
        self._queue(self._entry(game, game), lambda: game, report, cell)

    def keep_sketch(
        self, owner: object, begun: Game, game: Callable[[], Game | None], report: Report, cell: str | None
    ) -> None:
        """One record for all the games that `game` gives in turn. When it gives None, the last one stays."""
        self._queue(self._entry(owner, begun), game, report, cell)

    def drop_sketch(self, owner: object, report: Report) -> None:
        if entry := self._entries.pop(owner, None):
            SAVING.add(entry, Job(lambda: None, lambda _: self._drop(entry), report))

    def follows(self, game: Game) -> bool:
        return game in self._entries and self._entries[game].followed

    def name_of(self, game: Game) -> str | None:
        return self._entries[game].name if game in self._entries else None

    def recognise(self, game: Game) -> None:
        """A game that is here already goes on in its own file."""
        if (entry := self._entry(game, game)).name is None and (alike := self._begun_alike(entry)):
            with suppress(TableError):
                record = game.record()
                entry.name, entry.record = self._holding(record, alike), record

    def insist_on(self, name: str | None) -> None:
        """Raise unless that record is on disk. For a job's `write`."""
        if name in self._unwritten:
            self._write_unwritten()

    # Looking and opening. Each name comes from a listing, which brings the files up to date.

    def listing(self, cell: str | None = None) -> list[tuple[str, float]]:
        """Each name, or each of one cell's, and when it was saved. The newest is first."""
        SAVING.flush()
        times = {}
        for name in self.files.names():
            if cell in (None, _cell_of(name)):
                with suppress(TableError):  # another program has just renamed it
                    times[name] = self.files.saved(name)
        times |= {name: each.saved for name, each in self._unwritten.items() if cell in (None, _cell_of(name))}
        return sorted(times.items(), key=lambda each: (each[1], each[0]), reverse=True)

    def read(self, name: str) -> str:
        unwritten = self._unwritten.get(name)
        return unwritten.record if unwritten else self.files.read(name)

    def peek(self, name: str) -> Game:
        """A game to look at. Changes to it are not kept."""
        return open_record(self.read(name), make_bot).game

    def open(self, name: str) -> Opened:
        """The very Game that was kept, if that is still as it was, so that its bots are too."""
        record = self.read(name)
        known = [owner for owner, entry in self._entries.items() if entry.name == name and isinstance(owner, Game)]
        if game := next((each for each in known if each.record() == record), None):
            opened = Opened(game.copy() if any(watcher() for watcher in game._watchers) else game, [])
        else:
            opened = open_record(record, make_bot)
        entry = self._entry(opened.game, opened.game)
        entry.name, entry.record = name, record
        return opened

    def delete(self, name: str) -> None:
        self._remove(name)
        for entry in self._entries.values():
            if entry.name == name:
                entry.name, entry.followed = None, False

    # Writing, which runs as a job

    def _entry(self, owner: object, game: Game) -> _Entry:
        if owner not in self._entries:
            self._entries[owner] = _Entry(game)
        return self._entries[owner]

    def _queue(self, entry: _Entry, game: Callable[[], Game | None], report: Report, cell: str | None) -> None:
        entry.followed, entry.claim = True, cell or entry.claim
        SAVING.add(entry, Job(game, lambda record: self._write(entry, record), report))

    def _write(self, entry: _Entry, record: str | None) -> None:
        if record is None:
            return
        old = self._own_file(entry)
        if not old or record != entry.record or entry.claim:
            entry.name, entry.record, entry.claim = self._name_for(entry, record, old), record, None
            self._unwritten.pop(old or "", None)
            self._unwritten[entry.name] = _Unwritten(record, time.time())
        self._write_unwritten()
        if old and old != entry.name:
            self._remove(old)

    def _own_file(self, entry: _Entry) -> str | None:
        """None if another table has changed it, so that this game needs a new one."""
        return entry.name and self._holding(entry.record, [entry.name])

    def _name_for(self, entry: _Entry, record: str, old: str | None) -> str:
        if old and not _is_our_name(old, entry):  # the user has named it
            return old
        stem = old.partition(".")[0] if old else f"{entry.game_id}-{_today()}-{entry.start}{os.urandom(3).hex()}"
        if cell := entry.claim or _cell_of(entry.name or ""):
            return f"{stem}.{cell}.tw"
        # A notebook that is run again plays the same moves from Python again.
        return self._holding(record, [name for name in self._begun_alike(entry) if not _cell_of(name)]) or f"{stem}.tw"

    def _drop(self, entry: _Entry) -> None:
        self._write_unwritten()  # among them may be the game that takes its place
        if name := self._own_file(entry):
            self._remove(name)

    def _write_unwritten(self) -> None:
        for name, each in list(self._unwritten.items()):
            self.files.write(name, each.record)
            del self._unwritten[name]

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


def is_blank(game: Game) -> bool:
    """Whether it is only a deal, with nothing in it to lose."""
    tree = game._tree
    return not (tree.size or game._staged or tree.root.comment or tree.root.marks)


def _cell_of(name: str) -> str | None:
    parts = name.split(".")
    return parts[1] if len(parts) == 3 else None


def _is_our_name(name: str, entry: _Entry) -> bool:
    return name.partition(".")[0][-13:-6] == f"-{entry.start}"


def _today() -> str:
    return time.strftime("%Y-%m-%d")
