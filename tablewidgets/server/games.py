"""A hosted game: each move goes to the disk before anyone hears of it, and the bots play on the server."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import replace
from datetime import date
from functools import partial
from secrets import randbits
from threading import Thread
from typing import Final, NamedTuple

from ..core.cursor import Cursor
from ..core.moves import Move
from ..core.players import Thought
from ..core.tree import Node
from ..core.viewpoints import SPECTATOR
from ..formats.files import write_atomically
from ..formats.records.reading import read_record
from ..formats.records.writing import write_record
from ..presenter.bot_turn import whole_run
from ..text.errors import TableError
from ..text.messages import msg
from . import threads
from .guests import Guest
from .seats import FinishedTable, MainLine, SeatTable
from .store import Claim
from .taking_back import TakeBacks

PACE: Final = 0.5
"""The least time for which people see a position before a bot moves."""
_RETRY_SECONDS: Final = 2


def new_seed() -> int:
    return randbits(128)


def new_id() -> str:
    """They sort by age."""
    return f"{time.time_ns():x}{os.urandom(2).hex()}"


def for_hosting(given: Cursor) -> Cursor:
    """A copy of the moves up to the cursor, with a seed that nobody knows."""
    cursor, seed = given.copy(), new_seed()
    if cursor.match.unseen or cursor.match.transcript or cursor.rules.has_unknown(cursor.now.state):
        raise TableError("A game with unknown cards cannot be hosted: a seat could claim to hold any of them.")
    for node in cursor.line[: cursor.ply + 1]:
        node.snapshot = node.snapshot and replace(node.snapshot, seed=seed)
        for child in list(node.children):
            if node.ply == cursor.ply or child is not cursor.line[child.ply]:
                cursor.match.detach(child)
    cursor.catch_up()
    cursor.held, cursor.match.origin = False, None
    return cursor


class _Visit(NamedTuple):
    seat: int | None
    way_back: Callable[[], None] | None


class HostedGame:
    def __init__(self, cursor: Cursor, game_id: str, claim: Claim) -> None:
        """`cursor` stays the host's own."""
        self.cursor, self.id, self._claim, self._match = cursor, game_id, claim, cursor.match
        self.trouble = ""
        """For the host alone: why a move was not saved, or a bot has not moved."""
        self._visits: dict[Guest, _Visit] = {}
        self._thinking = self._stopped = False
        self._changed_at = time.monotonic()
        with self._match.lock:
            self._match.hosted = True
            self.head = MainLine(self._match)
            self.take_backs = TakeBacks(self.head, self._redraw)
            self._record, self._players, self._over = write_record(self.head), self._match.players, self.head.is_over
            claim.write_game(game_id, self._record)
            self._match.listen(self._changed)  # before any table, so that none shows a move that is not saved
            self._wake_bots()

    def connected(self, seat: int | None) -> int:
        return sum(visit.seat == seat for visit in list(self._visits.values()))

    def is_away(self, seat: int) -> bool:
        return self._match.players[seat].bot is None and not self.connected(seat)

    def seat(self, guest: Guest, seat: int | None, way_back: Callable[[], None] | None = None) -> None:
        """In the guest's own turn."""
        visit = _Visit(seat, way_back)

        def table(lang: str, on_change: Callable[[], None]) -> SeatTable | FinishedTable:
            with self._match.lock:
                self._visits[guest] = visit
                self._presence_changed(seat)
                if self._over:
                    return FinishedTable(self.head, seat, way_back, lang, on_change)
                return SeatTable(self, seat, lang, on_change)

        guest.show(table, partial(self._leave, guest))

    def stop(self) -> None:
        """The host's Game goes on as an ordinary one."""
        with self._match.lock:
            self._stopped, self._match.hosted = True, False
            self._match.stop_listening(self._changed)

    def keep(self) -> None:
        """Put its record among the kept games."""
        if folder := self._claim.store.folder:
            day = date.fromtimestamp(int(self.id[:-4], 16) / 1e9)
            write_atomically(folder / f"{self.head.rules.id}-{day}-{self.id[-12:]}.tw", self._record, private=True)

    def _leave(self, guest: Guest) -> None:
        with self._match.lock:
            self._presence_changed(self._visits.pop(guest).seat)

    def _presence_changed(self, seat: int | None) -> None:
        if seat is not None and seat == self.head.to_move and self.connected(seat) <= 1:
            self._redraw()

    def _redraw(self) -> None:
        for guest in self._visits:
            if isinstance(table := guest.table, SeatTable):
                table.republish()

    def _changed(self) -> None:
        try:
            if (record := write_record(self.head)) != self._record:
                self._claim.write_game(self.id, record)
                self._record, self._changed_at, self.trouble = record, time.monotonic(), ""
        except TableError as error:
            self._undo()
            self.trouble = str(error)
            raise TableError(msg("That was not played, because the host could not save it. Try again.")) from error
        self._players = self._match.players
        self.take_backs.notice_change()
        if self._over != self.head.is_over:
            self._over = self.head.is_over
            for guest, visit in self._visits.items():
                guest.later(partial(self._seat_again, guest, visit))
            with suppress(TableError):  # it is in the store too
                self.keep()
        self._wake_bots()

    def _undo(self) -> None:
        saved = MainLine(read_record(self._record).match)
        self.head.take_over(saved, self._players)

    def _seat_again(self, guest: Guest, visit: _Visit) -> None:
        if self._visits.get(guest) is visit:
            self.seat(guest, *visit)

    # Bots

    @property
    def _bot_is_due(self) -> bool:
        seat = self.head.to_move
        return not self._stopped and seat is not None and self._match.players[seat].bot is not None

    def _wake_bots(self) -> None:
        if self._bot_is_due and not self._thinking:
            self._thinking = True
            # A thread for each game, since a user's function may take any time.
            Thread(target=self._play_bots, name="tablewidgets bot", daemon=True).start()

    def _play_bots(self) -> None:
        while True:
            with self._match.lock:
                if not self._bot_is_due:
                    self._thinking = False
                    return
                node, players = self.head.node, self._match.players
                ours = not self._match.belongs_to_a_function(self.head.now.state.actor)
                thought = whole_run(self.head, SPECTATOR)
            try:
                steps = _think(thought, ours=ours)
                if any(not guest.is_a_program for guest in list(self._visits)):
                    time.sleep(max(0.0, self._changed_at + PACE - time.monotonic()))
                with self._match.lock:
                    if self._stands_at(node, players):
                        self.head.play(*steps)
            except Exception as error:
                if self._stands_at(node, players):
                    self.trouble = self.trouble or str(error)
                    time.sleep(_RETRY_SECONDS)

    def _stands_at(self, node: Node, players: object) -> bool:
        return not self._stopped and self.head.node is node and self._match.players == players


def _think(thought: Thought, *, ours: bool) -> list[Move]:
    while True:
        with threads.thinking() if ours else nullcontext():
            try:
                next(thought)
            except StopIteration as done:
                return list(done.value)
