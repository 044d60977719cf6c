"""How large the data of a position or a lesson may be. What is larger is refused before it is looked into."""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple

from ..text.errors import TableError
from ..text.messages import Text, msg

DEEPEST: Final = 20


class Bounds(NamedTuple):
    values: int
    characters: int


POSITION: Final = Bounds(values=10_000, characters=100_000)


def too_deep() -> Text:
    return msg("Lists and dicts may lie at most {deepest} deep.", deepest=DEEPEST)


def too_large(bounds: Bounds) -> Text:
    wrong = msg("There may be at most {values} values and {characters} characters in all.")
    return wrong.given(values=f"{bounds.values:,}", characters=f"{bounds.characters:,}")


def bounded_copy(data: object, bounds: Bounds) -> Any:
    """A copy in plain dicts and lists. Data that holds itself is too deep, and a shared part counts each time."""
    values, characters = bounds

    def copy(value: object, depth: int) -> object:
        nonlocal values, characters
        if isinstance(value, str):
            characters -= len(value)
        elif isinstance(value, list | tuple | Mapping):
            values -= len(value)
        else:
            return value
        if values < 0 or characters < 0:
            raise TableError(too_large(bounds))
        if isinstance(value, str):
            return value
        if depth > DEEPEST:
            raise TableError(too_deep())
        if isinstance(value, Mapping):
            characters -= sum(len(key) for key in value if isinstance(key, str))
            return {key: copy(held, depth + 1) for key, held in value.items()}
        return [copy(held, depth + 1) for held in value]

    return copy(data, 1)
