"""The bots whose seats were taken over on a table. The page knows only their levels, and could not remake them."""

from __future__ import annotations

from ..core.cursor import Cursor
from ..core.players import Bot, Player


class ReplacedBots:
    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._waiting: dict[int, Player] = {}

    def bot(self, seat: int) -> Bot | None:
        """The bot in a seat, or else the one that last left it."""
        players = self._cursor.match.players
        return (players[seat].bot or self._waiting.get(seat, players[seat]).bot) if 0 <= seat < len(players) else None

    def levels(self) -> list[str | None]:
        return [bot.level if (bot := self.bot(seat)) else None for seat in range(len(self._cursor.match.players))]

    def take_over(self, seat: int) -> None:
        if (player := self._cursor.match.players[seat]).bot:
            self._waiting[seat] = player
            self._cursor.set_player(seat)

    def give_back(self, seat: int) -> None:
        players = self._cursor.match.players
        if seat in self._waiting and not players[seat].bot:
            self._cursor.reseat([*players[:seat], self._waiting[seat], *players[seat + 1 :]])
