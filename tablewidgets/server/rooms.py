"""A room: one hosted game, a link for each person's seat, and one for spectators."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Final

from ..core.cursor import Cursor
from ..formats.records.reading import read_record
from ..text.errors import TableError, quote
from . import limits
from .addresses import Address
from .games import HostedGame, for_hosting, new_id
from .guests import Guest
from .hosting import Hosted, open_or_resume
from .links import Entrance, Link, new_secret
from .seats import MainLine
from .store import Store, Stored

KIND: Final = "room"


class Room(Hosted):
    def __init__(self, store: Store, stored: Stored, cursor: Cursor) -> None:
        super().__init__(store, stored)
        self.game = HostedGame(cursor, self.about["game"], self.claim)
        self._by_seat: dict[int | None, Entrance[Guest]] = {}
        self._open(None, self.about["spectators"])
        with cursor.match.lock:
            for seat, secret in enumerate(self.about["seats"]):
                if secret:
                    self._open(seat, secret)
            cursor.match.listen(self._follow_players)
            self._follow_players()
        self.serve()

    def entrance(self, seat: int | None) -> Entrance[Guest] | None:
        """A bot has none. None is the spectators'."""
        return self._by_seat.get(seat)

    def link_of(self, seat: int | None) -> Link | None:
        return self.link(entrance) if (entrance := self.entrance(seat)) else None

    def summary(self) -> str:
        head = self.game.head
        functions = any(
            player.bot is None and head.match.belongs_to_a_function(seat)
            for seat, player in enumerate(head.match.players)
        )
        waits = " A bot that is Python code waits until its cell is run again." * functions
        return f"{head.rules.id} with {', '.join(head.match.names)}, at ply {head.ply}.{waits}"

    def labelled_links(self) -> list[tuple[str, str]]:
        names = self.game.head.match.names
        return [
            ("Spectators" if seat is None else names[seat], self.link(each)) for seat, each in self._by_seat.items()
        ]

    def renew(self, seat: int | None) -> None:
        """End a link and its connections, and issue another."""
        with self.game.head.match.lock:
            if seat not in self._by_seat:
                raise TableError("A bot has no link.")
            self._replace(seat, new_secret())

    def reseat_functions(self, given: Cursor) -> None:
        """A record cannot hold a user's function, and a cell that is run again may have changed it."""
        cursor = self.game.cursor
        for seat, (_, bot) in enumerate(given.match.players):
            if bot and not bot._recordable and cursor.match.belongs_to_a_function(seat):
                cursor.set_player(seat, bot)

    def _follow_players(self) -> None:
        match = self.game.head.match
        for seat, player in enumerate(match.players):
            is_a_persons = player.bot is None and not match.belongs_to_a_function(seat)
            if is_a_persons != (seat in self._by_seat):
                self._replace(seat, new_secret() if is_a_persons else None)

    def _replace(self, seat: int | None, secret: str | None) -> None:
        seats = [secret if number == seat else old for number, old in enumerate(self.about["seats"])]
        about = {**self.about, "seats": seats} | ({"spectators": secret} if seat is None else {})
        self.claim.write_about(about)
        self.about = about
        if old := self._by_seat.pop(seat, None):
            self.shut(old, "replaced")
        if secret:
            self._open(seat, secret)

    def _open(self, seat: int | None, secret: str) -> None:
        most = limits.FOR_SPECTATORS if seat is None else limits.FOR_A_SEAT
        self._by_seat[seat] = self.let_in(secret, most, lambda guest, _: self.game.seat(guest, seat))

    def _stop_games(self) -> None:
        self.game.head.match.stop_listening(self._follow_players)
        self.game.stop()

    def _close_stored(self) -> None:
        """Without a name nothing could ask for it again, but for its cell, which is then to begin a new game."""
        if self.game.head.ply:
            self.game.keep()
        self.claim.close(forget=self.name is None)


def host(store: Store, key: str, name: str | None, address: Address, call: str, given: Cursor) -> Room:
    """`call` is a digest of the game that was asked for."""
    if (stored := store.find(key)) and stored.about["call"] != call:
        raise TableError(f"The room {quote(name)} has another game, or other players. Choose another name.")
    fresh = for_hosting(given)
    about = {"call": call, "game": new_id(), "spectators": new_secret(), "seats": [None] * fresh.rules.seats}
    room = open_or_resume(
        store, key, address, partial(_make, store, Stored(key, KIND, name, about, address), lambda: fresh), Room
    )
    room.reseat_functions(given)
    return room


def resume(store: Store, stored: Stored) -> Room:
    def missing() -> Cursor:
        raise TableError("Its game was never saved.")

    return open_or_resume(store, stored.key, stored.address, partial(_make, store, stored, missing), Room)


def _make(store: Store, new: Stored, fresh: Callable[[], Cursor], stored: Stored | None, address: Address) -> Room:
    records = store.read("SELECT record FROM games WHERE hosted = ?", new.key)
    cursor = read_record(records[0][0]) if records else fresh()
    cursor.visit(MainLine(cursor.match).node)
    return Room(store, (stored or new)._replace(address=address), cursor)
