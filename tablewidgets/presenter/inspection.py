"""What the Inspect tab shows. Each part travels only when it is asked for."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, Final

from ..core.cursor import Cursor
from ..core.display import Display
from ..core.layout import Counter, Piece, Pile
from ..core.position_data import write_position
from ..core.rules import State
from ..core.viewpoints import sees
from ..formats.records.writing import write_record
from ..text.errors import TableError, quote
from ..text.messages import Seat, Text, sentence, spans
from .keeping.cell import as_cell
from .visibility import Visibility, people
from .what_if import draws


def inspect(part: str, cursor: Cursor, state: State, visibility: Visibility) -> Any:
    """`state` is the game's, or that of the table's draft."""
    if part not in _PARTS:
        raise TableError(f"The page asked to inspect {quote(part)}, which a table cannot show.")
    return _PARTS[part](cursor, state, visibility)


def export(what: str, cursor: Cursor) -> dict[str, str]:
    """Secrets and all, so only for a click that asks for just this."""
    if what == "record":
        return {"name": f"{cursor.rules.id}.tw", "text": write_record(cursor)}
    if what == "position":
        return {
            "name": f"{cursor.rules.id}-position.json",
            "text": json.dumps(write_position(cursor.now, cursor.match.names), ensure_ascii=False),
        }
    if what == "cell":
        return {"name": f"{cursor.rules.id}.py", "text": as_cell(cursor)}
    raise TableError(f"The page asked for {quote(what)}, and a table gives only a record, a position or a cell.")


def _legal(cursor: Cursor, state: State, visibility: Visibility) -> list[dict[str, Any]] | None:
    rules = cursor.rules
    if state.actor >= 0 and not sees(visibility.eyes, state.actor) and rules.needs_secrets(state):
        return None
    return [{"move": str(move), "label": spans(rules.display.label([move]))} for move in rules.legal(state)]


def _odds(cursor: Cursor, state: State, visibility: Visibility) -> list[dict[str, Any]]:
    display = cursor.rules.display
    return [
        {"pile": sentence(display.pile_name(pile)), "chances": _chances(display, chances)}
        for pile, chances in cursor.odds(visibility.eyes).items()
    ]


def _draws(cursor: Cursor, state: State, visibility: Visibility) -> list[dict[str, Any]]:
    display = cursor.rules.display
    return [
        {
            "pile": sentence(display.pile_name(pile)),
            "outcome": outcome,
            "label": outcome and spans(display.outcome_name(outcome)),
            "chances": _chances(display, chances),
        }
        for pile, outcome, chances in draws(cursor, visibility.eyes)
    ]


def _chances(display: Display, chances: Mapping[str, Fraction]) -> list[dict[str, Any]]:
    return [
        {"outcome": outcome, "label": spans(display.outcome_name(outcome)), "odds": chance.as_integer_ratio()}
        for outcome, chance in chances.items()
    ]


def _memory(cursor: Cursor, state: State, visibility: Visibility) -> list[dict[str, Any]]:
    """Most cards come to a hand in sight of all, so a list of them would show a person's hand. Its items are None."""
    hidden = [Seat(seat) for seat in people(cursor) if not sees(visibility.eyes, seat)] if visibility.guarded else []
    rows = []
    for row in cursor.rules.display.remembered(cursor.rules.view(state, visibility.eyes)):
        items = [spans(item) for item in row.items if not isinstance(item, Counter | Pile | Piece)]
        named = row.label.params.values() if isinstance(row.label, Text) else ()
        rows.append({"label": spans(row.label), "items": None if any(each in hidden for each in named) else items})
    return rows


_PARTS: Final[dict[str, Callable[[Cursor, State, Visibility], Any]]] = {
    "legal": _legal,
    "odds": _odds,
    "draws": _draws,
    "memory": _memory,
}
