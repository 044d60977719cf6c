"""The clicks that change a sketch."""

from collections.abc import Sequence
from typing import Final, TypeVar

from ...core.chance import Moment, read_seed
from ...core.editing import Editable, Map, Number, Order, Path, PieceList, WhichPhase, WhichSeat, reseated
from ...core.players import Bot, read_name
from ...text.errors import TableError, quote, whole_number
from ...text.messages import msg
from ..protocol import intents as sent
from .sketch import Placed, Sketch, sketched

P = TypeVar("P", bound=Editable)

_LONGEST_PILE: Final = 100


def _part(sketch: Sketch, intent: sent.PartEdit, kind: type[P]) -> P:
    part = sketch.parts().get(name := intent["part"])
    if not isinstance(part, kind):
        raise TableError(f"This position has no {quote(name)} that can be changed in that way.")
    return part


def _change(sketch: Sketch, path: Path, value: object) -> None:
    sketch.put(path, value)
    sketch.editing.tidy(path)


def _one_of(what: str, given: str, offered: Sequence[str]) -> str:
    if given not in offered:
        raise TableError(f"There is no {what} {quote(given)} here.")
    return given


# Numbers and choices


def count(sketch: Sketch, intent: sent.CountEdit) -> None:
    """Steps are relative, so that quick clicks add up."""
    counter = _part(sketch, intent, Number)
    if "to" not in intent:
        number = max(counter.low, min((sketch.get(counter.path) or 0) + intent.get("by", 0), counter.high))
    else:
        what = msg("The number for {counter}", counter=counter.label)
        number = whole_number(intent["to"], what, counter.low, counter.high)
    _change(sketch, counter.path, number)


def set_phase(sketch: Sketch, intent: sent.PhaseEdit) -> None:
    part = _part(sketch, intent, WhichPhase)
    if (phase := _one_of("phase", intent["phase"], list(part.choices))) != sketch.get(part.path):
        sketch.editing.restart()
        _change(sketch, part.path, phase)


def set_seat(sketch: Sketch, intent: sent.SeatEdit) -> None:
    part = _part(sketch, intent, WhichSeat)
    seat = None if part.nobody and intent["seat"] is None else _seat(sketch, intent["seat"])
    if seat != sketch.get(part.path):
        if part.restarts:
            sketch.editing.restart()
        _change(sketch, part.path, seat)


# Lists


def add(sketch: Sketch, intent: sent.AddEdit) -> None:
    pile = _part(sketch, intent, PieceList)
    piece = _one_of(
        "piece", intent["piece"], [piece for _, group in sketch.editing.palettes[pile.palette] for piece in group]
    )
    if len(items := sketch.items(pile.path)) >= _LONGEST_PILE:
        raise TableError(msg("The editor holds at most {most} pieces in one place.", most=_LONGEST_PILE))
    _change(sketch, pile.path, [*items, pile.spelling.get(piece, piece)])


def _clicked(sketch: Sketch, intent: sent.RemoveEdit | sent.MarkEdit, pile: PieceList) -> tuple[int, str]:
    """The page names the piece as well as its place, so that a late click cannot hit its neighbour."""
    index, piece = intent["index"], intent["piece"]
    if index < 0 or sketch.listed(pile)[index : index + 1] != [piece]:
        raise TableError(msg("That piece is no longer there."))
    return index, piece


def remove(sketch: Sketch, intent: sent.RemoveEdit) -> None:
    pile = _part(sketch, intent, PieceList)
    items = sketch.items(pile.path)
    del items[_clicked(sketch, intent, pile)[0]]
    _change(sketch, pile.path, items)


def set_mark(sketch: Sketch, intent: sent.MarkEdit) -> None:
    pile = _part(sketch, intent, PieceList)
    if not pile.marks:
        raise TableError("The pieces there take no marks.")
    items, (index, piece) = sketch.items(pile.path), _clicked(sketch, intent, pile)
    mark = pile.marks[whole_number(intent["mark"], "The mark", 0, len(pile.marks) - 1)]
    items[index] = {"name": piece, **mark.keys}
    _change(sketch, pile.path, items)


def swap(sketch: Sketch, intent: sent.SwapEdit) -> None:
    """Swap a piece with the one before it."""
    order = _part(sketch, intent, Order)
    row = sketch.listed(order)
    index = whole_number(intent["index"], "The place in the row", 1, len(row) - 1)
    row.insert(index - 1, row.pop(index))
    _change(sketch, order.path, [order.spelling[piece] for piece in row])


# The map


def _empty_cell(sketch: Sketch, part: Map, cell: str) -> Placed | None:
    if there := sketch.placed(part).get(cell):
        items = sketch.items(there.brush.path)
        del items[there.number]
        sketch.put(there.brush.path, items)
    return there


def _piece_on(sketch: Sketch, part: Map, cell: str) -> Placed:
    if (there := sketch.placed(part).get(cell)) is None:
        raise TableError(msg("No piece stands on {cell}.", cell=cell))
    return there


def paint(sketch: Sketch, intent: sent.PaintEdit) -> None:
    """Put a piece on a cell in place of what is there, or take it off if it is there already."""
    part = _part(sketch, intent, Map)
    brushes = {brush.piece: brush for brush in part.brushes}
    brush, cell = brushes[_one_of("piece", intent["piece"], list(brushes))], _one_of("cell", intent["cell"], part.cells)
    there = _empty_cell(sketch, part, cell)
    entries = [] if there and there.brush == brush else [cell if brush.keys is None else {**brush.keys, "cell": cell}]
    _change(sketch, brush.path, sketch.items(brush.path) + entries)


def erase(sketch: Sketch, intent: sent.CellEdit) -> None:
    part = _part(sketch, intent, Map)
    if there := _empty_cell(sketch, part, _one_of("cell", intent["cell"], part.cells)):
        sketch.editing.tidy(there.brush.path)


def move(sketch: Sketch, intent: sent.MoveEdit) -> None:
    """The piece keeps its place in its list, which may be its age."""
    part = _part(sketch, intent, Map)
    start, end = _one_of("cell", intent["cell"], part.cells), _one_of("cell", intent["to"], part.cells)
    if start != end:
        _empty_cell(sketch, part, end)
    brush, number, entry = _piece_on(sketch, part, start)
    sketch.put((*brush.path, number), end if brush.keys is None else {**entry, "cell": end})
    sketch.editing.tidy(brush.path)


def turn(sketch: Sketch, intent: sent.CellEdit) -> None:
    part = _part(sketch, intent, Map)
    brush, number, entry = _piece_on(sketch, part, cell := _one_of("cell", intent["cell"], part.cells))
    if brush.keys is None or "heading" not in entry:
        raise TableError(msg("The piece on {cell} has no heading to turn.", cell=cell))
    heading = part.headings[(part.headings.index(entry["heading"]) + 1) % len(part.headings)]
    _change(sketch, (*brush.path, number, "heading"), heading)


# Seats


def _seat(sketch: Sketch, given: int | None) -> int:
    return whole_number(given, "The seat", 0, len(sketch.seats) - 1)


def rename(sketch: Sketch, intent: sent.RenameEdit) -> None:
    seat, name = _seat(sketch, intent["seat"]), intent["name"]
    if isinstance(sketch.seats[seat], Bot):
        raise TableError(msg("A bot goes by its level, and takes no other name."))
    sketch.seats[seat] = read_name(name) if name.strip() else None


def add_seat(sketch: Sketch, _: object) -> None:
    _reseat(sketch, [*range(len(sketch.seats)), None])


def remove_seat(sketch: Sketch, intent: sent.RemoveSeatEdit) -> None:
    leaving = _seat(sketch, intent["seat"])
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


def clear(sketch: Sketch, _: object) -> None:
    sketch.position = sketch.plain().position
    for part in sketch.parts().values():
        if isinstance(part, PieceList) and sketch.get(part.path):
            sketch.put(part.path, [])


def deal(sketch: Sketch, _: object) -> None:
    rules = sketch.rules
    moment = Moment(rules, rules.start(), read_seed(None))
    moment.play(None)
    sketch.position = sketched(moment)
