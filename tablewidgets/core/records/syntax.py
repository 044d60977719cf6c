"""What the record's writer and reader agree on."""

from __future__ import annotations

import re
from typing import Final

from ..errors import TableError, quote
from ..spelling import unix_lines
from ..text import msg

SIGNATURE: Final = "tablewidgets record"
SIGNATURE_AS_TYPED: Final = r"(?i:tablewidgets\s+record)"
VERSION: Final = 2
"""The newest. A record is written as version 1, which earlier releases read, unless it has a function's seat."""
FUNCTION: Final = "function"
"""Stands for the level of any bot that a record cannot make again."""
LARGEST_BYTES: Final = 5_000_000
DEEPEST: Final = 200
LONGEST_COMMENT: Final = 2_000
LONGEST_LINE: Final = 101_000
"""Room for the longest position."""
UNSAVABLE: Final = "[\0\ud800-\udfff]"


def read_comment(text: object) -> str:
    """A comment in the form that survives a trip through a record."""
    if not isinstance(text, str):
        raise TableError(f"A comment is text, not {quote(text)}.")
    comment = unix_lines(text).strip()
    if len(comment) <= LONGEST_LINE:  # or it is refused anyway, and not worth taking apart
        comment = "\n".join(line.rstrip() for line in comment.split("\n"))
    if len(comment) > LONGEST_COMMENT:
        raise TableError(
            msg(
                "A comment has at most {most} characters, not {count}.",
                most=f"{LONGEST_COMMENT:,}",
                count=f"{len(comment):,}",
            )
        )
    if re.search(UNSAVABLE, comment):
        raise TableError(msg("The comment {given} holds a character that cannot be saved.", given=quote(text)))
    return comment


def check_size(size: int) -> None:
    if size > LARGEST_BYTES:
        raise TableError(msg("A record has at most {most} MB, and this one is larger.", most=LARGEST_BYTES // 10**6))
