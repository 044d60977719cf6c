"""The position editor, for any game: its sketch, what Undo goes back to, and what the page draws of it."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import chain, repeat
from typing import Any, Final

from ...bots import LEVELS, make_bot
from ...core.chance import write_position
from ...core.cursor import Cursor
from ...core.display import Display
from ...core.editing import (
    Editable,
    Map,
    Number,
    OneOf,
    Option,
    Order,
    PieceList,
    SomeOf,
    WhichPhase,
    WhichSeat,
    WhichSeats,
)
from ...core.players import Bot, shown_names
from ...core.viewpoints import ALL
from ...drawing.text_board import headline
from ...text.errors import TableError
from ...text.messages import Text, msg, plural, sentence, spans
from ..drafts import Draft
from ..page import empty_prompt, players
from ..protocol.editor import CounterPart, EditorFixed, EditorPart, EditorView, NamedPart, PilePart
from ..protocol.views import PositionView
from .call import position_call
from .options import chosen, key_of, on_offer
from .sketch import Sketch, SketchFault, faults, name_of, owner

_UNDO_DEPTH: Final = 200
_GUIDE = msg("Click + to add a piece, and a piece to remove it. Whatever is not placed lies in its deck or supply.")
_GOES_ON = msg("Nothing can be decided at the moment that is set, so play would go on by itself to this one.")


class Overlay(PositionView):
    animate: bool
    editor: EditorView


class Editor:
    """It works on a copy of the position on show, picks included, so the table's game is never touched."""

    def __init__(self, draft: Draft) -> None:
        self.first = self.sketch = Sketch.of(draft.moment, draft.cursor.match.players)
        self._earlier: deque[Sketch] = deque(maxlen=_UNDO_DEPTH)

    @cached_property
    def view(self) -> Overlay:
        """Kept until the next edit: the table's game may go on changing meanwhile, and each change asks for it."""
        return overlay(self.sketch, may_undo=bool(self._earlier), edited=self.edited)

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


# The JSON that a page draws while the editor is open. It shows every card.


def editor_fixed(display: Display) -> EditorFixed:
    """The pieces and their palettes, which travel when the editor opens."""
    editing = display.editing
    return {
        "pieces": {
            piece: {"label": spans(label), "copies": copies, "about": sentence(about)}
            for piece, (label, copies, about) in editing.pieces.items()
        },
        "palettes": {
            name: [(sentence(heading), list(group)) for heading, group in palette]
            for name, palette in editing.palettes.items()
        },
    }


def overlay(sketch: Sketch, *, may_undo: bool, edited: bool) -> Overlay:
    """The keys of a table's view that the editor replaces, and its own."""
    found = faults(sketch)
    cursor = None if found else sketch.cursor()
    # Unless play goes on by itself, the game stands exactly as sketched.
    staged = cursor if cursor and not _goes_on(sketch, cursor) else None
    seen = staged.view(ALL) if staged else None
    question, guide = _prompt(cursor, staged, found)
    parts = drawn_parts(sketch, seen or {})
    has_map = any(part["kind"] == "map" for part in parts.values())  # a board draws what follows from it, such as rays
    return {
        "stage": sentence(msg("Editor")),
        "players": players(sketch.players),
        "to_move": cursor.to_move if cursor else None,
        "board": sketch.game_type.display.board(seen) if seen and has_map else None,
        "prompt": empty_prompt(question, guide),
        "bot_due": False,
        "animate": False,
        "moves": [],
        "draft": [],
        "events": [],
        "scores": [],
        "log": [],
        "marks": [],
        "editor": {
            "parts": parts,
            "left": sketch.left(),
            "faults": [{"text": spans(text), "part": part, "cell": cell} for text, part, cell in found],
            "under_way": sketch.restarted() != sketch,
            "call": position_call(sketch) if cursor else None,
            "may_undo": may_undo,
            "edited": edited,
        },
    }


def _goes_on(sketch: Sketch, cursor: Cursor) -> bool:
    now = write_position(cursor.now, cursor.match.names)
    return any(sketch.position.get(key) not in (None, now.get(key)) for key in ("phase", "round")) or (
        cursor.to_move is not None and sketch.position.get("to_move") not in (None, cursor.to_move)
    )


def _prompt(cursor: Cursor | None, staged: Cursor | None, found: list[SketchFault]) -> tuple[Text, Text]:
    if cursor is None:
        count = plural("This position has {n} fault.", "This position has {n} faults.", len(found))
        return count, found[0].text
    return headline(cursor), _GUIDE if staged else _GOES_ON


def drawn_parts(sketch: Sketch, seen: dict[str, Any]) -> dict[str, EditorPart]:
    """`seen` is the view of the game that the sketch makes, if it makes one."""
    names = shown_names([player.name for player in sketch.players])
    return {name: _part(sketch, part, names, seen) for name, part in sketch.parts().items()}


def _labelled(sketch: Sketch, options: Iterable[Option], names: list[str]) -> list[tuple[str, str]]:
    """The page has the pieces' names already."""
    pieces = sketch.editing.pieces
    return [
        (key_of(value), "" if isinstance(label, str) and label in pieces else sentence(label, names))
        for value, label, *_ in options
    ]


def _counter(sketch: Sketch, part: Number, named: NamedPart) -> CounterPart:
    counter: CounterPart = {
        **named,
        "kind": "counter",
        "value": sketch.number(part),
        "low": part.low,
        "high": part.high,
        "icon": part.icon or "",
    }
    if not part.icon:
        del counter["icon"]
    return counter


def _pile(sketch: Sketch, part: PieceList, named: NamedPart) -> PilePart:
    pile: PilePart = {
        **named,
        "kind": "pile",
        "pieces": sketch.listed(part),
        "palette": part.palette,
        "room": part.room,
        "backs": list(part.backs),
        "marks": [{"label": sentence(label), "keys": dict(keys)} for label, keys in part.marks],
        "marked": sketch.marked(part),
    }
    # A view has dozens of piles and counters, and must stay small.
    if not part.backs:
        del pile["backs"]
    if not part.marks:
        del pile["marks"], pile["marked"]
    return pile


def _part(sketch: Sketch, part: Editable, names: list[str], seen: dict[str, Any]) -> EditorPart:
    named: NamedPart = {"area": part.area, "label": sentence(part.label, names)}
    if (seat := owner(part.path)) is not None:
        named |= {"seat": seat, "name": sentence(name_of(part), names)}
    value = sketch.get(part.path)
    match part:
        case Number():
            return _counter(sketch, part, named)
        case WhichPhase():
            choices = [(phase, sentence(label)) for phase, label in part.choices.items()]
            headings = {phase: sentence(heading) for phase, heading in part.headings.items()}
            return {**named, "kind": "phase", "value": value, "choices": choices, "headings": headings}
        case WhichSeats():
            return {**named, "kind": "seats", "value": sketch.items(part.path)}
        case OneOf() | SomeOf():
            return {
                **named,
                "kind": "choice" if isinstance(part, OneOf) else "choices",
                "chosen": _labelled(sketch, chosen(part, value), names),
                "offered": _labelled(sketch, on_offer(part, value).values(), names),
            }
        case WhichSeat():
            if value is None:
                value = seen.get(str(part.path[0])) if part.usual is None else part.usual  # the rules may settle it
            return {**named, "kind": "seat", "value": value, "nobody": sentence(part.nobody) if part.nobody else None}
        case PieceList():
            return _pile(sketch, part, named)
        case Order():
            return {**named, "kind": "order", "pieces": sketch.listed(part)}
    assert isinstance(part, Map)
    return {
        **named,
        "kind": "map",
        "brushes": [(brush.piece, owner(brush.path)) for brush in part.brushes],
        "turns": bool(part.headings),
        "cells": {
            cell: (brush.piece, entry["heading"]) if brush.keys and "heading" in entry else (brush.piece,)
            for cell, (brush, _, entry) in sorted(sketch.placed(part).items(), key=lambda each: each[1].number)
        },
    }
