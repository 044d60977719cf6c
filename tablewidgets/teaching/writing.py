"""A lesson's data as TOML."""

from collections.abc import Mapping
from numbers import Integral
from typing import Any

import tomli_w

from ..core.position_data import with_options
from ..text.errors import TableError, quote
from ..text.spelling import fold
from .script import FORMAT, Script
from .staging import open_position, set_up_rules


def write_toml(script: Script) -> str:
    """In today's format. Each step that starts a game states all its options, so it means what it did when read."""
    data = _folded(script.data, without="format")
    steps = [*(data.pop("step", None) or ()), *(data.pop("steps", None) or ())]
    parts = [_toml({"format": FORMAT, "kind": script.kind} | data)]
    for index, (given, step) in enumerate(zip(steps, script.steps, strict=True)):
        own = _folded(given, without="position")
        if index == 0 and step.position is None:
            own = with_options(own, set_up_rules(script).options)
        if step.position is not None:
            options = open_position(script, step.position, step.draws)[0].rules.options
            own = {**own, "position": with_options(_folded(step.position, without="format"), options)}
        # One at a time, or short steps would be written as a list of one-line tables.
        parts.append("[[step]]\n" + _toml({"step": own}).removeprefix("[step]\n"))
    return "\n".join(parts)


def _folded(table: Mapping[str, Any], without: str) -> dict[str, Any]:
    return {fold(key): value for key, value in table.items() if fold(key) != without}


def _toml(table: Mapping[str, Any]) -> str:
    return tomli_w.dumps(_writable(table))


def _writable(value: object) -> Any:
    if isinstance(value, Mapping):  # TOML has no null, and a key that is left out reads as one
        return {key: _writable(held) for key, held in value.items() if held is not None}
    if isinstance(value, list | tuple):
        return list(map(_writable, value))
    if isinstance(value, str | bool):
        return value
    if isinstance(value, Integral):  # NumPy's too
        return int(value)
    raise TableError(f"TOML cannot hold {quote(value)}.")
