"""A layout as lines of text."""

from collections.abc import Iterator, Sequence

from ..core.layout import Counter, Grid, Group, Mat, Part, Piece, Pile, Plain, Row
from ..text.messages import msg, printable, sentence

_WIDTH = 100


def draw_text(layout: Sequence[Part], names: Sequence[str]) -> Iterator[str]:
    """The lines of a text board."""
    parts = list(_ungrouped(layout))
    rows = [part for part in parts if isinstance(part, Row)]
    rows += [row for part in parts if isinstance(part, Mat) for row in filter(_is_told, part.rows)]
    margin = max((len(sentence(row.label, names)) for row in rows), default=0) + 4
    for part in parts:
        if isinstance(part, Mat):
            yield ""
            yield sentence(msg("{who} (seat {number})", who=names[part.seat], number=part.seat))
            for row in filter(_is_told, part.rows):
                yield from _row_lines(row, "  ", margin, names)
        elif isinstance(part, Grid):
            yield from map(printable, _grid_lines(part))
            yield ""
        else:
            yield from _row_lines(part, "", margin, names)


def _ungrouped(parts: Sequence[Part]) -> Iterator[Row | Mat | Grid]:
    for part in parts:
        if isinstance(part, Group):
            yield from _ungrouped(part.parts)
        elif not isinstance(part, Row) or _is_told(part):
            yield part


def _is_told(row: Row) -> bool:
    return not row.optional or bool(_told(row))


def _told(row: Row) -> list[Plain]:
    plain = (item.words if isinstance(item, Piece) else item for item in row.items)
    return [item for item in plain if item is not None]


def _grid_lines(grid: Grid) -> Iterator[str]:
    lines = [*grid.rows.items(), ("", grid.columns)]
    margin, width = max(map(len, grid.rows)), max(len(sign) for _, signs in lines for sign in signs)
    for label, signs in lines:
        yield f"{label:>{margin}}  {' '.join(sign.ljust(width) for sign in signs)}".rstrip()


def _row_lines(row: Row, indent: str, margin: int, names: Sequence[str]) -> Iterator[str]:
    first, *rest = [_words(item, names) for item in _told(row)] or ["-"]
    line = (indent + sentence(row.label, names)).ljust(margin) + first
    for words in rest:
        if len(line) + len(words) + 3 > _WIDTH:
            yield line + ","
            line = " " * margin + words
        else:
            line += ", " + words
    yield line


def _words(item: Plain, names: Sequence[str]) -> str:
    if isinstance(item, Counter):
        return f"{sentence(item.label, names)} {item.value}"
    if isinstance(item, Pile):
        return f"{sentence(item.label, names)} [{item.size}]"
    return sentence(item, names)
