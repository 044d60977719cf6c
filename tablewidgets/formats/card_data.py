"""A game's card data: CSV files in its `data` folder, read however a spreadsheet or an editor has saved them."""

from __future__ import annotations

import csv
import io
import zlib
from collections.abc import Collection, Mapping
from importlib.resources import files

from ..text.errors import TableError, quote
from ..text.messages import sentence, word
from ..text.spelling import Names, fold


class Line:
    """One line of a file. A bad cell raises a TableError that says where it is."""

    def __init__(self, place: str, cells: Mapping[str, str]) -> None:
        self._place, self._cells = place, cells

    def __getitem__(self, column: str) -> str:
        if column not in self._cells:
            raise TableError(f"{self._place} has nothing in the column {quote(column)}.")
        return self._cells[column]

    def number(self, column: str) -> int:
        cell = self[column]
        try:
            return int(cell)
        except ValueError:
            raise TableError(f"{self._place}: {column} must be a whole number, not {quote(cell)}.") from None

    def within(self, column: str, low: int, high: int) -> int:
        if not low <= (number := self.number(column)) <= high:
            allowed = f"from {low} to {high}" if low < high else low
            raise TableError(f"{self._place}: {column} must be {allowed}, not {number}.")
        return number

    def word(self, column: str, choices: Collection[str]) -> str:
        """One of the choices, typed in any letter case."""
        if (cell := self[column]) in choices:
            return cell
        names = Names(word(column), choices)
        if (found := names.find(cell)) is None:
            raise TableError(f"{self._place}: {sentence(names.complaint(cell))}")
        return found


def read_data(package: str, path: str) -> bytes:
    """One of a package's files."""
    return (files(package) / path).read_bytes()


def read_lines(package: str, name: str) -> list[Line]:
    return parse_lines(f"{name}.csv", read_data(package, f"data/{name}.csv"))


def parse_lines(file: str, data: bytes) -> list[Line]:
    reader = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))
    filled = [(reader.line_num, cells) for row in reader if any(cells := [cell.strip() for cell in row])]
    columns = [fold(column) for _, header in filled[:1] for column in header]
    return [Line(f"{file}, line {number}", dict(zip(columns, cells, strict=False))) for number, cells in filled[1:]]


def revision(facts: object) -> str:
    """A short mark of the facts that bear on play. Leave wording out of them, so that rewording spares records."""
    return f"{zlib.crc32(repr(facts).encode()):08x}"
