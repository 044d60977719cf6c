"""A lesson as plain data: one of ours by its id, and anyone else's as TOML."""

from typing import Any

from ..plugins.registry import find_game_type
from .reading import read_toml
from .script import Script
from .shelf import pick
from .writing import write_toml


def pack_script(script: Script) -> dict[str, Any]:
    return {"ours": [script.game_type.id, script.kind, script.id]} if script.ours else {"toml": write_toml(script)}


def unpack_script(packed: dict[str, Any]) -> Script:
    if "toml" in packed:
        return read_toml(packed["toml"])
    game_id, kind, which = packed["ours"]
    return pick(find_game_type(game_id), kind, which)
