"""A game as Python, for a notebook that is to be sent on."""

from __future__ import annotations

from ...core.cursor import Cursor
from ...formats.records.writing import write_record


def as_cell(cursor: Cursor) -> str:
    """The record stays readable, and no name or comment in it can end the string."""
    record = write_record(cursor).replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
    return f'import tablewidgets as tw\n\ngame = tw.loads("""\\\n{record}""")\ntw.play(game)\n'
