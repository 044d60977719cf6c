"""Payloads made from the types that the table of intents declares."""

from types import NoneType, UnionType
from typing import Literal, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

PLAIN = {str: "x", int: 0, float: 0.5, bool: False, NoneType: None, object: None}


def fields(row):
    """The type of each key of its payload, but for those that name the row."""
    return {key: kind for key, kind in get_type_hints(row.payload).items() if key not in ("type", "do")}


def required(row):
    hints = get_type_hints(row.payload, include_extras=True)
    return [key for key in fields(row) if get_origin(hints[key]) is not NotRequired]


def choices_of(kind):
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


def sample(kind, pick=lambda items: items[0]):
    kind = pick(choices_of(kind))
    if is_typeddict(kind):
        return {key: sample(inner, pick) for key, inner in get_type_hints(kind).items()}
    if get_origin(kind) is Literal:
        return pick(get_args(kind))
    if get_origin(kind) in (list, dict):
        item = sample(get_args(kind)[-1], pick)
        return [item] if get_origin(kind) is list else {"x": item}
    return PLAIN[kind]


def naming(row):
    return dict(zip(("type", "do"), row.name.split(), strict=False))


def well_typed(row, pick=lambda items: items[0]):
    return naming(row) | {key: sample(kind, pick) for key, kind in fields(row).items()}
