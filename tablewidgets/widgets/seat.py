"""A seat in someone else's room, in one's own notebook."""

from __future__ import annotations

import copy
from numbers import Real
from typing import Any, cast

from ..core.moves import Move
from ..core.viewpoints import View
from ..server.client import Connection, Player
from ..text.errors import TableError, quote
from ..text.messages import printable
from ..text.spelling import plain
from .panel import Panel


class Seat(Panel):
    """A seat that shows as a table, and that Python can play too. `tw.join` makes one."""

    def __init__(self, link: str, lang: str) -> None:
        self._link, self._player = link, Player(link)
        self._for_the_page: Connection | None = None
        """A connection of its own, so that stepping back on the table changes nothing for Python."""
        super().__init__(lang)

    def view(self) -> View:
        """What this seat may know, as `game.view(seat)` gives it."""
        return copy.deepcopy(cast(View, self._player.position["view"]))

    def moves(self) -> list[Move]:
        """Its legal moves. There are none unless it is its turn."""
        return self._player.moves()

    def play(self, *moves: str) -> None:
        """Play the moves one by one, or raise at the first that is refused."""
        for move in moves:
            if not isinstance(move, str) or len(move) > 1_000:
                raise TableError(f"A move is text, such as 'explore', not {quote(move)}.")
            for step in plain(move).split(","):
                self._player.play(step.strip())

    def wait(self, timeout: float | None = None) -> bool | None:
        """True once it is this seat's turn, and False once the game is over. None if `timeout` seconds pass first."""
        if timeout is not None and (
            isinstance(timeout, bool) or not isinstance(timeout, Real) or not 0 <= timeout < 1e9
        ):
            raise TableError(f"timeout is a number of seconds, not {quote(timeout)}.")
        return self._player.wait(timeout)

    def close(self) -> None:
        """Leave. The seat stays yours, and the link opens it again."""
        if player := getattr(self, "_player", None):
            player.close()
            if self._for_the_page:
                self._for_the_page.close()
            super().close()

    def __repr__(self) -> str:
        return printable(self._player.position["text"])

    def _greet(self) -> None:
        super()._greet()
        self._for_the_page = self._for_the_page or Connection(self._link, self._lang, self._push, program=False)

    def _pass_on(self, intent: Any) -> None:
        if self._for_the_page:
            self._for_the_page.send(intent)
