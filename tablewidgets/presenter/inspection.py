"""What the Inspect tab shows. Each part travels only when it is asked for."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Final

from ..core.cursor import Cursor
from ..core.display import Display
from ..core.layout import Counter, Piece, Pile
from ..core.position_data import write_position
from ..core.rules import State
from ..core.viewpoints import sees
from ..formats.records.writing import write_record
from ..text.messages import Seat, Text, sentence, spans
from .keeping.cell import as_cell
from .protocol.panels import Chance, Inspection, LegalMove, MemoryRow, PileOdds, SeenDraw
from .protocol.replies import TextFile
from .visibility import Visibility, people
from .what_if import draws


def export(what: str, cursor: Cursor) -> TextFile:
    """The record, the position or a cell. Secrets and all, so only for a click that asks for just this."""
    if what == "position":
        position = json.dumps(write_position(cursor.now, cursor.match.names), ensure_ascii=False)
        return {"name": f"{cursor.rules.id}-position.json", "text": position}
    if what == "cell":
        return {"name": f"{cursor.rules.id}.py", "text": as_cell(cursor)}
    return {"name": f"{cursor.rules.id}.tw", "text": write_record(cursor)}


def _legal(cursor: Cursor, state: State, visibility: Visibility) -> list[LegalMove] | None:
    rules = cursor.rules
    if state.actor >= 0 and not sees(visibility.eyes, state.actor) and rules.needs_secrets(state):
        return None
    return [{"move": str(move), "label": spans(rules.display.label([move]))} for move in rules.legal(state)]


def _odds(cursor: Cursor, state: State, visibility: Visibility) -> list[PileOdds]:
    display = cursor.rules.display
    return [
        {"pile": sentence(display.pile_name(pile)), "chances": _chances(display, chances)}
        for pile, chances in cursor.odds(visibility.eyes).items()
    ]


def _draws(cursor: Cursor, state: State, visibility: Visibility) -> list[SeenDraw]:
    display = cursor.rules.display
    return [
        {
            "pile": sentence(display.pile_name(pile)),
            "outcome": outcome,
            "label": spans(display.outcome_name(outcome)) if outcome else None,
            "chances": _chances(display, chances),
        }
        for pile, outcome, chances in draws(cursor, visibility.eyes)
    ]


def _chances(display: Display, chances: Mapping[str, Fraction]) -> list[Chance]:
    return [
        {"outcome": outcome, "label": spans(display.outcome_name(outcome)), "odds": chance.as_integer_ratio()}
        for outcome, chance in chances.items()
    ]


def _memory(cursor: Cursor, state: State, visibility: Visibility) -> list[MemoryRow]:
    """Most cards come to a hand in sight of all, so a list of them would show a person's hand. Its items are None."""
    hidden = [Seat(seat) for seat in people(cursor) if not sees(visibility.eyes, seat)] if visibility.guarded else []
    rows: list[MemoryRow] = []
    for row in cursor.rules.display.remembered(cursor.rules.view(state, visibility.eyes)):
        items = [spans(item) for item in row.items if not isinstance(item, Counter | Pile | Piece)]
        named = row.label.params.values() if isinstance(row.label, Text) else ()
        rows.append({"label": spans(row.label), "items": None if any(each in hidden for each in named) else items})
    return rows


PARTS: Final[dict[str, Callable[[Cursor, State, Visibility], Inspection]]] = {
    "legal": _legal,
    "odds": _odds,
    "draws": _draws,
    "memory": _memory,
}
"""The state is the game's, or that of the table's draft."""
