"""A lesson's data as TOML. The standard library only reads that."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from numbers import Integral
from typing import Any

from ..core.position_data import with_options
from ..text.errors import TableError, quote
from ..text.spelling import fold
from .script import FORMAT, Script
from .staging import open_position, set_up_rules


def write_toml(script: Script) -> str:
    """In today's format. Each step that starts a game states all its options, so it means what it did when read."""
    data = _folded(script.data, without="format")
    steps = [*(data.pop("step", None) or ()), *(data.pop("steps", None) or ())]
    lines = _pairs({"format": FORMAT, "kind": script.kind} | data)
    for index, (given, step) in enumerate(zip(steps, script.steps, strict=True)):
        own = _folded(given, without="position")
        if index == 0 and step.position is None:
            own = with_options(own, set_up_rules(script).options)
        lines += ["", "[[step]]", *_pairs(own)]
        if step.position is not None:
            options = open_position(script, step.position, step.draws)[0].rules.options
            lines += ["", "[step.position]", *_pairs(with_options(_folded(step.position, without="format"), options))]
    return "\n".join(lines) + "\n"


def _folded(table: Mapping[str, Any], without: str) -> dict[str, Any]:
    return {fold(key): value for key, value in table.items() if fold(key) != without}


def _pairs(table: Mapping[str, Any]) -> list[str]:
    # TOML has no null, and a key that is left out reads as one.
    return [f"{_key(key)} = {_value(value)}" for key, value in table.items() if value is not None]


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _value(key)


def _value(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(_pairs(value)) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_value, value)) + "]"
    if isinstance(value, str | bool):
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    if isinstance(value, Integral):
        return str(int(value))
    raise TableError(f"TOML cannot hold {quote(value)}.")
