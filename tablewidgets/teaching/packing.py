"""A lesson as plain data: one of ours by its id, and anyone else's as TOML."""

from typing import Any

from ..formats.variants.reading import game_named, variant_key
from .reading import read_toml
from .script import Script
from .shelf import pick
from .writing import write_toml


def pack_script(script: Script) -> dict[str, Any]:
    if script.ours:
        return {"ours": [script.game_type.id, script.kind, script.id], **variant_key(script.game_type)}
    return {"toml": write_toml(script)}


def unpack_script(packed: dict[str, Any]) -> Script:
    if "toml" in packed:
        return read_toml(packed["toml"])
    game_id, kind, which = packed["ours"]
    return pick(game_named(game_id, packed), kind, which)
