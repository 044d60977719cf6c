"""Keeps a table's game in a file, and never writes over what it did not itself read or write there."""

from __future__ import annotations

import json
import os
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from ...core.cursor import Cursor
from ...core.options import Value, as_text
from ...core.players import Player
from ...core.tree import Node
from ...formats.files import read_path, read_text, write_atomically
from ...formats.positions import as_in_a_record, under_format_1, unusual_in_format_1
from ...formats.records.reading import read_record
from ...text.errors import TableError, quote
from ...text.messages import Text, msg, sentence
from .keeper import seat_own_bots
from .saving import SAVING, Job, WriteStatus
from .store import Store, digest

_holders: dict[Path, Autosave] = {}


class _Note(NamedTuple):
    node: Node
    kind: str
    value: object
    digest: str

    @property
    def stands(self) -> bool:
        return bool(getattr(self.node, self.kind) == self.value)


class CellNotes:
    """Whose comment or marks stand when a cell and its file both have some for a move.

    The cell's do, unless those very ones were changed on the table. The file's `origin` line has a digest of each such.
    """

    def __init__(self, pairs: Iterable[tuple[Node, Node]]) -> None:
        """Each pair is a node of the table's game and the same node as the cell made it."""
        self._notes = [
            _Note(node, kind, value, digest(own.ply, str(own.move), str(value)))
            for node, own in pairs
            for kind, value in (("comment", own.comment), ("marks", own.marks))
            if value
        ]

    def changed(self) -> list[str]:
        return [note.digest for note in self._notes if not note.stands]

    def impose(self, changed_on_table: Collection[str]) -> bool:
        """Write the cell's new notes into the table's game. True if that replaced any."""
        new = [note for note in self._notes if not note.stands and note.digest not in changed_on_table]
        replaced = any(getattr(note.node, note.kind) for note in new)
        for note in new:
            setattr(note.node, note.kind, note.value)
        return replaced


class Autosave:
    """Making one only reads, so a call that fails later has changed nothing."""

    def __init__(self, given: object, asked: Cursor, players: tuple[Player, ...], store: Store | None) -> None:
        """`asked` is the game that the cell begins with, and `players` are those that it seats.

        Without a `store` for the games that the file is about to lose, nothing is written.
        """
        self._path = Path(os.path.realpath(read_path(given)))
        self._name, self._store = self._path.name, store
        self._asked, self._start, self._players = asked, _start(asked, seeded=asked.match.seeded), players
        self._origin = digest(self._start, self._players)
        # In format 1 a cell that named an option had another digest, if the option's default has changed since.
        self._origins = {self._origin, digest(self._start | _choice(unusual_in_format_1(asked.rules)), players)}
        self._notes = CellNotes([])
        self.status = WriteStatus()
        self._stopped: Text | None = None
        self._filed: Cursor | None = None
        """The game that the file holds."""
        if not os.path.isdir(self._path.parent):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            raise TableError(f"Cannot autosave to {quote(str(given))}: its folder does not exist.")
        SAVING.flush()
        self._on_disk = self._latest = self._read()
        """They differ while writing fails."""
        if (holder := _holders.get(self._path)) and not holder._stopped and holder._on_disk == self._on_disk:
            self._latest = holder._latest
        self._saved = None if self._latest is None else self._open(self._latest)

    @property
    def trouble(self) -> Text | None:
        failed = msg("Cannot save to {file} ({why}). Play goes on, and each move tries again.")
        trouble = self._stopped or (failed.given(why=why) if (why := self.status.why) else None)
        return trouble and trouble.given(file=self._name)

    def check_seats(self) -> None:
        """Refuse to put the cell's players in the place of people who have played."""
        if (saved := self._saved) is None or not saved.match.size or self._is_cells_own(saved):
            return
        seats = zip(saved.match.players, self._players, strict=True)
        if any(was != now for was, now in seats if not was.bot and not _is_function(now, was.name)):
            names = ", ".join(map(quote, saved.match.names))
            raise self._refusal(f"is the game of {names}, and this cell seats others. Name them to go on with it.")

    def take_over(self, *, reseat: bool) -> Cursor:
        """The game for the table: the cell's own, brought up to date, unless its table had gone on to another.

        With `reseat` the cell's players outrank the file's, unless those were chosen on this cell's table.
        """
        if earlier := _holders.get(self._path):
            earlier._stopped = msg("A newer table saves to {file}, so moves made here are not saved there.")
            earlier.status.tell()
        _holders[self._path] = self
        saved, self._saved = self._saved, None
        if saved is None:
            self._notes = CellNotes((node, node) for node in self._asked.match.root.walk())
            return self._asked
        cursor = self._asked if _start(saved, seeded=self._asked.match.seeded) == self._start else saved
        if cursor is self._asked:
            self._take_cells_notes(saved)
        seat_own_bots(saved, self._players)
        cursor.take_over(saved, self._players if reseat and not self._is_cells_own(saved) else None)
        self._filed = self._filed or cursor
        return cursor

    def keep(self, cursor: Cursor) -> None:
        """Have the game written. It never raises: `trouble` says what went wrong."""
        if self._stopped or (store := self._store) is None:
            return
        changed = self._notes.changed() if cursor is self._asked else []
        as_asked = cursor is self._asked and cursor.match.players == self._players and not changed
        origin = None if as_asked else " ".join([self._origin, *changed])
        cursor.match.changes += origin != cursor.match.origin
        cursor.match.origin = origin
        SAVING.add(self, Job(lambda: cursor, lambda record: self._write(cursor, record or "", store), self.status))

    def close(self) -> None:
        self.status.tell = lambda: None
        if _holders.get(self._path) is self and self._latest == self._on_disk:
            del _holders[self._path]

    def _write(self, cursor: Cursor, record: str, store: Store) -> None:
        if self._stopped:
            return
        self._latest = record
        if (found := self._read_or_damaged()) not in (None, self._on_disk):
            advice = msg("Run the cell again to go on from the file.")
            self._stopped = msg("Another program has changed {file}, so this table no longer saves. {advice}")
            self._stopped = self._stopped.given(advice=advice)
            return
        if self._filed and self._filed is not cursor:
            store.insist_on(store.name_of(self._filed))
        if found != record:
            write_atomically(self._path, record)
        self._on_disk, self._filed = record, cursor

    def _is_cells_own(self, saved: Cursor) -> bool:
        """Whether the file's game and players were chosen on the table of this very cell."""
        return (saved.match.origin or "").partition(" ")[0] in self._origins

    def _take_cells_notes(self, saved: Cursor) -> None:
        self._notes = CellNotes(_pairs(saved.match.root, self._asked.match.root) or [])
        if self._notes.impose((saved.match.origin or "").split()) and self._store:
            self._filed = read_record(self._latest)
            self._store.keep(self._filed, WriteStatus())  # a failure holds up the next write, which reports it

    def _read(self) -> str | None:
        if not os.path.lexists(self._path):
            return None
        if not self._path.is_file():
            raise TableError(f"Cannot autosave to {quote(self._name)}: it is not an ordinary file.")
        try:
            return read_text(self._path)
        except TableError as error:
            raise self._refusal(f"is damaged or cannot be read. {error}") from None

    def _read_or_damaged(self) -> str | None:
        try:
            return self._read()
        except TableError:
            if os.access(self._path, os.R_OK):
                return ""
            raise

    def _open(self, record: str) -> Cursor:
        try:
            saved = read_record(record)
        except TableError as error:
            raise self._refusal(f"is damaged, or is no record. {error}") from None
        if saved.rules.options == under_format_1(self._asked.rules).options:  # begun before a default changed
            self._start |= _choice(saved.rules.changed_options)
        if self._is_cells_own(saved) and _start(saved, seeded=self._asked.match.seeded) != self._start:
            return saved
        if (sheet := self._asked.match.transcript) and sheet.me != (saved.match.transcript or [None])[0]:
            raise self._refusal(f"belongs to another game: it is no score sheet of seat {sheet.me}.")
        for (what, ours), theirs in zip(self._start.items(), _start(saved, seeded=True).values(), strict=False):
            if ours != theirs:
                differs = "it starts from another position" if what == "position" else f"its {what} is {theirs}"
                raise self._refusal(f"belongs to another game: {differs}{f', not {ours}' * (what != 'position')}.")
        if _pairs(saved.match.root, self._asked.match.root) is None:
            advice = "" if self._asked.match.seeded else " Give the game a seed, so that each run plays the same ones."
            raise self._refusal(f"belongs to another game: it lacks moves that this Game has.{advice}")
        return saved

    def _refusal(self, fault: str) -> TableError:
        advice = "It was not overwritten. To start afresh, move or delete it, or autosave to another name."
        return TableError(f"{quote(self._name)} {fault} {advice}")


def _start(cursor: Cursor, *, seeded: bool) -> dict[str, object]:
    """What makes a game this one. A cell that gives no seed deals anew each time, and any deal is its own."""
    rules = cursor.rules
    start: dict[str, object] = {"title": sentence(rules.display.title)}
    if variant := rules.game_type.variant:  # two may have one name
        start["variant's digest"] = variant.digest
    start |= {"number of players": rules.seats} | _choice(rules.changed_options)
    position = cursor.match.staged and as_in_a_record(cursor.match.staged, under_format_1(rules))
    dealt = {"seed": cursor.now.seed, "position": json.dumps(position, sort_keys=True)}
    return start | dealt if seeded else start


def _choice(options: Mapping[str, Value]) -> dict[str, object]:
    listed = ", ".join(f"{name} = {as_text(value)}" for name, value in options.items())
    return {"choice of options": listed or "the usual one"}


def _is_function(player: Player, name: str) -> bool:
    """A record has such a bot's seat as a person's."""
    return player.name == name and player.bot is not None and not player.bot._recordable


def _pairs(large: Node, small: Node) -> list[tuple[Node, Node]] | None:
    """Each node of the second tree with the same in the first, or None if the first lacks any."""
    pairs = [(large, small)]
    for ours, theirs in pairs:
        if ours.named[: len(theirs.named)] != theirs.named:
            return None
        known = {(child.move, child.outcomes): child for child in ours.children}
        for child in theirs.children:
            if (key := (child.move, child.outcomes)) not in known:
                return None
            pairs.append((known[key], child))
    return pairs if not small.children or large.outcomes == small.outcomes else None
