"""An open editor: its sketch, and what Undo goes back to."""

from collections import deque
from dataclasses import replace
from functools import cached_property
from itertools import chain, repeat
from typing import Any, Final

from ...bots import LEVELS, make_bot
from ...core.cursor import Cursor
from ...core.players import Bot
from ...text.errors import TableError
from ...text.messages import msg, sentence
from ..drafts import Draft
from . import page
from .call import position_call
from .faults import faults
from .sketch import Sketch

_UNDO_DEPTH: Final = 200


class Editor:
    """It works on a copy of the position on show, picks included, so the table's game is never touched."""

    def __init__(self, draft: Draft) -> None:
        self.first = self.sketch = Sketch.of(draft.moment, draft.cursor.match.players)
        self._earlier: deque[Sketch] = deque(maxlen=_UNDO_DEPTH)

    @cached_property
    def view(self) -> page.Overlay:
        """Kept until the next edit: the table's game may go on changing meanwhile, and each change asks for it."""
        return page.view(self.sketch, may_undo=bool(self._earlier), edited=self.edited)

    @property
    def edited(self) -> bool:
        return self.sketch != self.first

    def redraw(self) -> None:
        vars(self).pop("view", None)

    def cursor(self) -> Cursor | None:
        """None while the position is impossible."""
        return None if self.sketch.faults() else self.sketch.cursor()

    def keep(self) -> dict[str, Any]:
        """The sketch as JSON data for `resume`. A bot goes by its level."""
        seats = [{"bot": seat.level} if isinstance(seat, Bot) else seat for seat in self.sketch.seats]
        return {"position": self.sketch.position, "seats": seats}

    def resume(self, kept: dict[str, Any]) -> None:
        seats: list[str | Bot | None] = []
        for seat, first in zip(kept["seats"], chain(self.first.seats, repeat(None)), strict=False):
            if not isinstance(seat, dict):
                seats.append(seat)
            elif isinstance(first, Bot) and first.level == seat["bot"]:
                seats.append(first)
            else:
                seats.append(make_bot(seat["bot"] if seat["bot"] in LEVELS else "easy"))
        self.sketch = replace(self.first, position=kept["position"], seats=seats)

    def call(self) -> str:
        return position_call(self.possible())

    def possible(self) -> Sketch:
        """The sketch, or a TableError with all its faults."""
        if found := faults(self.sketch):
            names = [player.name for player in self.sketch.players]
            raise TableError(
                " ".join([sentence(msg("This position is impossible.")), *(sentence(f.text, names) for f in found)])
            )
        return self.sketch

    def change_to(self, changed: Sketch) -> None:
        if changed != self.sketch:
            self._earlier.append(self.sketch)
            self.sketch = changed
            self.redraw()

    def undo(self) -> None:
        if self._earlier:
            self.sketch = self._earlier.pop()
            self.redraw()
