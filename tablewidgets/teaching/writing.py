"""A lesson's data as TOML. The standard library only reads that."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from numbers import Integral
from typing import Any

from ..core.errors import TableError, quote
from ..core.spelling import fold
from .script import FORMAT, Script


def write_toml(script: Script) -> str:
    data = {fold(key): value for key, value in script.data.items()}
    steps = [*(data.pop("step", None) or ()), *(data.pop("steps", None) or ())]
    lines = _pairs({"format": FORMAT, "kind": script.kind} | data)
    for step in steps:
        own = {fold(key): value for key, value in step.items()}
        position = own.pop("position", None)
        lines += ["", "[[step]]", *_pairs(own)]
        if position is not None:
            lines += ["", "[step.position]", *_pairs(position)]
    return "\n".join(lines) + "\n"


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
