"""The position editor's intents: the ways in, out and back, and the clicks that change a sketch."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final, TypeVar

from ...core.chance import Moment, read_seed
from ...core.editing import (
    Editable,
    Map,
    Number,
    OneOf,
    Order,
    Path,
    PieceList,
    SomeOf,
    WhichPhase,
    WhichSeat,
    WhichSeats,
    reseated,
)
from ...core.players import Bot, read_name
from ...core.viewpoints import ALL
from ...text.errors import TableError, quote, whole_number
from ...text.messages import msg
from ..controls import confirm
from ..editor import Editor
from ..editor.options import chosen, key_of, on_offer, spelt
from ..editor.sketch import Placed, Sketch, sketched
from ..protocol import intents as sent
from ..state import TableState

Sent = TypeVar("Sent")
P = TypeVar("P", bound=Editable)

_LONGEST_PILE: Final = 100


def _editor(table: TableState) -> Editor:
    if table.editor is None:
        raise TableError("The editor is not open.")
    return table.editor


def open_editor(table: TableState, intent: sent.BareEdit) -> None:
    if table.editor is None and table.visibility.hides_a_hand:
        confirm(intent, msg("The editor shows every hand."), msg("Open the editor"))
    table.set_editor(table.editor or Editor(table.draft))


def cancel(table: TableState, intent: sent.BareEdit) -> None:
    if table.editor and table.editor.edited:
        confirm(intent, msg("Leaving the editor drops what you have set up."), msg("Drop it"))
    table.set_editor(None)


def play(table: TableState, _: object) -> None:
    table.set_game(_editor(table).possible().cursor())


def analyse(table: TableState, _: object) -> None:
    sketch = _editor(table).possible()
    table.set_game(replace(sketch, seats=[player.name for player in sketch.players]).cursor(), ALL)
    table.visibility.given = None  # it is for this position, and must not pass to a game that is reopened


def undo(table: TableState, _: object) -> None:
    _editor(table).undo()
    table.publish()


def reset(table: TableState, _: object) -> None:
    _editor(table).change_to(_editor(table).first)
    table.publish()


def change(table: TableState, edit: Callable[[Sketch, Sent], None], intent: Sent) -> None:
    """The edit is handed a copy, so one that is refused leaves no trace."""
    edit(changed := _editor(table).sketch.copy(), intent)
    _editor(table).change_to(changed)
    table.publish()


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
        number = max(counter.low, min(sketch.number(counter) + intent.get("by", 0), counter.high))
    else:
        what = msg("The number for {counter}", counter=counter.label)
        number = whole_number(intent["to"], what, counter.low, counter.high)
    _change(sketch, counter.path, number)


def set_phase(sketch: Sketch, intent: sent.PhaseEdit) -> None:
    part = _part(sketch, intent, WhichPhase)
    if (phase := _one_of("phase", intent["phase"], list(part.choices))) != sketch.get(part.path):
        sketch.editing.leave(part.path)
        _change(sketch, part.path, phase)


def set_seat(sketch: Sketch, intent: sent.SeatEdit) -> None:
    part = _part(sketch, intent, WhichSeat)
    seat = None if part.nobody and intent["seat"] is None else _seat(sketch, intent["seat"])
    if seat != (part.usual if (now := sketch.get(part.path)) is None else now):
        if part.leaves:
            sketch.editing.leave(part.path)
        _change(sketch, part.path, seat)


def tick(sketch: Sketch, intent: sent.TickEdit) -> None:
    part, seat = _part(sketch, intent, WhichSeats), _seat(sketch, intent["seat"])
    seats = set(sketch.items(part.path))
    _change(sketch, part.path, sorted(seats | {seat} if intent["on"] else seats - {seat}))


def choose(sketch: Sketch, intent: sent.ChooseEdit) -> None:
    """Set a choice, or add to a list of them."""
    one = sketch.parts().get(intent["part"])
    part = one if isinstance(one, OneOf) else _part(sketch, intent, SomeOf)
    offered = on_offer(part, sketch.get(part.path))
    value = spelt(offered[_one_of("choice", intent["key"], list(offered))])
    _change(sketch, part.path, value if isinstance(part, OneOf) else _longer(sketch.items(part.path), value))


def unchoose(sketch: Sketch, intent: sent.UnchooseEdit) -> None:
    part = _part(sketch, intent, SomeOf)
    items = sketch.items(part.path)
    del items[_still_there([key_of(option.value) for option in chosen(part, items)], intent["index"], intent["key"])]
    _change(sketch, part.path, items)


# Lists


def _faces(sketch: Sketch, pile: PieceList) -> list[str]:
    return [piece for _, group in sketch.editing.palettes[pile.palette] for piece in group]


def add(sketch: Sketch, intent: sent.AddEdit) -> None:
    pile = _part(sketch, intent, PieceList)
    piece = _one_of("piece", intent["piece"], [*_faces(sketch, pile), *pile.backs])
    _change(sketch, pile.path, _longer(sketch.held(pile), pile.spelling.get(piece, piece)))


def _longer(items: list[object], item: object) -> list[object]:
    if len(items) >= _LONGEST_PILE:
        raise TableError(msg("The editor holds at most {most} pieces in one place.", most=_LONGEST_PILE))
    return [*items, item]


def _still_there(listed: list[str], index: int, piece: str) -> int:
    """The page names the piece as well as its place, so that a late click cannot hit its neighbour."""
    if index < 0 or listed[index : index + 1] != [piece]:
        raise TableError(msg("That piece is no longer there."))
    return index


def _clicked(
    sketch: Sketch, intent: sent.RemoveEdit | sent.FlipEdit | sent.MarkEdit, pile: PieceList
) -> tuple[int, str]:
    return _still_there(sketch.listed(pile), intent["index"], intent["piece"]), intent["piece"]


def remove(sketch: Sketch, intent: sent.RemoveEdit) -> None:
    pile = _part(sketch, intent, PieceList)
    _replace(sketch, pile, *_clicked(sketch, intent, pile), None)


def flip(sketch: Sketch, intent: sent.FlipEdit) -> None:
    """The piece keeps its place in its list."""
    pile = _part(sketch, intent, PieceList)
    index, piece = _clicked(sketch, intent, pile)
    if piece in pile.backs:
        turned = _one_of("piece", intent.get("to", ""), _faces(sketch, pile))
    elif not (turned := next((back for back, faces in pile.backs.items() if piece in faces), "")):
        raise TableError(msg("That piece cannot lie face down there."))
    _replace(sketch, pile, index, piece, turned)


def _replace(sketch: Sketch, pile: PieceList, index: int, old: str, new: str | None) -> None:
    items = sketch.held(pile)
    items[index : index + 1] = [] if new is None else [pile.spelling.get(new, new)]
    sketch.put(pile.path, items)
    sketch.editing.replaced(pile.path, old, new)
    sketch.editing.tidy(pile.path)


def set_mark(sketch: Sketch, intent: sent.MarkEdit) -> None:
    pile = _part(sketch, intent, PieceList)
    if not pile.marks or intent["piece"] in pile.backs:
        raise TableError("That piece takes no marks.")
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
