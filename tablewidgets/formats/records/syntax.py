"""What the record's writer and reader agree on, and its lines, one at a time, so that reading holds no list of them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple

from ...core.tree import LONGEST_COMMENT
from ...text.errors import TableError, quote
from ...text.messages import Text, msg
from ...text.spelling import INVISIBLE, plain

SIGNATURE: Final = "tablewidgets record"
SIGNATURE_AS_TYPED: Final = r"(?i:tablewidgets\s+record)"
VERSION: Final = 4
"""The newest. The oldest that will do is written: 2 has a function's seat, 3 a "?" or a sheet, and 4 a variant."""
FUNCTION: Final = "function"
"""Stands for the level of any bot that a record cannot make again."""
LARGEST_BYTES: Final = 5_000_000
DEEPEST: Final = 200
LONGEST_LINE: Final = 101_000
"""Room for the longest position."""
_THOUSANDS: Final = r"-?[1-9]\d{0,2}(,\d{3}){1,19}"


def check_size(size: int) -> None:
    if size > LARGEST_BYTES:
        raise TableError(msg("A record has at most {most} MB, and this one is larger.", most=LARGEST_BYTES // 10**6))


class RecordLine(NamedTuple):
    number: int
    text: str


def read_integer(text: str) -> int:
    if not re.fullmatch(rf"-?\d{{1,60}}|{_THOUSANDS}", digits := plain(text).strip()):
        raise TableError(msg("Expected a whole number, not {given}.", given=quote(text)))
    return int(digits.replace(",", ""))


def read_decimal(text: str) -> float:
    if re.fullmatch(_THOUSANDS, digits := plain(text).strip()):
        wrong = msg("The comma in {given} may mark thousands or decimals. Drop it, or write a point.")
        raise TableError(wrong.given(given=quote(text)))
    digits = digits.replace(",", ".")
    if not re.fullmatch(r"-?(\d{1,60}\.?\d{0,60}|\.\d{1,60})(e[-+]?\d{1,3})?", digits):
        raise TableError(msg("Expected a number, not {given}.", given=quote(text)))
    return float(digits)


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """The number and the words of each line that has any. Lines end in line feeds."""
    number, end = 1, 0
    for found in re.finditer(rf"[^\s{INVISIBLE}].*", text):
        start = found.start()
        number += text.count("\n", end, start)
        end = found.end()
        if end - start > LONGEST_LINE:
            raise on_line(number, msg("A line has at most {most} characters.", most=f"{LONGEST_LINE:,}"))
        yield number, found[0].rstrip()


def count_notes(so_far: int, number: int, line: str) -> int:
    """The least length of a comment with this line added, so that an endless one is refused as soon as it shows."""
    if (length := so_far + (len(line[1:].lstrip()) or 1)) > LONGEST_COMMENT:
        raise on_line(number, msg("A comment has at most {most} characters.", most=f"{LONGEST_COMMENT:,}"))
    return length


def on_line(number: int, fault: Text | str) -> TableError:
    error = TableError(about_line(number, fault))
    error._line = number
    return error


def about_line(number: int, words: Text | str) -> Text:
    return msg("Line {line} of the record: {error}", line=number, error=words)


@contextmanager
def blaming(line: RecordLine | None) -> Iterator[None]:
    """Put the line's number on any error raised inside."""
    try:
        yield
    except TableError as error:
        if line is None:
            raise
        raise on_line(line.number, str(error)) from None
