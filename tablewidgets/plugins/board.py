"""A plug-in game's layout as the JSON that the plain board draws."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase
from typing import Any

from ..core.moves import MoveTable
from ..text.errors import quote
from .author import Author
from .decks import Data, Decks
from .parts import Grid, Mat, Row


class Drawing:
    """Each row and piece has a `name` for authors, and a `place` on the page that holds none of their text."""

    def __init__(self, box: Decks, moves: MoveTable, author: Author) -> None:
        self._box, self._moves, self._author = box, frozenset(moves), author
        self._numbers = {card: number for number, card in enumerate(box.cards)}

    def board(self, view: Data) -> Data:
        layout = self._author.ask("layout", view)
        self._expect(isinstance(layout, list | tuple) and not isinstance(layout, Row | Grid | Mat), "a list", layout)
        parts: list[Data] = []
        mats: list[list[Data]] = [[] for _ in view["players"]]
        for part in layout:
            self._expect(isinstance(part, Row | Grid | Mat), "only tw.Row, tw.Grid and tw.Mat", part)
            if isinstance(part, Row):
                parts.append(self._row(part, f"part-{len(parts)}", "", playable=True))
            elif isinstance(part, Grid):
                self._expect(all(each["kind"] != "grid" for each in parts), "one tw.Grid at most", part)
                parts.append(self._grid(part, f"part-{len(parts)}"))
            else:
                seat, rows = part
                self._expect(type(seat) is int and seat in range(len(mats)), "a tw.Mat for a seat", seat)
                self._expect(isinstance(rows, list | tuple) and not isinstance(rows, Row), "a list in a tw.Mat", rows)
                for row in rows:
                    self._expect(isinstance(row, Row), "only tw.Row in a tw.Mat", row)
                    place = f"held-{seat}-{len(mats[seat])}"
                    mats[seat].append(self._row(row, place, f" {seat}", playable=seat == view["to_move"]))
        return {"parts": parts, "mats": mats}

    def _row(self, row: Row, place: str, owner: str, *, playable: bool) -> Data:
        label, items, verbs = row
        pieces: list[Data]
        if isinstance(items, Mapping):
            pieces = [{"kind": "counter", "label": str(key), "value": _sign(value)} for key, value in items.items()]
        elif type(items) is int:
            pieces = [{"kind": "pile", "size": items}] if items else []
        else:
            self._expect(isinstance(items, list | tuple), "a list, a number or a dict in a tw.Row", items)
            pieces = list(self._pieces(list(items), place, verbs if playable else ()))  # type: ignore[arg-type]
        heading = {"label": str(label), "name": _name(label) + owner, "place": place}
        return {"kind": "row", **heading, "pieces": pieces, "to_play": bool(verbs)}

    def _pieces(self, items: Sequence[object], place: str, verbs: Sequence[str]) -> Iterator[Data]:
        alike: Counter[str] = Counter()
        for index, name in enumerate(map(_sign, items)):
            alike[name] += 1
            kind, number = ("card", self._numbers[name]) if name in self._numbers else ("word", f"w{index}")
            own = f"{place}-{number}-{alike[name]}"
            yield {"kind": kind, "name": name, "place": own, "moves": self._played_by(name, verbs)}

    def _grid(self, grid: Grid, place: str) -> Data:
        label, rows, verbs = grid
        listed = isinstance(rows, list | tuple) and all(isinstance(row, list | tuple | str) for row in rows)
        widths = set(map(len, rows)) if listed else set()
        self._expect(len(widths) == 1 and 0 < max(widths) <= 26, "rows of 1 to 26 cells, all alike, in a tw.Grid", rows)
        cells = [
            [
                {
                    "kind": "cell",
                    "name": name,
                    "place": name,
                    "sign": _sign(sign),
                    "moves": self._played_by(name, verbs),
                }
                for name, sign in zip((f"{column}{len(rows) - down}" for column in ascii_lowercase), row, strict=False)
            ]
            for down, row in enumerate(rows)
        ]
        return {"kind": "grid", "label": str(label), "name": _name(label), "place": place, "cells": cells}

    def _played_by(self, name: str, verbs: Sequence[str]) -> list[str]:
        self._expect(isinstance(verbs, list | tuple | str), "a list of verbs", verbs)
        moves = (f"{verb} {name}" for verb in ([verbs] if isinstance(verbs, str) else verbs))
        return [move for move in moves if move in self._moves]

    def _expect(self, sound: bool, wanted: str, given: object) -> None:
        if not sound:
            raise self._author.failed("layout", f"must give {wanted}, not {quote(given)}")


def rows_of(board: Data) -> list[Data]:
    """Every row and grid, those of the mats too."""
    return [*board["parts"], *(row for mat in board["mats"] for row in mat)]


def pieces_of(part: Data) -> list[Data]:
    """The cards, words and cells of a row or a grid: what can be clicked or pointed at."""
    pieces = part["pieces"] if part["kind"] == "row" else [cell for row in part["cells"] for cell in row]
    return [piece for piece in pieces if "place" in piece]


def _sign(value: Any) -> str:
    return "" if value is None else " ".join(map(_sign, value)) if isinstance(value, list) else str(value)


def _name(label: object) -> str:
    return " ".join(str(label).lower().replace("->", " ").split())
