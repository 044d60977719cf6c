"""Checks JSON from outside against the type that is declared for it."""

from functools import cache
from types import NoneType, UnionType
from typing import Any, Final, Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

from ..text.errors import TableError, quote

_WORDS: Final = {str: "text", int: "a whole number", float: "a number", bool: "true or false", list: "a list"}
_hints = cache(get_type_hints)


def check(value: object, kind: Any, name: str) -> None:
    """Raise a TableError that names the key at fault. Keys that are not declared do no harm, and pass."""
    origin, parts = get_origin(kind), get_args(kind)
    choices = parts if origin in (Union, UnionType) else (kind,)
    if not any(_is(value, each) for each in choices):
        raise TableError(f"The page sent {quote(value)} as {name}, which must be {' or '.join(map(_word, choices))}.")
    if origin in (list, dict) and isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            check(item, parts[-1], f"one of {name}")
    elif is_typeddict(kind) and isinstance(value, dict):
        for key, field in _hints(kind, include_extras=True).items():
            if key in value:
                check(value[key], _hints(kind)[key], repr(key))
            elif get_origin(field) is not NotRequired:
                raise TableError(f"The page left {key!r} out of {name}.")


def _is(value: object, kind: Any) -> bool:
    if get_origin(kind) is Literal:
        return value in get_args(kind)
    if isinstance(value, bool):  # to Python it is a number too
        return kind in (bool, object)
    return isinstance(
        value, dict if is_typeddict(kind) else (int, float) if kind is float else get_origin(kind) or kind
    )


def _word(kind: Any) -> str:
    if get_origin(kind) is Literal:
        return " or ".join(map(repr, get_args(kind)))
    return "None" if kind is NoneType else _WORDS.get(get_origin(kind) or kind, "a dict")
