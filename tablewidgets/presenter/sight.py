"""Whose cards a table shows, and who may play on it."""

from __future__ import annotations

from typing import Final

from ..core.game import Game
from ..core.rules import State
from ..core.viewpoints import ALL, SPECTATOR, Viewpoint, read_viewpoint, sees

TURN: Final = "turn"


def people(game: Game) -> list[int]:
    return [seat for seat, player in enumerate(game._players) if player.bot is None]


def table_viewpoint(game: Game, given: object) -> Viewpoint:
    """Check a table's viewpoint. None picks the one that suits the players."""
    if given is not None:
        return read_viewpoint(given, game._rules.seats, (SPECTATOR, ALL, TURN))
    seats = people(game)
    return TURN if len(seats) > 1 else seats[0] if seats else SPECTATOR


class Sight:
    def __init__(self, game: Game, viewpoint: object) -> None:
        self._game = game
        self.viewpoint = table_viewpoint(game, viewpoint)
        self._revealed: int | None = None
        """Under "turn", the person who has lifted the curtain."""
        self._last_in_secret = next(iter(people(game)), 0)
        self.notice_move()

    @property
    def eyes(self) -> Viewpoint:
        """The viewpoint that all the table's data comes from."""
        if self.viewpoint != TURN:
            return self.viewpoint
        if len(seats := people(self._game)) == 1:
            return seats[0]
        return SPECTATOR if self._revealed is None else self._revealed

    @property
    def person_to_move(self) -> int | None:
        seat = self._game.to_move
        return seat if seat in people(self._game) else None

    @property
    def near_seat(self) -> int:
        """The seat whose mat lies nearest: the viewer's, or else that of the person who last needed a hand."""
        return eyes if isinstance(eyes := self.eyes, int) else self._last_in_secret

    @property
    def may_reveal(self) -> bool:
        return self.viewpoint == TURN and self.person_to_move not in (None, self.eyes)

    def may_play(self, state: State) -> bool:
        if (seat := self.person_to_move) is None:
            return False
        return sees(self.eyes, seat) or (self.viewpoint == TURN and not self._game._rules.needs_secrets(state))

    def reveal(self) -> None:
        if self.may_reveal:
            self._revealed = self.person_to_move

    def notice_move(self) -> None:
        """Drop the curtain when play comes to another person. Stepping never changes whose hand shows."""
        game, seat = self._game, self.person_to_move
        if seat is None:
            return
        if seat != self._revealed and not game._stepped:
            self._revealed = None
        if self.viewpoint in (ALL, TURN) and game._rules.needs_secrets(game._tree.now.state):
            self._last_in_secret = seat
