"""A position in words: who must do what, and the layout as lines of text."""

from collections.abc import Iterator, Sequence

from ..core.cursor import Cursor
from ..core.layout import Counter, Grid, Group, Mat, Part, Piece, Pile, Plain, Row
from ..core.players import shown_names
from ..core.unknown import outcome_of_guesses, outcome_so_far
from ..core.viewpoints import Viewpoint
from ..text.messages import Seat, Text, msg, plural, printable, sentence, series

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


def headline(cursor: Cursor) -> Text:
    """Who must do what, or who has won."""
    if cursor.to_move is not None:
        return msg("{who} is to {duty}.", who=Seat(cursor.to_move), duty=cursor.rules.display.duty(cursor.view()))
    if cursor.now.guessed:
        return outcome_of_guesses()
    winners = cursor.winners()
    if not winners or not cursor.rules.score_is_known(cursor.now.state):
        return outcome_so_far(winners)
    who, points = series(map(Seat, winners)), cursor.scores()[winners[0]]["total"]
    if len(winners) > 1:
        return plural("{who} share the win with {n} point.", "{who} share the win with {n} points.", points, who=who)
    return plural("{who} wins with {n} point.", "{who} wins with {n} points.", points, who=who)


def caption(cursor: Cursor, eyes: Viewpoint) -> str:
    """Two lines: how far the game has come, and who must do what."""
    display, names = cursor.rules.display, shown_names(cursor.match.names)
    stage = display.stage(cursor.view(eyes))
    heading = msg("{title}. {stage}, ply {ply}.", title=display.title, stage=stage, ply=cursor.ply)
    return f"{sentence(heading, names)}\n{sentence(headline(cursor), names)}"


def legend(cursor: Cursor) -> list[str]:
    """Lines for a position that is not wholly known."""
    face_down = msg("A question mark is a face-down piece that nobody has named.")
    return [sentence(face_down)] * bool(cursor.rules.face_down(cursor.now.state)) + guesses(cursor)


def guesses(cursor: Cursor) -> list[str]:
    text = msg("Some draws were not seen and are made up, so the board and every figure may be wrong.")
    return [sentence(text)] * bool(cursor.now.guessed)


def text_board(cursor: Cursor, eyes: Viewpoint) -> str:
    board = draw_text(cursor.rules.display.layout(cursor.view(eyes)), shown_names(cursor.match.names))
    return "\n".join([caption(cursor, eyes), *legend(cursor), "", *board])
