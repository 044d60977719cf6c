"""An open editor: its sketch, what Undo goes back to, and the ways in and out."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from functools import cached_property
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any, Final

from ...bots import LEVELS, make_bot
from ...core.cursor import Cursor
from ...core.players import Bot
from ...core.viewpoints import ALL
from ...text.errors import TableError, quote
from ...text.messages import msg, sentence
from ..intents import Intent
from . import page
from .call import position_call
from .edits import EDITS
from .faults import faults
from .sketch import Sketch

if TYPE_CHECKING:
    from ..presenter import Presenter

_UNDO_DEPTH: Final = 200


class Editor:
    """It works on a copy of the position on show, picks included, so the table's game is never touched."""

    def __init__(self, presenter: Presenter) -> None:
        self._first = self._sketch = Sketch.of(presenter.draft._moment, presenter.cursor.match.players)
        self._earlier: deque[Sketch] = deque(maxlen=_UNDO_DEPTH)

    @cached_property
    def view(self) -> dict[str, Any]:
        """Kept until the next edit: the table's game may go on changing meanwhile, and each change asks for it."""
        return page.view(self._sketch, {"may_undo": bool(self._earlier), "edited": self.edited})

    @property
    def edited(self) -> bool:
        return self._sketch != self._first

    def redraw(self) -> None:
        vars(self).pop("view", None)

    def cursor(self) -> Cursor | None:
        """None while the position is impossible."""
        return None if self._sketch.faults() else self._sketch.cursor()

    def keep(self) -> dict[str, Any]:
        """The sketch as JSON data for `resume`. A bot goes by its level."""
        seats = [{"bot": seat.level} if isinstance(seat, Bot) else seat for seat in self._sketch.seats]
        return {"position": self._sketch.position, "seats": seats}

    def resume(self, kept: dict[str, Any]) -> None:
        seats: list[str | Bot | None] = []
        for seat, first in zip(kept["seats"], chain(self._first.seats, repeat(None)), strict=False):
            if not isinstance(seat, dict):
                seats.append(seat)
            elif isinstance(first, Bot) and first.level == seat["bot"]:
                seats.append(first)
            else:
                seats.append(make_bot(seat["bot"] if seat["bot"] in LEVELS else "easy"))
        self._sketch = replace(self._first, position=kept["position"], seats=seats)

    def call(self) -> str:
        return position_call(self.possible())

    def possible(self) -> Sketch:
        """The sketch, or a TableError with all its faults."""
        if found := faults(self._sketch):
            names = [player.name for player in self._sketch.players]
            raise TableError(
                " ".join([sentence(msg("This position is impossible.")), *(sentence(f.text, names) for f in found)])
            )
        return self._sketch

    def edit(self, what: str, intent: Intent) -> None:
        self.redraw()
        if what == "undo":
            self._sketch = self._earlier.pop() if self._earlier else self._sketch
            return
        if what == "reset":
            changed = self._first
        elif what in EDITS:
            EDITS[what](changed := self._sketch.copy(), intent)
        else:
            raise TableError(f"The page asked for {quote(what)}, which the editor cannot do.")
        if changed != self._sketch:
            self._earlier.append(self._sketch)
            self._sketch = changed


def handle(presenter: Presenter, intent: Intent) -> None:
    """Carry out one of the editor's intents."""
    what, editor = intent.field("do", str), presenter.editor
    if what == "open":
        if editor is None and presenter.visibility.hides_a_hand:
            intent.confirm(msg("The editor shows every hand."), msg("Open the editor"))
        presenter.set_editor(editor or Editor(presenter))
    elif what == "cancel":
        if editor and editor.edited:
            intent.confirm(msg("Leaving the editor drops what you have set up."), msg("Drop it"))
        presenter.set_editor(None)
    elif editor is None:
        raise TableError("The editor is not open.")
    elif what == "play":
        presenter.set_game(editor.possible().cursor())
    elif what == "analyse":
        sketch = editor.possible()
        presenter.set_game(replace(sketch, seats=[player.name for player in sketch.players]).cursor(), ALL)
        presenter.visibility.given = None  # it is for this position, and must not pass to a game that is reopened
    else:
        editor.edit(what, intent)
        presenter.set_editor(editor)
