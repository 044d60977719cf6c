"""A game's components, and the CSV files of them in its `data` folder, read however a spreadsheet has saved them."""

import csv
import io
import json
import sys
import zlib
from collections.abc import Collection, Sequence
from dataclasses import FrozenInstanceError, dataclass, fields
from importlib.resources.abc import Traversable
from typing import Any, Protocol, TypeVar

from ..text.errors import TableError, quote
from ..text.messages import sentence, word
from ..text.spelling import Names, fold

_Word = TypeVar("_Word", bound=str)


@dataclass(eq=False, repr=False)
class ComponentSet:
    """Cards and numbers to play with, and the tables that follow from them. `dataclasses.replace` makes another set.

    A set equals only itself, which makes it a quick key for a cache. A subclass's module has the usual set as SHIPPED.
    """

    _frozen = False
    _owner = None

    def __post_init__(self) -> None:
        self._derive()
        self._frozen = True

    def __setattr__(self, name: str, value: object) -> None:
        if self._frozen:
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        object.__setattr__(self, name, value)

    def _derive(self) -> None:
        """Set the tables as attributes. Cached properties would be slower to read at every move."""

    def facts(self) -> dict[str, Any]:
        """What is given, not derived."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def pickle_as_part_of(self, owner: object) -> None:
        """A state and its rules then share one set again when they are unpickled, and nothing is derived twice."""
        object.__setattr__(self, "_owner", owner)

    def __reduce__(self) -> str | tuple[Any, ...]:
        if self._owner:
            return getattr, (self._owner, "components")
        shipped = self is sys.modules[self.__module__].SHIPPED
        return "SHIPPED" if shipped else (type(self), tuple(self.facts().values()))


class CardSource(Protocol):
    """One card, in a file or in a variant. A column with no default must be filled."""

    def given(self, column: str) -> bool: ...
    def title(self) -> str: ...
    def word(self, column: str, choices: Collection[_Word], default: _Word | None = None) -> _Word: ...
    def within(self, column: str, low: int, high: int, default: int | None = None) -> int: ...
    def lacks(self, column: str, because: str) -> None: ...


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

    def given(self, column: str) -> bool:
        return bool(self[column])

    def title(self) -> str:
        return self["name"]

    def lacks(self, column: str, because: str) -> None:
        self.within(column, 0, 0, default=0)

    def within(self, column: str, low: int, high: int, default: int | None = None) -> int:
        if default is not None and not self.given(column):
            return default
        if not low <= (number := self.number(column)) <= high:
            allowed = f"from {low} to {high}" if low < high else low
            raise TableError(f"{self._place}: {column} must be {allowed}, not {number}.")
        return number

    def word(self, column: str, choices: Collection[_Word], default: _Word | None = None) -> _Word:
        """One of the choices, typed in any letter case."""
        typed = fold(self[column]) or default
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
