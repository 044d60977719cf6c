"""All that is hosted, in one SQLite file among the kept games. A write is on disk when it returns."""

import json
import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any, Final, NamedTuple

from ..teaching.journal import Entry
from ..text.errors import TableError, quote
from .addresses import Address

FILE: Final = "hosted.sqlite"
FORMAT: Final = 1
_TABLES: Final = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS hosted (
    key TEXT PRIMARY KEY, kind TEXT, name TEXT, about TEXT, network INTEGER, port INTEGER, url TEXT,
    owner TEXT, opened REAL
);
CREATE TABLE IF NOT EXISTS games (hosted TEXT, id TEXT, record TEXT, PRIMARY KEY (hosted, id));
CREATE TABLE IF NOT EXISTS learners (hosted TEXT, name TEXT, secret TEXT, place TEXT, PRIMARY KEY (hosted, name));
CREATE TABLE IF NOT EXISTS results (
    hosted TEXT, learner TEXT, lesson TEXT, step INTEGER, kind TEXT, moves TEXT, passed INTEGER, time REAL
);
CREATE INDEX IF NOT EXISTS results_of_a_class ON results (hosted);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Stored(NamedTuple):
    """A room or a class."""

    key: str
    kind: str
    name: str | None
    about: dict[str, Any]
    """Its links' secrets, and what else it needs to open again."""
    address: Address


class Store:
    def __init__(self, folder: Path | None) -> None:
        """With no folder it keeps nothing."""
        self.folder, self._lock = folder, Lock()
        self._path = str(folder / FILE) if folder else ":memory:"
        with self._failing():
            if folder:
                folder.mkdir(0o700, parents=True, exist_ok=True)
                os.close(os.open(self._path, os.O_CREAT | os.O_RDWR, 0o600))  # it holds every link and hand
            self._db = sqlite3.connect(self._path, check_same_thread=False, isolation_level=None)
            if (version := self._db.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
                raise TableError(f"{quote(self._path)} has format {version}, and this release reads {FORMAT}. Upgrade.")
            self._db.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; {_TABLES}")

    def find(self, key: str) -> Stored | None:
        return next(iter(self._stored("key = ?", key)), None)

    def unclosed(self) -> list[Stored]:
        """The latest first."""
        return self._stored("owner IS NOT NULL")

    def read(self, query: str, *values: object) -> list[Any]:
        with self._lock, self._failing():
            return self._db.execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._failing(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield self._db

    def _stored(self, where: str, *values: object) -> list[Stored]:
        rows = self.read(
            f"SELECT key, kind, name, about, network, port, url FROM hosted WHERE {where} ORDER BY opened DESC", *values
        )
        return [
            Stored(key, kind, name, json.loads(about), Address(bool(network), port, url))
            for key, kind, name, about, network, port, url in rows
        ]

    @contextmanager
    def _failing(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise TableError(f"Cannot use {quote(self._path)}: {error}.") from error


class Claim:
    """One room's or class's rows. Only the process that opened it last may write them."""

    def __init__(self, store: Store, stored: Stored) -> None:
        self.store, self.key, self._owner = store, stored.key, os.urandom(8).hex()
        with store.writing() as db:
            values = (*stored[:3], json.dumps(stored.about), *stored.address, self._owner, time.time())
            db.execute("INSERT OR REPLACE INTO hosted VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", values)

    def write_about(self, about: dict[str, Any]) -> None:
        with self._writing() as db:
            db.execute("UPDATE hosted SET about = ? WHERE key = ?", (json.dumps(about), self.key))

    def games(self) -> dict[str, str]:
        return dict(self.store.read("SELECT id, record FROM games WHERE hosted = ? ORDER BY id", self.key))

    def write_game(self, game_id: str, record: str) -> None:
        with self._writing() as db:
            db.execute("INSERT OR REPLACE INTO games VALUES (?, ?, ?)", (self.key, game_id, record))

    def drop_game(self, game_id: str) -> None:
        with self._writing() as db:
            db.execute("DELETE FROM games WHERE hosted = ? AND id = ?", (self.key, game_id))

    def learners(self) -> list[tuple[str, str | None, dict[str, Any]]]:
        rows = self.store.read("SELECT name, secret, place FROM learners WHERE hosted = ?", self.key)
        return [(name, secret, json.loads(place)) for name, secret, place in rows]

    def journals(self) -> Iterator[tuple[str, str, Entry]]:
        query = "SELECT learner, lesson, step, kind, moves, passed FROM results WHERE hosted = ? ORDER BY rowid"
        for learner, lesson, step, kind, moves, passed in self.store.read(query, self.key):
            yield learner, lesson, Entry(step - 1, kind, tuple(json.loads(moves)), bool(passed))

    def write_learner(
        self, name: str, secret: str | None, place: dict[str, Any], lesson: str = "", entries: Sequence[Entry] = ()
    ) -> None:
        with self._writing() as db:
            db.execute(
                "INSERT OR REPLACE INTO learners VALUES (?, ?, ?, ?)", (self.key, name, secret, json.dumps(place))
            )
            for step, kind, moves, right in entries:
                values = (self.key, name, lesson, step + 1, kind, json.dumps(moves), right, time.time())
                db.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", values)

    def drop_learner(self, name: str) -> None:
        with self._writing() as db:
            db.execute("DELETE FROM learners WHERE hosted = ? AND name = ?", (self.key, name))
            db.execute("DELETE FROM results WHERE hosted = ? AND learner = ?", (self.key, name))

    def close(self, *, forget: bool) -> None:
        with self._writing() as db:
            db.execute("UPDATE hosted SET owner = NULL WHERE key = ?", (self.key,))
            if forget:
                db.execute("DELETE FROM hosted WHERE key = ?", (self.key,))
                db.execute("DELETE FROM games WHERE hosted = ?", (self.key,))

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self.store.writing() as db:
            if not db.execute("SELECT 1 FROM hosted WHERE key = ? AND owner = ?", (self.key, self._owner)).fetchone():
                raise TableError("It has been closed, or opened by another program.")
            yield db
