"""A position's data, from JSON text or a file of it."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager

from ..text.errors import TableError, quote
from ..text.messages import msg, sentence
from ..text.spelling import plain
from .bounds import POSITION
from .files import read_text
from .typed_data import LineError, straighten


class NotJson(TableError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(line, cause)
        self.cause = cause

    def __str__(self) -> str:
        return sentence(msg("Line {line} of the position is not JSON: {error}.", line=self.args[0], error=self.cause))


def read_position_source(data: object) -> object:
    """What `read_position` takes, from a mapping, JSON text or the path of a JSON file."""
    if isinstance(data, os.PathLike) or (isinstance(data, str) and _is_path(data)):
        data = read_text(data)
    if not isinstance(data, str):
        return data
    with naming_the_line():
        return read_json(data)


def read_json(text: str) -> object:
    """Raises NotJson, or a LineError for what is beyond the limits."""
    check_length(text)
    source = straighten(text, POSITION, lambda code: re.sub(r"\bnone\b", "null", code.lower()))
    try:
        return json.loads(source, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise NotJson(error.lineno, error.msg.removesuffix(" at").removesuffix(" starting")) from None


def check_length(text: str) -> None:
    if len(text) > POSITION.characters:
        wrong = msg("A position has at most {most} characters, not {count}.")
        raise TableError(wrong.given(most=f"{POSITION.characters:,}", count=f"{len(text):,}"))


@contextmanager
def naming_the_line() -> Iterator[None]:
    try:
        yield
    except LineError as error:
        raise TableError(msg("Line {line} of the position: {error}", line=error.line, error=error.fault)) from None


def _is_path(text: str) -> bool:
    return len(text) < 5_000 and "\n" not in text and plain(text).lstrip()[:1] not in ("", "{", "[")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data: dict[str, object] = {}
    for key, value in pairs:
        if key in data:
            raise TableError(msg("The position has the key {key} twice.", key=quote(key)))
        data[key] = value
    return data
