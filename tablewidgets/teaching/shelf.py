"""The lessons and puzzles that ship with a game: the files in its folders of those names, in their order."""

import hashlib
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from itertools import pairwise
from numbers import Integral

from ..core.rules import GameType
from ..text.errors import TableError, whole_number
from ..text.messages import msg
from ..text.spelling import Names
from .reading import read_toml
from .script import LESSON, PUZZLE, Script


@cache
def shelf(game_type: GameType, kind: str) -> tuple[Script, ...]:
    folder = files(game_type.display.package) / f"{kind}s" if game_type.display.package else None
    listed = sorted(folder.iterdir(), key=lambda file: file.name) if folder and folder.is_dir() else []
    return tuple(read_toml(file.read_text("utf-8"), kind, ours=True) for file in listed if file.name.endswith(".toml"))


def pick(game_type: GameType, kind: str, which: object) -> Script:
    """By its id, or by its number from 1."""
    if not (scripts := shelf(game_type, kind)):
        raise TableError(f"No {kind} ships with {game_type.id}.")
    if isinstance(which, str) and which.strip().isdecimal() and len(which) < 9:
        which = int(which)
    if isinstance(which, Integral):
        return scripts[whole_number(which, f"The number of a {kind} of {game_type.id}", 1, len(scripts)) - 1]
    by_id = {script.id: script for script in scripts}
    return by_id[Names(msg("puzzle") if kind == PUZZLE else msg("lesson"), by_id).get(which)]


def following(script: Script) -> Script | None:
    scripts = shelf(script.game_type, script.kind) if script.ours else ()
    return next((later for each, later in pairwise(scripts) if each is script), None)


def shelf_mates(script: Script) -> tuple[Script, ...]:
    """For one of ours, all its game's lessons and then the puzzles."""
    return (*shelf(script.game_type, LESSON), *shelf(script.game_type, PUZZLE)) if script.ours else ()


def full_id(script: Script) -> str:
    return f"{script.game_type.id}/{script.kind}/{script.id}"


def kept_name(script: Script) -> str:
    """What its progress is kept under: ours by id, and anyone else's by what it holds."""
    if script.ours and re.fullmatch(r"[a-z0-9-]{1,60}", script.id):
        return f"{script.game_type.id}.{script.kind}.{script.id}"
    digest = hashlib.sha256(repr(_in_order(script.data)).encode()).hexdigest()
    return f"{script.game_type.id}.own-{script.kind}.{digest[:16]}"


def _in_order(value: object) -> object:
    if isinstance(value, Mapping):
        return {str(key): _in_order(value[key]) for key in sorted(value, key=str)}
    return [_in_order(each) for each in value] if isinstance(value, list | tuple) else str(value)
