"""What the record's writer and reader agree on."""

from __future__ import annotations

import re
from typing import Final

from ..errors import TableError, quote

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
        raise TableError(f"A comment has at most {LONGEST_COMMENT:,} characters, not {len(comment):,}.")
    if re.search("[\0\ud800-\udfff]", comment):
        raise TableError(f"The comment {quote(text)} holds a character that cannot be saved.")
    return comment


def check_size(size: int) -> None:
    if size > LARGEST_BYTES:
        raise TableError(f"A record has at most {LARGEST_BYTES // 10**6} MB, and this one is larger.")
