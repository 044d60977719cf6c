"""What the record's writer and reader agree on."""

from __future__ import annotations

from typing import Final

from ...text.errors import TableError
from ...text.messages import msg

SIGNATURE: Final = "tablewidgets record"
SIGNATURE_AS_TYPED: Final = r"(?i:tablewidgets\s+record)"
VERSION: Final = 2
"""The newest. A record is written as version 1, which earlier releases read, unless it has a function's seat."""
FUNCTION: Final = "function"
"""Stands for the level of any bot that a record cannot make again."""
LARGEST_BYTES: Final = 5_000_000
DEEPEST: Final = 200
LONGEST_LINE: Final = 101_000
"""Room for the longest position."""


def check_size(size: int) -> None:
    if size > LARGEST_BYTES:
        raise TableError(msg("A record has at most {most} MB, and this one is larger.", most=LARGEST_BYTES // 10**6))
