"""A guest's table at a hosted game: their own place on the main line while it lasts, and their own copy afterwards."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, Protocol

from ..core.cursor import Cursor
from ..core.match import Match
from ..core.viewpoints import SPECTATOR
from ..presenter import Presenter
from ..presenter.controls import EVERY_CONTROL, left_out
from ..presenter.protocol.views import View
from ..text.messages import Seat, Text, msg, sentence, spans
from .taking_back import TakeBacks

_AFTERWARDS: Final = EVERY_CONTROL - {"menu", "seats"}


class MainLine(Cursor):
    """It keeps to the main line, whatever the host explores. Its stepping is no news to anyone else."""

    def __init__(self, match: Match, stepped: Callable[[], None] = lambda: None) -> None:
        super().__init__(match)
        self._tell = stepped
        self._stand_at(self.last_ply)
        self.stepped = False

    def goto(self, ply: int) -> None:
        self._stand_at(ply)
        self.stepped = True
        self._tell()

    def catch_up(self) -> None:
        at_the_end, node = self.ply == self.last_ply, self.node
        self.line, self.forks = [self.match.root], []
        self._follow(self.match.root)
        self.forks, self.ply = [], self.last_ply if at_the_end else min(self.ply, self.last_ply)
        if self.node is not node:
            self._stand_at(self.ply)
            self.stepped = False


class Company(Protocol):
    """What a seat's table knows of the game's other guests."""

    head: MainLine
    take_backs: TakeBacks

    def is_away(self, seat: int) -> bool: ...


class SeatTable(Presenter):
    def __init__(self, game: Company, seat: int | None, lang: str, on_change: Callable[[], None]) -> None:
        self._game, self.seat = game, seat
        with game.head.match.lock:
            cursor = MainLine(game.head.match, self._game_changed)
            super().__init__(cursor, seat, on_change, lang=lang, role="spectator" if seat is None else "player")
            self._seen = self._outline()

    def title(self) -> str:
        head = self._game.head
        if head.to_move is None:
            return super().title()
        turn = msg("Your turn") if head.to_move == self.seat else msg("{who} to move", who=Seat(head.to_move))
        with self.speaking():
            return f"{sentence(turn, head.match.names)} · {super().title()}"

    def take_back(self, do: str, request: int) -> None:
        assert self.seat is not None
        self._game.take_backs.carry_out(do, request, self.seat)

    def _view(self) -> View:
        view, asked, to_move = super()._view(), self._game.take_backs, self.cursor.to_move
        view["forks"] = []
        if self.seat is not None:
            view["take_back"] = asked.view(self.seat)
        if self.cursor.ply < self.cursor.last_ply:
            view["prompt"]["guide"] = spans(msg("This is an earlier moment. The game goes on at the latest move."))
        elif asked.refusal and asked.refusal[0] == self.seat:
            view["prompt"]["guide"] = spans(msg("{who} has said no to the take-back.", who=Seat(asked.refusal[1])))
        elif to_move is not None and to_move != self.seat and self._game.is_away(to_move):
            view["prompt"]["guide"] = spans(msg("{who} is not connected just now.", who=Seat(to_move)))
        return view

    def _outline(self) -> object:
        cursor = self.cursor
        return cursor.node, cursor.line[-1], cursor.match.players, cursor.node.comment, cursor.node.marks

    def _game_changed(self) -> None:
        """The host's own stepping must not drop a draft, or make a click stale."""
        if (outline := self._outline()) != self._seen:
            self._seen = outline
            super()._game_changed()


class FinishedTable(Presenter):
    """With the game over there are no secrets, and each guest explores a copy."""

    def __init__(
        self,
        head: Cursor,
        seat: int | None,
        way_back: Callable[[], None] | None,
        lang: str,
        on_change: Callable[[], None],
    ) -> None:
        self._way_back = way_back
        super().__init__(head.copy(), SPECTATOR if seat is None else seat, on_change, lang=lang, controls=_AFTERWARDS)

    @property
    def elsewhere(self) -> Text | None:
        return msg("Back to the lessons") if self._way_back else None

    def switch(self) -> None:
        if not self._way_back:
            raise left_out()
        self._way_back()
