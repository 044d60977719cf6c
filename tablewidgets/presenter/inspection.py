"""What the Inspect tab shows. Each part travels only when it is asked for."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import Final, NamedTuple

from ..core import layout
from ..core.cursor import Cursor
from ..core.display import Display
from ..core.position_data import write_position
from ..core.rules import State
from ..core.viewpoints import ALL, Viewpoint, sees
from ..formats.records.writing import write_record
from ..text.messages import Seat, Text, sentence, spans
from .move_list import saw_all
from .protocol.panels import Chance, Inspection, LegalMove, MemoryRow, PileOdds, SeenDraw
from .protocol.replies import TextFile
from .visibility import Visibility, people


def export(what: str, cursor: Cursor) -> TextFile:
    """The record, the position or a cell. Secrets and all, so only for a click that asks for just this."""
    if what == "position":
        position = json.dumps(write_position(cursor.now, cursor.match.names), ensure_ascii=False)
        return {"name": f"{cursor.rules.id}-position.json", "text": position}
    if what == "cell":
        return {"name": f"{cursor.rules.id}.py", "text": as_cell(cursor)}
    return {"name": f"{cursor.rules.id}.tw", "text": write_record(cursor)}


def as_cell(cursor: Cursor) -> str:
    """The record stays readable, and no name or comment in it can end the string."""
    record = write_record(cursor).replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
    return f'import tablewidgets as tw\n\ngame = tw.loads("""\\\n{record}""")\ntw.play(game)\n'


class Draw(NamedTuple):
    pile: str
    outcome: str | None
    """None if the viewpoint did not see it."""
    chances: dict[str, Fraction]
    """All that could have come. Empty if the viewpoint cannot tell: what the pile lacked, a rival holds."""


def draws(cursor: Cursor, eyes: Viewpoint) -> Iterator[Draw]:
    """Those of the latest move, and what this viewpoint may swap each for."""
    node, rules = cursor.node, cursor.rules
    if node.parent is None or node.move is None or not node.outcomes:
        return
    state, seen = node.parent.moment().state, saw_all(node, eyes)
    rules.apply(state, node.move)
    for outcome in node.outcomes:
        pile, bag = rules.bag(state)
        odds = rules.odds(state, eyes).get(pile)
        known = eyes == ALL or (seen and odds is not None and not odds.elsewhere)
        chances = {each: Fraction(n, len(bag)) for each, n in Counter(sorted(bag)).items()} if known else {}
        yield Draw(pile, outcome if seen else None, chances)
        rules.resolve(state, outcome)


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
        items = [spans(item) for item in row.items if not isinstance(item, layout.Counter | layout.Pile | layout.Piece)]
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
