"""A plug-in game's layout, checked. The plain board, and the parts for text and pictures, are each made from it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from ..core import layout as core
from ..core.moves import MoveTable
from ..text.errors import quote
from ..text.messages import as_written, msg
from . import schema
from .author import Author
from .contract import Grid, Mat, Row
from .decks import Data


class ClickTarget(NamedTuple):
    """A card, a word or a cell, and the moves that a click on it stands for."""

    name: str
    place: str
    moves: list[str]


class Section(NamedTuple):
    """One of the author's rows or grids. `seat` is that of its mat, if it lies on one."""

    part: Row | Grid
    seat: int | None
    place: str
    pieces: list[ClickTarget]

    @property
    def name(self) -> str:
        """What marks call it."""
        label = " ".join(str(self.part.label).lower().replace("->", " ").split())
        return label if self.seat is None else f"{label} {self.seat}"


class Layout:
    def __init__(self, author: Author, moves: MoveTable) -> None:
        self._cards, self._moves, self._author = author.decks.cards, frozenset(moves), author
        self._numbers = {card: number for number, card in enumerate(self._cards)}

    def sections(self, view: Data) -> list[Section]:
        """Ask the author. Those on the table come first, and then each mat's."""
        layout = self._author.ask("layout", view)
        self._expect(isinstance(layout, list | tuple) and not isinstance(layout, Row | Grid | Mat), "a list", layout)
        table: list[Section] = []
        mats: list[list[Section]] = [[] for _ in view["players"]]
        for part in layout:
            self._expect(isinstance(part, Row | Grid | Mat), "only tw.Row, tw.Grid and tw.Mat", part)
            if isinstance(part, Row):
                table.append(self._row(part, None, f"part-{len(table)}", playable=True))
            elif isinstance(part, Grid):
                self._expect(not any(isinstance(each.part, Grid) for each in table), "one tw.Grid at most", part)
                table.append(self._grid(part, f"part-{len(table)}"))
            else:
                seat, rows = part
                self._expect(type(seat) is int and seat in range(len(mats)), "a tw.Mat for a seat", seat)
                self._expect(isinstance(rows, list | tuple) and not isinstance(rows, Row), "a list in a tw.Mat", rows)
                for row in rows:
                    self._expect(isinstance(row, Row), "only tw.Row in a tw.Mat", row)
                    place = f"held-{seat}-{len(mats[seat])}"
                    mats[seat].append(self._row(row, seat, place, playable=seat == view["to_move"]))
        return table + [section for mat in mats for section in mat]

    def _row(self, row: Row, seat: int | None, place: str, *, playable: bool) -> Section:
        items, pieces, alike = row.items, [], Counter[str]()
        known = type(items) is int or isinstance(items, list | tuple | Mapping)
        self._expect(known, "a list, a number or a dict in a tw.Row", items)
        for index, name in enumerate(map(_sign, items) if isinstance(items, list | tuple) else ()):
            alike[name] += 1
            own = f"{place}-{self._numbers.get(name, f'w{index}')}-{alike[name]}"
            pieces.append(ClickTarget(name, own, self._played_by(name, row.verbs if playable else ())))
        return Section(row, seat, place, pieces)

    def _grid(self, grid: Grid, place: str) -> Section:
        rows = grid.cells
        listed = isinstance(rows, list | tuple) and all(isinstance(row, list | tuple | str) for row in rows)
        widths = set(map(len, rows)) if listed else set()
        self._expect(len(widths) == 1 and 0 < max(widths) <= 26, "rows of 1 to 26 cells, all alike, in a tw.Grid", rows)
        cells = [column + number for number in _signs(grid) for column in _columns(grid)]
        return Section(
            grid, None, place, [ClickTarget(cell, cell, self._played_by(cell, grid.verbs)) for cell in cells]
        )

    def _played_by(self, name: str, verbs: Sequence[str]) -> list[str]:
        self._expect(isinstance(verbs, list | tuple | str), "a list of verbs", verbs)
        moves = (f"{verb} {name}" for verb in ([verbs] if isinstance(verbs, str) else verbs))
        return [move for move in moves if move in self._moves]

    def _expect(self, sound: bool, wanted: str, given: object) -> None:
        if not sound:
            raise self._author.failed("layout", f"must give {wanted}, not {quote(given)}")

    # For the plain board

    def board(self, view: Data) -> schema.BoardData:
        board: schema.BoardData = {"parts": [], "mats": [[] for _ in view["players"]]}
        for part, seat, place, pieces in self.sections(view):
            label = str(part.label)
            if isinstance(part, Grid):
                board["parts"].append({"kind": "grid", "label": label, "place": place, "cells": _cells(part, pieces)})
            else:
                items = list(self._items(part, pieces))
                row = schema.RowData(kind="row", label=label, place=place, pieces=items, to_play=bool(part.verbs))
                (board["parts"] if seat is None else board["mats"][seat]).append(row)
        return board

    def _items(self, row: Row, pieces: Sequence[ClickTarget]) -> Iterator[schema.Item]:
        if isinstance(row.items, Mapping):
            for key, value in row.items.items():
                yield {"kind": "counter", "label": str(key), "value": _sign(value)}
        elif isinstance(row.items, int) and row.items:
            yield {"kind": "pile", "size": row.items}
        for name, place, moves in pieces:
            yield schema.Clickable(kind="card" if name in self._cards else "word", name=name, place=place, moves=moves)

    # For the text board and the picture

    def parts(self, view: Data) -> list[core.Part]:
        table: list[core.Part] = []
        mats: list[list[core.Row]] = [[] for _ in view["players"]]
        for section in self.sections(view):
            if isinstance(part := section.part, Grid):
                rows = {number: [sign or "·" for sign in row] for number, row in _signs(part).items()}
                table.append(core.Grid(_columns(part), rows, section.name))
            else:
                row = core.Row(as_written(str(part.label)), self._drawn(part, section.pieces), section.name)
                (table if section.seat is None else mats[section.seat]).append(row)
        return table + [core.Mat(seat, rows) for seat, rows in enumerate(mats)]

    def _drawn(self, row: Row, pieces: Sequence[ClickTarget]) -> Sequence[core.Plain | core.Piece]:
        if isinstance(row.items, Mapping):
            return [f"{key!s} {_sign(value) or '-'}" for key, value in row.items.items()]
        if isinstance(row.items, int) and row.items:
            return [core.Pile(msg("face down"), row.items)]
        return [self._tile(name, place) if name in self._cards else name for name, place, _ in pieces]

    def _tile(self, name: str, place: str) -> core.Piece:
        card = self._cards[name]
        if card.text:
            return core.Piece(name, "card", [card.title], card.colour, lines=[[as_written(card.text)]], spot=place)
        return core.Piece(name, "tile", [card.title], card.colour, width=66, height=32, spot=place)


def _cells(grid: Grid, pieces: Sequence[ClickTarget]) -> list[list[schema.Cell]]:
    signs, width = (_sign(cell) for row in grid.cells for cell in row), len(grid.cells[0])
    cells = [schema.Cell(kind="cell", name=name, place=at, moves=moves, sign=next(signs)) for name, at, moves in pieces]
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _columns(grid: Grid) -> list[str]:
    return list(ascii_lowercase[: len(grid.cells[0])])


def _signs(grid: Grid) -> dict[str, list[str]]:
    """From the top, by the row's number."""
    return {str(len(grid.cells) - down): list(map(_sign, row)) for down, row in enumerate(grid.cells)}


def _sign(value: object) -> str:
    return "" if value is None else " ".join(map(_sign, value)) if isinstance(value, list) else str(value)
