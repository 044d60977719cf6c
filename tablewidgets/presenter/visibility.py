"""Whose cards a table shows, and who may play on it.

Between several people a hand is up only after its owner asked. It goes down when the decision passes to anyone else.
"""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Iterator
from typing import Any, Final

from ..core.cursor import Cursor
from ..core.rules import NOBODY, State
from ..core.viewpoints import ALL, SPECTATOR, Viewpoint, read_viewpoint, sees

TURN: Final = "turn"


def sheets_seat(cursor: Cursor) -> int | None:
    """Whose score sheet it is, if it is one. With a bot seated, its game is played here like any other."""
    match = cursor.match
    return match.transcript.me if match.transcript and not any(player.bot for player in match.players) else None


def people(cursor: Cursor) -> list[int]:
    """Those who are at this screen."""
    if (me := sheets_seat(cursor)) is not None:
        return [me]
    return [seat for seat, player in enumerate(cursor.match.players) if player.bot is None]


def is_finished(cursor: Cursor) -> bool:
    """Whether the line in view reaches the end, wherever the cursor is."""
    return (cursor.now if cursor.ply == cursor.last_ply else cursor.line[-1].moment()).state.actor == NOBODY


def table_viewpoint(cursor: Cursor, given: object) -> Viewpoint:
    """Check a table's viewpoint. None picks the one that suits the players."""
    if given is not None:
        return read_viewpoint(given, cursor.rules.seats, (SPECTATOR, ALL, TURN))
    seats = [] if cursor.match.hosted else people(cursor)
    return TURN if len(seats) > 1 else seats[0] if seats else SPECTATOR


class Visibility:
    def __init__(self, cursor: Cursor, viewpoint: object) -> None:
        self._cursor = cursor
        self.viewpoint = table_viewpoint(cursor, viewpoint)
        self.given = None if viewpoint is None else self.viewpoint
        """What Python asked for. A seat that was named there has this screen to itself."""
        self.lent = False
        """Whether the viewer makes this one decision for a bot."""
        self.taker: int | None = None
        """The person whose move brought them cards that they have not seen yet."""
        seats = people(cursor)
        self.shown = seats[0] if len(seats) == 1 else None
        """Under "turn", the seat whose hand is up."""
        self.last_to_decide = next(iter(seats), 0)
        self._sharers: set[int] = set()
        """The seats of all who have shared this screen. A hand stays theirs while a bot stands in for them."""
        self._node = cursor.node
        self._known: dict[int, Counter[object]] = {}
        """For each person on a shared screen, the secrets that they have had a chance to see."""
        self.notice_change()

    @property
    def eyes(self) -> Viewpoint:
        """The viewpoint that all the table's data comes from."""
        if self.viewpoint != TURN:
            return self.viewpoint
        return SPECTATOR if self.shown is None else self.shown

    @property
    def guarded(self) -> bool:
        """Whether people have secrets from each other here: there are several, and their game is not over."""
        return len(people(self._cursor)) > 1 and self.viewpoint != ALL and not is_finished(self._cursor)

    @property
    def hides_a_hand(self) -> bool:
        owners = people(self._cursor) if self.guarded else []
        return any(self._secrets(seat) for seat in {*owners, *self._stood_in_for()} if not sees(self.eyes, seat))

    @property
    def person_to_move(self) -> int | None:
        seat = self._cursor.to_move
        return seat if self.lent or seat in people(self._cursor) else None

    @property
    def near_seat(self) -> int:
        """The seat whose mat lies nearest: the viewer's, or else that of the person who is deciding, or last did."""
        return eyes if isinstance(eyes := self.eyes, int) else self.last_to_decide

    @property
    def may_reveal(self) -> bool:
        return self.viewpoint == TURN and self.person_to_move not in (None, self.eyes)

    @property
    def may_hide(self) -> bool:
        """Whether a hand is up on a shared screen."""
        return self.viewpoint == TURN and self.shown is not None and len(people(self._cursor)) > 1

    def may_play(self, state: State) -> bool:
        if sheets_seat(self._cursor) is not None:  # every seat's moves are entered here
            return not self._cursor.is_over
        if (seat := self.person_to_move) is None:
            return False
        return sees(self.eyes, seat) or (self.viewpoint == TURN and not self._cursor.rules.needs_secrets(state))

    def covered(self) -> Visibility:
        """The same with the hand down, for all that outlasts the moment: outputs, saved state and files."""
        if not self.may_hide:
            return self
        twin = copy.copy(self)
        twin.hide()
        return twin

    def is_out_of_turn(self, viewpoint: Viewpoint) -> bool:
        """Whether it would show cards to people who are not being asked to look away."""
        if any(sees(viewpoint, seat) and not sees(self.eyes, seat) for seat in self._stood_in_for()):
            return True
        if not self.guarded or viewpoint in (TURN, SPECTATOR, self.eyes):
            return False
        own = viewpoint == self.given or (self.viewpoint == TURN and viewpoint in (self.person_to_move, self.taker))
        return viewpoint == ALL or not own

    def look(self, viewpoint: Viewpoint) -> None:
        """Follow a click on a viewpoint. On a shared screen a seat's only lifts the curtain."""
        seats = people(self._cursor)
        self.viewpoint, self.shown = viewpoint, seats[0] if len(seats) == 1 else None
        if isinstance(viewpoint, int) and viewpoint != self.given and self.guarded:
            self.viewpoint = TURN
            self.show(viewpoint)

    def show(self, seat: int) -> None:
        self.shown, self.taker = seat, None
        self._known[seat] = self._secrets(seat)

    def hide(self) -> None:
        self.shown = None

    def notice_change(self) -> None:
        cursor, seats = self._cursor, people(self._cursor)
        moved, self._node = self._node is not cursor.node, cursor.node
        self.lent = self.lent and not moved
        self._sharers.update(seats if len(seats) > 1 else ())
        if isinstance(self.viewpoint, int) and self.viewpoint != self.given and self.guarded:
            self.viewpoint, self.shown = TURN, None
        if self.shown not in seats or (len(seats) > 1 and self.shown != cursor.to_move):
            self.shown = None
        if self.viewpoint == TURN and len(seats) > 1 and not cursor.is_over:
            self._notice_takings(seats, moved=moved)
        else:
            self.taker = None
        if self.viewpoint in (ALL, TURN) and cursor.to_move is not None and cursor.to_move in seats:
            self.last_to_decide = cursor.to_move

    def _stood_in_for(self) -> set[int]:
        away = self._sharers - set(people(self._cursor))
        return away if away and not is_finished(self._cursor) else set()

    def _notice_takings(self, seats: list[int], *, moved: bool) -> None:
        mover, to_move = self._node.seat, self._cursor.to_move
        if (moved and self._cursor.stepped) or self._known.keys() != set(seats):
            self._known, self.taker = {seat: self._secrets(seat) for seat in seats}, None
        elif moved and mover in seats and (mover != to_move or mover == self.shown):
            before, self._known[mover] = self._known[mover], self._secrets(mover)
            self.taker = mover if self._known[mover] - before else None
        if self.taker == to_move:
            self.taker = None

    def _secrets(self, seat: int) -> Counter[object]:
        view, state = self._cursor.rules.view, self._cursor.now.state
        return Counter(_leaves(view(state, seat))) - Counter(_leaves(view(state, SPECTATOR)))


def _leaves(data: Any, path: tuple[str, ...] = ()) -> Iterator[object]:
    """Each plain value with the keys that lead to it. The order within a list does not count."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _leaves(value, (*path, key))
    elif isinstance(data, list | tuple):
        for value in data:
            yield from _leaves(value, (*path, "[]"))
    else:
        yield path, data
