"""A seat's wish to take its last move back, which every other person must agree to."""

from collections.abc import Callable

from ..core.cursor import Cursor
from ..core.tree import Node
from ..presenter.protocol.views import TakeBackView
from ..text.errors import TableError
from ..text.messages import msg


class TakeBacks:
    """All of it runs under the match's lock."""

    def __init__(self, head: Cursor, on_change: Callable[[], None]) -> None:
        self._head, self._on_change = head, on_change
        self._asker: int | None = None
        self._request = 0
        self._agreed: set[int] = set()
        self._asked_after: Node | None = None
        """The latest move by a person. Another ends the request, and a bot's does not."""
        self.refusal: tuple[int, int] | None = None
        """Who asked, and who said no."""

    def view(self, seat: int) -> TakeBackView:
        return {
            "possible": self._last_by({seat}) is not None,
            "request": self._request,
            "asker": self._asker,
            "agreed": seat in self._agreed,
        }

    def carry_out(self, do: str, request: int, seat: int) -> None:
        if seat not in self._people:
            raise TableError(msg("A bot has this seat now."))
        if do == "ask":
            self._ask(seat)
        elif self._asker is None or request != self._request:
            raise TableError(msg("Nobody is asking to take a move back."))
        elif do == "agree":
            self._agreed.add(seat)
        else:
            self.refusal = None if seat == self._asker else (self._asker, seat)
            self._asker, self._agreed = None, set()
        if self._asker is not None and self._agreed >= self._people:
            self._take_back(self._asker)
        else:
            self._on_change()

    def notice_change(self) -> None:
        if (self._asker is not None or self.refusal) and self._last_by(self._people) is not self._asked_after:
            self._asker, self._agreed, self.refusal = None, set(), None

    @property
    def _people(self) -> set[int]:
        return {seat for seat, player in enumerate(self._head.match.players) if player.bot is None}

    def _last_by(self, seats: set[int]) -> Node | None:
        return next((node for node in reversed(self._head.line) if node.seat in seats), None)

    def _ask(self, seat: int) -> None:
        if self._asker is not None:
            raise TableError(msg("A take-back has been asked for already."))
        if self._head.is_over or self._last_by({seat}) is None:
            raise TableError(msg("You have no move to take back."))
        self._asker, self._agreed, self.refusal = seat, {seat}, None
        self._request, self._asked_after = self._request + 1, self._last_by(self._people)

    def _take_back(self, seat: int) -> None:
        head, last = self._head, self._last_by({seat})
        assert last is not None
        self._asker, self._agreed = None, set()
        with head.changing(stepped=False):
            # The host's variations go too, or the first of them would become the game.
            for child in list(head.line[head.run_start(last.ply - 1)].children):
                head.match.detach(child)
            head.catch_up()
