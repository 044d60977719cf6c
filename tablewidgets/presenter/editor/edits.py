"""The clicks that change a sketch. Each is handed a copy, so one that is refused leaves no trace."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final, TypeVar

from ...core.chance import Moment, read_seed
from ...core.editing import Counter, Map, Order, Part, Path, Phase, Pile, WhichSeat, reseated
from ...core.players import Bot, read_name
from ...text.errors import TableError, quote, whole_number
from ...text.messages import msg
from ..intents import Intent
from . import pieces
from .sketch import Sketch, sketched

P = TypeVar("P", bound=Part)

_LONGEST_PILE: Final = 100


def _part(sketch: Sketch, intent: Intent, kind: type[P]) -> P:
    part = sketch.parts().get(name := intent.field("part", str))
    if not isinstance(part, kind):
        raise TableError(f"This position has no {quote(name)} that can be changed in that way.")
    return part


def _change(sketch: Sketch, path: Path, value: object) -> None:
    sketch.put(path, value)
    sketch.editing.tidy(path)


def _one_of(intent: Intent, key: str, offered: Sequence[str]) -> str:
    if (given := intent.field(key, str)) not in offered:
        raise TableError(f"There is no {key} {quote(given)} here.")
    return given


# Numbers and choices


def _count(sketch: Sketch, intent: Intent) -> None:
    """Steps are relative, so that quick clicks add up."""
    counter = _part(sketch, intent, Counter)
    if intent.raw("to") is None:
        number = max(counter.low, min((sketch.get(counter.path) or 0) + intent.field("by", int), counter.high))
    else:
        number = whole_number(
            intent.raw("to"), msg("The number for {counter}", counter=counter.label), counter.low, counter.high
        )
    _change(sketch, counter.path, number)


def _set_phase(sketch: Sketch, intent: Intent) -> None:
    part = _part(sketch, intent, Phase)
    if (phase := _one_of(intent, "phase", list(part.choices))) != sketch.get(part.path):
        sketch.editing.restart()
        _change(sketch, part.path, phase)


def _set_seat(sketch: Sketch, intent: Intent) -> None:
    part = _part(sketch, intent, WhichSeat)
    seat = None if part.nobody and intent.raw("seat") is None else _seat(sketch, intent)
    if seat != sketch.get(part.path):
        if part.restarts:
            sketch.editing.restart()
        _change(sketch, part.path, seat)


# Lists


def _add(sketch: Sketch, intent: Intent) -> None:
    pile = _part(sketch, intent, Pile)
    piece = _one_of(intent, "piece", [piece for _, group in sketch.editing.palettes[pile.palette] for piece in group])
    if len(items := sketch.items(pile.path)) >= _LONGEST_PILE:
        raise TableError(msg("The editor holds at most {most} pieces in one place.", most=_LONGEST_PILE))
    _change(sketch, pile.path, [*items, pile.spelling.get(piece, piece)])


def _clicked(sketch: Sketch, intent: Intent, pile: Pile) -> tuple[int, str]:
    """The page names the piece as well as its place, so that a late click cannot hit its neighbour."""
    index, piece = intent.field("index", int), intent.field("piece", str)
    if index < 0 or pieces.listed(sketch, pile)[index : index + 1] != [piece]:
        raise TableError(msg("That piece is no longer there."))
    return index, piece


def _remove(sketch: Sketch, intent: Intent) -> None:
    pile = _part(sketch, intent, Pile)
    items = sketch.items(pile.path)
    del items[_clicked(sketch, intent, pile)[0]]
    _change(sketch, pile.path, items)


def _mark(sketch: Sketch, intent: Intent) -> None:
    pile = _part(sketch, intent, Pile)
    if not pile.marks:
        raise TableError("The pieces there take no marks.")
    items, (index, piece) = sketch.items(pile.path), _clicked(sketch, intent, pile)
    mark = pile.marks[whole_number(intent.raw("mark"), "The mark", 0, len(pile.marks) - 1)]
    items[index] = {"name": piece, **mark.keys}
    _change(sketch, pile.path, items)


def _swap(sketch: Sketch, intent: Intent) -> None:
    """Swap a piece with the one before it."""
    order = _part(sketch, intent, Order)
    row = pieces.listed(sketch, order)
    index = whole_number(intent.raw("index"), "The place in the row", 1, len(row) - 1)
    row.insert(index - 1, row.pop(index))
    _change(sketch, order.path, [order.spelling[piece] for piece in row])


# The map


def _empty_cell(sketch: Sketch, part: Map, cell: str) -> pieces.Standing | None:
    if there := pieces.standing(sketch, part).get(cell):
        items = sketch.items(there.brush.path)
        del items[there.number]
        sketch.put(there.brush.path, items)
    return there


def _piece_on(sketch: Sketch, part: Map, cell: str) -> pieces.Standing:
    if (there := pieces.standing(sketch, part).get(cell)) is None:
        raise TableError(msg("No piece stands on {cell}.", cell=cell))
    return there


def _paint(sketch: Sketch, intent: Intent) -> None:
    """Put a piece on a cell in place of what is there, or take it off if it is there already."""
    part = _part(sketch, intent, Map)
    brushes = {brush.piece: brush for brush in part.brushes}
    brush, cell = brushes[_one_of(intent, "piece", list(brushes))], _one_of(intent, "cell", part.cells)
    there = _empty_cell(sketch, part, cell)
    entries = [] if there and there.brush == brush else [cell if brush.keys is None else {**brush.keys, "cell": cell}]
    _change(sketch, brush.path, sketch.items(brush.path) + entries)


def _erase(sketch: Sketch, intent: Intent) -> None:
    part = _part(sketch, intent, Map)
    if there := _empty_cell(sketch, part, _one_of(intent, "cell", part.cells)):
        sketch.editing.tidy(there.brush.path)


def _move(sketch: Sketch, intent: Intent) -> None:
    """The piece keeps its place in its list, which may be its age."""
    part = _part(sketch, intent, Map)
    start, end = _one_of(intent, "cell", part.cells), _one_of(intent, "to", part.cells)
    if start != end:
        _empty_cell(sketch, part, end)
    brush, number, entry = _piece_on(sketch, part, start)
    sketch.put((*brush.path, number), end if brush.keys is None else {**entry, "cell": end})
    sketch.editing.tidy(brush.path)


def _turn(sketch: Sketch, intent: Intent) -> None:
    part = _part(sketch, intent, Map)
    brush, number, entry = _piece_on(sketch, part, cell := _one_of(intent, "cell", part.cells))
    if brush.keys is None or "heading" not in entry:
        raise TableError(msg("The piece on {cell} has no heading to turn.", cell=cell))
    heading = part.headings[(part.headings.index(entry["heading"]) + 1) % len(part.headings)]
    _change(sketch, (*brush.path, number, "heading"), heading)


# Seats


def _seat(sketch: Sketch, intent: Intent) -> int:
    return whole_number(intent.raw("seat"), "The seat", 0, len(sketch.seats) - 1)


def _rename(sketch: Sketch, intent: Intent) -> None:
    seat, name = _seat(sketch, intent), intent.field("name", str)
    if isinstance(sketch.seats[seat], Bot):
        raise TableError(msg("A bot goes by its level, and takes no other name."))
    sketch.seats[seat] = read_name(name) if name.strip() else None


def _add_seat(sketch: Sketch, intent: Intent) -> None:
    _reseat(sketch, [*range(len(sketch.seats)), None])


def _remove_seat(sketch: Sketch, intent: Intent) -> None:
    leaving = _seat(sketch, intent)
    _reseat(sketch, [seat for seat in range(len(sketch.seats)) if seat != leaving])


def _reseat(sketch: Sketch, old_seats: Sequence[int | None]) -> None:
    sketch.editing.restart()
    pointers = [part for part in sketch.parts().values() if isinstance(part, WhichSeat)]
    sketch.seats = [None if old is None else sketch.seats[old] for old in old_seats]
    players, newcomer = sketch.items(("players",)), sketch.plain().position["players"][-1]
    sketch.put(("players",), [newcomer if old is None else players[old] for old in old_seats])
    for part in pointers:
        if (seat := sketch.get(part.path)) is not None:
            sketch.put(part.path, next(iter(reseated([seat], old_seats)), None if part.nobody else 0))
    sketch.editing.reseat(old_seats)
    sketch.editing.tidy(("players",))


# The whole position


def _clear(sketch: Sketch, intent: Intent) -> None:
    sketch.position = sketch.plain().position
    for part in sketch.parts().values():
        if isinstance(part, Pile) and sketch.get(part.path):
            sketch.put(part.path, [])


def _deal(sketch: Sketch, intent: Intent) -> None:
    rules = sketch.rules
    moment = Moment(rules, rules.start(), read_seed(None))
    moment.play(None)
    sketch.position = sketched(moment)


EDITS: Final[dict[str, Callable[[Sketch, Intent], None]]] = {
    "count": _count,
    "phase": _set_phase,
    "seat": _set_seat,
    "add": _add,
    "remove": _remove,
    "mark": _mark,
    "swap": _swap,
    "paint": _paint,
    "erase": _erase,
    "move": _move,
    "turn": _turn,
    "rename": _rename,
    "add-seat": _add_seat,
    "remove-seat": _remove_seat,
    "restart": lambda sketch, intent: sketch.editing.restart(),
    "clear": _clear,
    "deal": _deal,
}
