"""Who takes part: files, functions and our own bots."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Final, NamedTuple

from ..api.game import as_bot
from ..bots import LEVELS, MOST_SECONDS, StrongBot, make_bot
from ..core.players import read_name, same_name
from ..formats.files import read_bytes, read_path
from ..processes.pickling import dumps
from ..text.errors import TableError, quote

MOST_ENTRANTS: Final = 200
LONGEST_WAIT: Final = 3600
"""Seconds for one answer."""
_LONGEST_NAME: Final = 38
"""With room for a number, where one entrant has two seats."""


class Code(NamedTuple):
    """An entrant's bot, in a form that any process can be sent."""

    content: bytes
    """A file's bytes, or else a pickle."""
    file: str | None
    paths: list[str]
    """Where its imports may be found."""


class Entrant(NamedTuple):
    code: Code
    seconds: float
    """For one answer."""
    seed: int | None = None
    """The bot's own, if it has one."""


def read_entrants(given: object, seconds: float) -> dict[str, Entrant]:
    if isinstance(given, str | os.PathLike):
        given = files_in(given)
    if not isinstance(given, Mapping):
        raise TableError(f"The entrants are a folder of .py files, or a dict of names and bots, not {quote(given)}.")
    if not 2 <= len(given) <= MOST_ENTRANTS:
        raise TableError(f"A tournament has 2 to {MOST_ENTRANTS} entrants, not {len(given)}.")
    entrants: dict[str, Entrant] = {}
    as_typed: dict[str, object] = {}
    for typed, bot in given.items():
        name = read_name(_shortened(typed) if isinstance(typed, str) else typed)
        if (other := as_typed.setdefault(same_name(name), typed)) != typed:
            raise TableError(f"Two entrants, {quote(other)} and {quote(typed)}, would both be called {quote(name)}.")
        entrants[name] = _read_entrant(name, bot, seconds)
    return entrants


def files_in(given: str | os.PathLike[str]) -> dict[str, Path]:
    """A file whose name begins with _ is no entrant, so that it can hold shared code."""
    if not (folder := read_path(given)).is_dir():
        raise TableError(f"{quote(str(folder))} is not a folder. It should hold a .py file for each entrant.")
    files = [path for path in sorted(folder.iterdir()) if path.suffix.lower() == ".py" and path.is_file()]
    return {path.stem: path for path in files if not path.name.startswith(("_", "."))}


def _shortened(name: str) -> str:
    """Files that were handed in often differ only at one end."""
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[: half - 1]}…{name[-half:]}"


def _read_entrant(name: str, given: object, seconds: float) -> Entrant:
    if isinstance(given, os.PathLike) or (isinstance(given, str) and given.lower().endswith(".py")):
        path = read_path(given).resolve()
        return Entrant(Code(read_bytes(path), str(path), [str(path.parent)]), seconds)
    bot = as_bot(given) or make_bot(given)
    if type(bot) is StrongBot and bot._may_hurry:
        bot = StrongBot(bot._seed, min(seconds, MOST_SECONDS))
    if type(bot) in LEVELS.values():  # it keeps its own time, and may use all of it
        return Entrant(Code(dumps(bot), None, []), LONGEST_WAIT, bot._seed)
    try:
        return Entrant(Code(dumps(given), None, [str(Path(path).resolve()) for path in sys.path]), seconds, bot._seed)
    except Exception as error:
        advice = "Keep widgets, open files and locks out of it, or put it in a .py file."
        raise TableError(f"{quote(name)} cannot be sent to a process of its own: {error}. {advice}") from error
