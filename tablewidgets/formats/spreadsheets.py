"""Rows as CSV and as a table in a cell, in which people's text stays text."""

import csv
import html
import io
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final

from ..text.spelling import INVISIBLE

_FORMULA_SIGNS = tuple("=+-@\N{FULLWIDTH EQUALS SIGN}\N{FULLWIDTH PLUS SIGN}\N{FULLWIDTH COMMERCIAL AT}")
_CELL: Final = "text-align:start;padding:.2em .6em"


class Listing(list[dict[str, Any]]):
    """Rows that show themselves as a table."""

    def _repr_html_(self) -> str:
        rows = [[key for row in self[:1] for key in row], *(row.values() for row in self)]
        cells = (
            "".join(f'<{tag} dir="auto" style="{_CELL}">{html.escape(str(cell))}</{tag}>' for cell in row)
            for tag, row in zip(["th"] + ["td"] * len(self), rows, strict=True)
        )
        return "<table>" + "".join(f"<tr>{row}</tr>" for row in cells) + "</table>"


def write_csv(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> str:
    """Without the byte order mark Excel would garble names. Quotes keep a name whole where ";" parts the columns."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([columns, *([_cell(row[column]) for column in columns] for row in rows)])
    return "\ufeff" + text.getvalue()


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    # Where ";" parts the columns, a spreadsheet ignores quotes that do not begin a cell.
    parts = value.split(";")
    return ";".join(
        f"'{part}" if part.lstrip(f' \t\r\n"{INVISIBLE}').startswith(_FORMULA_SIGNS) else part for part in parts
    )
