"""What the record's writer and reader agree on."""

from __future__ import annotations

import re
from typing import Final

from ..errors import TableError, quote
from ..text import msg

SIGNATURE: Final = "tablewidgets record"
VERSION: Final = 1
LARGEST_BYTES: Final = 5_000_000
DEEPEST: Final = 200
LONGEST_COMMENT: Final = 2_000

# Not str.splitlines(), which also breaks at characters that a name or a comment may hold.
LINE_BREAK: Final = re.compile(r"\r\n|\r|\n")


def read_comment(text: object) -> str:
    """A comment in the form that survives a trip through a record."""
    if not isinstance(text, str):
        raise TableError(f"A comment is text, not {quote(text)}.")
    comment = "\n".join(line.rstrip() for line in LINE_BREAK.split(text)).strip()
    if len(comment) > LONGEST_COMMENT:
        raise TableError(
            msg(
                "A comment has at most {most} characters, not {count}.",
                most=f"{LONGEST_COMMENT:,}",
                count=f"{len(comment):,}",
            )
        )
    if re.search("[\0\ud800-\udfff]", comment):
        raise TableError(msg("The comment {given} holds a character that cannot be saved.", given=quote(text)))
    return comment


def check_size(size: int) -> None:
    if size > LARGEST_BYTES:
        raise TableError(msg("A record has at most {most} MB, and this one is larger.", most=LARGEST_BYTES // 10**6))
