"""The JSON that a page draws while the editor is open. It shows every card."""

from typing import Any

from ...core.cursor import Cursor
from ...core.display import Display
from ...core.editing import Editable, Map, Number, Order, PieceList, WhichPhase, WhichSeat
from ...core.players import shown_names
from ...core.position_data import write_position
from ...core.viewpoints import ALL
from ...drawing.captions import headline
from ...text.messages import Text, msg, plural, sentence, spans
from ..page import empty_prompt, players
from ..protocol.editor import EditorFixed, EditorPart, EditorView, NamedPart
from ..protocol.views import PositionView
from .call import position_call
from .faults import SketchFault, faults, name_of
from .sketch import Sketch, owner

_GUIDE = msg("Click + to add a piece, and a piece to remove it. Whatever is not placed lies in its deck or supply.")
_GOES_ON = msg("Nothing can be decided at the moment that is set, so play would go on by itself to this one.")


class Overlay(PositionView):
    animate: bool
    editor: EditorView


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


def view(sketch: Sketch, *, may_undo: bool, edited: bool) -> Overlay:
    """The keys of a table's view that the editor replaces, and its own."""
    found = faults(sketch)
    cursor = None if found else sketch.cursor()
    # Unless play goes on by itself, the game stands exactly as sketched.
    staged = cursor if cursor and not _goes_on(sketch, cursor) else None
    seen = staged.view(ALL) if staged else None
    question, guide = _prompt(cursor, staged, found)
    parts = sketch.parts()
    has_map = any(isinstance(part, Map) for part in parts.values())  # a board draws what follows from it, such as rays
    names = shown_names([player.name for player in sketch.players])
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
            "parts": {name: _part(sketch, part, names, seen or {}) for name, part in parts.items()},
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


def _part(sketch: Sketch, part: Editable, names: list[str], seen: dict[str, Any]) -> EditorPart:
    named: NamedPart = {"area": part.area, "label": sentence(part.label)}
    if (seat := owner(part.path)) is not None:
        named |= {"seat": seat, "name": sentence(name_of(part), names)}
    value = sketch.get(part.path)
    match part:
        case Number():
            return {
                **named,
                "kind": "counter",
                "value": value or 0,
                "low": part.low,
                "high": part.high,
                "icon": part.icon,
            }
        case WhichPhase():
            choices = [(phase, sentence(label)) for phase, label in part.choices.items()]
            return {**named, "kind": "phase", "value": value, "choices": choices}
        case WhichSeat():
            value = seen.get(str(part.path[0])) if value is None else value  # the rules may settle it
            return {**named, "kind": "seat", "value": value, "nobody": sentence(part.nobody) if part.nobody else None}
        case PieceList():
            return {
                **named,
                "kind": "pile",
                "pieces": sketch.listed(part),
                "palette": part.palette,
                "room": part.room,
                "marks": [{"label": sentence(label), "keys": dict(keys)} for label, keys in part.marks],
                "marked": sketch.marked(part) if part.marks else [],
            }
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
            for cell, (brush, _, entry) in sketch.placed(part).items()
        },
    }
