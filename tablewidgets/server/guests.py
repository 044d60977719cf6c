"""One connection: who it is let in as, the table that it is shown, and what it may send. It knows no socket."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import nullcontext
from time import monotonic
from typing import Final, Protocol

from ..core.viewpoints import with_names
from ..drawing.text_board import caption
from ..presenter import Presenter
from ..presenter.controls import refusal
from ..presenter.intents import identity_of
from ..presenter.payloads import check
from ..presenter.protocol.fixed import Fixed
from ..presenter.protocol.replies import Reply
from ..text.errors import TableError, whole_number
from ..text.languages import ENGLISH, LANGUAGES, speaking, voice
from ..text.messages import Text, msg
from . import limits, threads
from .links import Entrance, Entrances
from .schema import Ending, Hello, Position, Push

PROTOCOL: Final = 1
SERVER_FAULT: Final = msg("The server could not do that.")
_SEARCHES: Final = ("analyse", "bot", "line", "review", "weigh")
_fixed: dict[str, Fixed] = {}


class Line(Protocol):
    """Any thread may call these, and none waits."""

    def send(self, push: Push) -> None: ...
    def close(self) -> None: ...
    def later(self, work: Callable[[], None]) -> None:
        """Do it in turn with the connection's messages, and with no lock held."""


class Guest:
    """`receive`, `show` and `left` are called in turn. Other threads go through `later`, or call `end`."""

    def __init__(self, line: Line, entrances: Entrances[Guest], lang: str = ENGLISH) -> None:
        self._line, self._entrances, self.lang = line, entrances, lang
        self.entrance: Entrance[Guest] | None = None
        self.table: Presenter | None = None
        self.is_a_program = False
        self.on_leaving: Callable[[], None] = lambda: None
        self._leave_table: Callable[[], None] = lambda: None
        self._ended, self._serial, self._static_key = False, 0, ""
        self._allowance, self._counted_at, self._refused = float(limits.BURST), monotonic(), 0

    def receive(self, text: str | bytes) -> None:
        if self._ended:
            return
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            message = None
        if not self._is_in_time():
            self._refuse(message, msg("That was too quick, and was not carried out. Try again."), too_quick=True)
        elif message == {"type": "beat"}:
            self.send({})
        elif self.table is None:
            self._greet(message)
        else:
            self._carry_out(self.table, message)

    def send(self, push: Push) -> None:
        if not self._ended:
            self._line.send(push)

    def later(self, work: Callable[[], None]) -> None:
        self._line.later(lambda: None if self._ended else work())

    def show(
        self, make: Callable[[str, Callable[[], None]], Presenter], leave: Callable[[], None] = lambda: None
    ) -> None:
        """Replace its table with one that is made from a language and a listener."""
        self._drop_table()
        table = make(self.lang, self._push)
        with table.locked():
            table.serial = table.at = table.sitting = self._serial + 1
            self.table, self._leave_table = table, leave
            self._push()

    def end(self, why: Ending) -> None:
        self.send({"end": why})
        self._ended = True
        self._line.close()

    def left(self) -> None:
        self._ended = True
        if self.entrance:
            self.entrance.leave(self)
        self._drop_table()
        self.on_leaving()

    def _drop_table(self) -> None:
        if table := self.table:
            with table.locked():
                table.close()
                self.table, self.lang = None, table.lang
            self._leave_table()

    def _is_in_time(self) -> bool:
        now = monotonic()
        self._allowance = min(limits.BURST, self._allowance + (now - self._counted_at) * limits.MESSAGES_A_SECOND)
        self._counted_at, in_time = now, self._allowance >= 1
        self._allowance -= in_time
        self._refused = max(0, self._refused + (-1 if in_time else 1))
        return in_time

    def _refuse(self, message: object, text: Text, *, too_quick: bool = False) -> None:
        with speaking(voice(self.table.lang if self.table else self.lang)):
            reply: Reply = {"id": identity_of(message), "serial": self._serial, **refusal(text)}
        self.send({"reply": {**reply, "too_quick": True} if too_quick else reply})
        if self._refused >= limits.BURST:
            self.end("malformed")

    def _greet(self, message: object) -> None:
        try:
            check(message, Hello, "hello")
            assert isinstance(message, dict)
            hello = Hello(**message)  # type: ignore[typeddict-item]
            self._serial = whole_number(hello["serial"], "serial", 0, 10**12)
        except TableError:
            return self.end("malformed")
        if hello["protocol"] != PROTOCOL:
            return self.end("version")
        if self.entrance is None:
            entrance = self._entrances.find(hello["link"])
            if why := entrance.enter(self) if entrance else "unknown":
                return self.end(why)
            self.entrance = entrance
        assert self.entrance is not None
        self.lang = hello["lang"] if hello["lang"] in LANGUAGES else ENGLISH
        self.is_a_program = hello.get("program", False)
        return self.entrance.admit(self, hello)

    def _carry_out(self, table: Presenter, message: object) -> None:
        searches = isinstance(message, dict) and message.get("type") in _SEARCHES
        with threads.thinking() if searches and table.role != "player" else nullcontext():
            reply: Reply = table.handle(message)
        if "error" in reply:  # its words might tell of a hand
            self._refuse(message, SERVER_FAULT)
        else:
            self.send({"reply": reply})

    def _push(self) -> None:
        if (table := self.table) is None:
            return
        self._serial = table.serial
        if self.is_a_program:
            self.send({"position": _position(table)})
            return
        push: Push = {"view": table.view(), "title": table.title()}
        if (key := table.static_key) != self._static_key:
            self._static_key = key
            push["fixed"] = _fixed.get(key) or _fixed.setdefault(key, table.static())
        self.send(push)


def _position(table: Presenter) -> Position:
    cursor, state, eyes = table.cursor, table.draft.state, table.visibility.eyes
    moves = cursor.rules.legal(state) if table.visibility.may_play(state) and not table.paused else []
    return {
        "at": table.at,
        "serial": table.serial,
        "view": with_names(cursor.rules.view(state, eyes), cursor.match.names),
        "moves": [[move.verb, *move.args] for move in moves],
        "over": cursor.is_over,
        "names": cursor.match.names,
        "text": caption(cursor, eyes),
    }
