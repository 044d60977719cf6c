"""A view described as plain parts, and the text board drawn from them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from .text import Param, Text, msg, sentence

_WIDTH = 100


class Counter(NamedTuple):
    label: Param
    value: int


class Pile(NamedTuple):
    """Face-down pieces, of which only the number shows."""

    label: Param
    size: int


class Row(NamedTuple):
    """Face-up pieces, piles or counters side by side."""

    label: Text
    items: Sequence[Param | Counter | Pile]


class Mat(NamedTuple):
    """What one player has."""

    seat: int
    rows: Sequence[Row]


class Grid(NamedTuple):
    """A map. Each cell is a sign of a few characters, which a row of the layout should explain."""

    columns: Sequence[str]
    rows: Mapping[str, Sequence[str]]
    """From the top, by their labels."""


Part: TypeAlias = Row | Mat | Grid


def draw_text(parts: Sequence[Part], names: Sequence[str]) -> Iterator[str]:
    """The lines of a text board."""
    rows = [part for part in parts if isinstance(part, Row)]
    rows += [row for part in parts if isinstance(part, Mat) for row in part.rows]
    margin = max((len(sentence(row.label, names)) for row in rows), default=0) + 4
    for part in parts:
        if isinstance(part, Mat):
            yield ""
            yield sentence(msg("{who} (seat {number})", who=names[part.seat], number=part.seat))
            for row in part.rows:
                yield from _row_lines(row, "  ", margin, names)
        elif isinstance(part, Grid):
            yield from _grid_lines(part)
            yield ""
        else:
            yield from _row_lines(part, "", margin, names)


def _grid_lines(grid: Grid) -> Iterator[str]:
    lines = [*grid.rows.items(), ("", grid.columns)]
    margin, width = max(map(len, grid.rows)), max(len(sign) for _, signs in lines for sign in signs)
    for label, signs in lines:
        yield f"{label:>{margin}}  {' '.join(sign.ljust(width) for sign in signs)}".rstrip()


def _row_lines(row: Row, indent: str, margin: int, names: Sequence[str]) -> Iterator[str]:
    first, *rest = [_words(item, names) for item in row.items] or ["-"]
    line = (indent + sentence(row.label, names)).ljust(margin) + first
    for words in rest:
        if len(line) + len(words) + 3 > _WIDTH:
            yield line + ","
            line = " " * margin + words
        else:
            line += ", " + words
    yield line


def _words(item: Param | Counter | Pile, names: Sequence[str]) -> str:
    if isinstance(item, Counter):
        return f"{sentence(item.label, names)} {item.value}"
    if isinstance(item, Pile):
        return f"{sentence(item.label, names)} [{item.size}]"
    return sentence(item, names)
