"""Which pieces a sketch has where."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from ...core.editing import Brush, Map, Order, PieceList
from .sketch import Sketch


class Placed(NamedTuple):
    """A piece on a map, and which entry of its list it is."""

    brush: Brush
    number: int
    entry: Any


def listed(sketch: Sketch, part: PieceList | Order) -> list[str]:
    ids = {spelt: piece for piece, spelt in part.spelling.items()}
    pieces = [item["name"] if isinstance(item, Mapping) else ids.get(item, item) for item in sketch.items(part.path)]
    return pieces or (list(part.spelling) if isinstance(part, Order) else [])


def marked(sketch: Sketch, pile: PieceList) -> list[int]:
    """For each piece of the pile, the number of its mark."""
    return [
        next((n for n, mark in enumerate(pile.marks) if _has(item, mark.keys)), 0) for item in sketch.items(pile.path)
    ]


def placed(sketch: Sketch, part: Map) -> dict[str, Placed]:
    found = {}
    for brush in part.brushes:
        for number, entry in enumerate(sketch.items(brush.path)):
            if brush.keys is None or _has(entry, brush.keys):
                found[entry if brush.keys is None else entry["cell"]] = Placed(brush, number, entry)
    return {cell: piece for cell, piece in found.items() if cell in part.cells}


def left(sketch: Sketch) -> dict[str, int]:
    """How many remain of each piece that is in use. Below zero, the position has too many."""
    used = Counter[str]()
    for part in sketch.parts().values():
        if isinstance(part, PieceList) and not part.in_supply:
            used.update(listed(sketch, part))
        elif isinstance(part, Map):
            used.update(each.brush.piece for each in placed(sketch, part).values())
    pieces = sketch.editing.pieces
    return {piece: copies - n for piece, n in used.items() if (copies := pieces[piece].copies) is not None}


def _has(item: object, keys: Mapping[str, object]) -> bool:
    return isinstance(item, Mapping) and all(item.get(key) == value for key, value in keys.items())
