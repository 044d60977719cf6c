"""A game's card data: CSV files in its `data` folder, read however a spreadsheet or an editor has saved them."""

import csv
import io
import json
import zlib
from collections.abc import Collection, Sequence
from importlib.resources.abc import Traversable
from typing import TypeVar

from ..text.errors import TableError, quote
from ..text.messages import sentence, word
from ..text.spelling import Names, fold

_Word = TypeVar("_Word", bound=str)


class CsvLine:
    """One line of a file. A bad cell raises a TableError that says where it is."""

    def __init__(self, file: str, number: int, columns: Sequence[str], cells: Sequence[str]) -> None:
        self._file, self._place = file, f"{file}, line {number}"
        self._columns, self._cells = columns, dict(zip(columns, cells, strict=False))

    def __getitem__(self, column: str) -> str:
        if column not in self._columns:
            raise TableError(f"The first line of {self._file} must name the columns, and it lacks {quote(column)}.")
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

    def word(self, column: str, choices: Collection[_Word]) -> _Word:
        """One of the choices, typed in any letter case."""
        typed = fold(self[column])
        for choice in choices:
            if fold(choice) == typed:
                return choice
        raise TableError(f"{self._place}: {sentence(Names(word(column), choices).complaint(self[column]))}")


def read_lines(file: Traversable) -> list[CsvLine]:
    """The lines below the one that names the columns. Commas, semicolons or tabs may part the cells."""
    data = file.read_bytes()
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise TableError(f"{file.name} is not UTF-8. Save it as CSV in UTF-8.") from None
    first_line = text.lstrip().partition("\n")[0]
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=max(",;\t", key=first_line.count))
    filled = [(reader.line_num, cells) for row in reader if any(cells := [cell.strip() for cell in row])]
    if not filled:
        raise TableError(f"{file.name} is empty.")
    (_, header), *rows = filled
    columns = [fold(column) for column in header]
    return [CsvLine(file.name, number, columns, cells) for number, cells in rows]


def revision(facts: object) -> str:
    """A short mark of the facts that bear on play. Leave wording out of them, so that rewording spares records."""
    return f"{zlib.crc32(repr(facts).encode()):08x}"
