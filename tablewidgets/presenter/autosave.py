"""Keeps a table's game in a file, and never writes over what it did not itself read or write there."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Final

from ..bots import make_bot
from ..core.errors import TableError, quote
from ..core.game import Game
from ..core.options import as_text
from ..core.players import Player
from ..core.records.files import CannotWrite, read_path, read_text, write_atomically
from ..core.records.reading import read_record
from ..core.start import as_in_a_record, under_format_1
from ..core.text import Text, msg, sentence
from ..core.tree import Node

EXPORTING: Final = "TABLEWIDGETS_EXPORTING"
"""Set in the kernel that runs a notebook for export."""

_holders: dict[Path, Autosave] = {}


class Autosave:
    """Making one only reads, so a call that fails later has changed nothing."""

    def __init__(self, given: object, asked: Game, players: tuple[Player, ...]) -> None:
        """`asked` is the game that the cell begins with, and `players` are those that it seats."""
        self._path = Path(os.path.realpath(read_path(given)))
        self._name = self._path.name
        self._asked, self._start, self._players = asked, _start(asked, seeded=asked._seeded), players
        self._origin = hashlib.sha256(repr((self._start, self._players)).encode()).hexdigest()[:12]
        self.trouble: Text | None = None
        self.on_trouble: Callable[[], None] = lambda: None
        self._stopped = False
        if not os.path.isdir(self._path.parent):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            raise TableError(f"Cannot autosave to {quote(str(given))}: its folder does not exist.")
        self._on_disk = self._latest = self._read()
        """They differ while writing fails."""
        if (holder := _holders.get(self._path)) and not holder._stopped and holder._on_disk == self._on_disk:
            self._latest = holder._latest
        self._saved = None if self._latest is None else self._open(self._latest)

    def take_over(self, *, reseat: bool) -> Game:
        """The game for the table: the cell's own, brought up to date, unless its table had gone on to another.

        With `reseat` the cell's players outrank the file's, unless those were chosen on this cell's table.
        """
        if earlier := _holders.get(self._path):
            earlier._stop(msg("A newer table saves to {file}, so moves made here are not saved.", file=self._name))
        _holders[self._path] = self
        saved, self._saved = self._saved, None
        if saved is None:
            return self._asked
        game = self._asked if _start(saved, seeded=self._asked._seeded) == self._start else saved
        own_bots = {name: bot for name, bot in self._players if bot and not bot._recordable}
        players = tuple(player._replace(bot=player.bot or own_bots.get(player.name)) for player in saved._players)
        with game._changing():
            game._tree, game._staged, game._origin = saved._tree, saved._staged, saved._origin
            game._players = self._players if reseat and saved._origin != self._origin else players
        return game

    def keep(self, game: Game) -> None:
        """Write the game if it has changed. It never raises: `trouble` says what went wrong."""
        if self._stopped or EXPORTING in os.environ:
            return
        as_asked = game is self._asked and game._players == self._players
        game._origin = None if as_asked else self._origin
        try:
            self._latest = game.record()
            if (found := self._read_or_damaged()) not in (None, self._on_disk):
                changed = msg("Another program has changed {file}, so this table no longer saves. {advice}")
                advice = msg("Run the cell again to go on from the file, or keep this game from the Inspect tab.")
                self._stopped, self.trouble = True, changed.given(file=self._name, advice=advice)
                return
            if found != self._latest:
                write_atomically(self._path, self._latest)
            self._on_disk, self.trouble = self._latest, None
        except TableError as error:
            why = error.why if isinstance(error, CannotWrite) else str(error).rstrip(".")
            failed = msg("Cannot save to {file} ({why}). Play goes on, and each move tries again.")
            self.trouble = failed.given(file=self._name, why=why)

    def close(self) -> None:
        self.on_trouble = lambda: None
        if _holders.get(self._path) is self and self._latest == self._on_disk:
            del _holders[self._path]

    def _stop(self, why: Text) -> None:
        self._stopped, self.trouble = True, why
        self.on_trouble()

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

    def _open(self, record: str) -> Game:
        try:
            saved = read_record(record, make_bot)
        except TableError as error:
            raise self._refusal(f"is damaged, or is no record. {error}") from None
        if saved._rules.options == under_format_1(self._asked._rules).options:  # begun before a default changed
            self._start["choice of options"] = _start(saved, seeded=False)["choice of options"]
        if saved._origin == self._origin and _start(saved, seeded=self._asked._seeded) != self._start:
            return saved
        for (what, ours), theirs in zip(self._start.items(), _start(saved, seeded=True).values(), strict=False):
            if ours != theirs:
                differs = "it starts from another position" if what == "position" else f"its {what} is {theirs}"
                raise self._refusal(f"belongs to another game: {differs}{f', not {ours}' * (what != 'position')}.")
        if not _holds(saved._tree.root, self._asked._tree.root):
            advice = "" if self._asked._seeded else " Give the game a seed, so that each run plays the same ones."
            raise self._refusal(f"belongs to another game: it lacks moves that this Game has.{advice}")
        return saved

    def _refusal(self, fault: str) -> TableError:
        advice = "It was not overwritten. To start afresh, move or delete it, or autosave to another name."
        return TableError(f"{quote(self._name)} {fault} {advice}")


def _start(game: Game, *, seeded: bool) -> dict[str, object]:
    """What makes a game this one. A cell that gives no seed deals anew each time, and any deal is its own."""
    rules = game._rules
    options = ", ".join(f"{name} = {as_text(value)}" for name, value in rules.changed_options.items())
    start: dict[str, object] = {
        "title": sentence(rules.display.title),
        "number of players": rules.seats,
        "choice of options": options or "the usual one",
    }
    position = game._staged and as_in_a_record(game._staged, under_format_1(rules))
    dealt = {"seed": game._tree.now.seed, "position": json.dumps(position, sort_keys=True)}
    return start | dealt if seeded else start


def _holds(large: Node, small: Node) -> bool:
    """Whether every move of the second tree is in the first."""
    pairs = [(large, small)]
    while pairs:
        ours, theirs = pairs.pop()
        known = {(child.move, tuple(child.outcomes)): child for child in ours.children}
        for child in theirs.children:
            if (key := (child.move, tuple(child.outcomes))) not in known:
                return False
            pairs.append((known[key], child))
    return not small.children or tuple(large.outcomes) == tuple(small.outcomes)
