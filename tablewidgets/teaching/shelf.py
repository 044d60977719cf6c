"""The lessons and puzzles that ship with a game: the files in its folders of those names, in their order."""

import hashlib
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from numbers import Integral

from ..core.rules import GameType
from ..formats.variants.reading import variant_key
from ..plugins.registry import find_game_type
from ..text.errors import TableError, quote, whole_number
from ..text.messages import msg
from ..text.spelling import Names
from .book import bearing_on, look_alike
from .reading import read_script, read_toml
from .script import LESSON, PUZZLE, Script
from .staging import Stage, stage


def shelf(game_type: GameType, kind: str) -> tuple[Script, ...]:
    """A variant has those that stay true with it."""
    return _still_true(game_type, kind) if game_type.variant else _shipped(game_type, kind)


@lru_cache(16)
def _still_true(game_type: GameType, kind: str) -> tuple[Script, ...]:
    found = []
    for usual in _shipped(find_game_type(game_type.id), kind):
        words = " ".join([usual.title, usual.summary, *(text for step in usual.steps for _, text in step.passages())])
        # Any sentence may state one of the game's numbers.
        if game_type.variant and game_type.variant.only_cards and not bearing_on(words, game_type.variant):
            with suppress(TableError):
                script = read_script({**usual.data, **variant_key(game_type)}, kind, usual.source, ours=True)
                if all(map(_play_alike, stage(usual), stage(script))):
                    found.append(script)
    return tuple(found)


def _play_alike(usual: Stage, changed: Stage) -> bool:
    ends_alike = usual.task.step.guided or look_alike(usual.solved.moment, changed.solved.moment)
    # A question's answer may count the cards that are left.
    same_odds = not usual.task.step.question or _odds(usual) == _odds(changed)
    return ends_alike and same_odds and look_alike(usual.task.start, changed.task.start)


def _odds(staged: Stage) -> object:
    return staged.task.start.rules.odds(staged.task.start.state, staged.task.seat)


@cache
def _shipped(game_type: GameType, kind: str) -> tuple[Script, ...]:
    folder = files(game_type.display.package) / f"{kind}s" if game_type.display.package else None
    listed = sorted(folder.iterdir(), key=lambda file: file.name) if folder and folder.is_dir() else []
    return tuple(read_toml(file.read_text("utf-8"), kind, ours=True) for file in listed if file.name.endswith(".toml"))


def pick(game_type: GameType, kind: str, which: object) -> Script:
    """By its id, or by its number from 1."""
    if game_type.variant:
        usual = pick(find_game_type(game_type.id), kind, which)
        if own := next((script for script in shelf(game_type, kind) if script.id == usual.id), None):
            return own
        raise TableError(
            f"The {kind} {quote(usual.id)} rests on what {quote(game_type.variant.name)} changes, so it would not be "
            f"true. Take it in the usual game: tw.{kind}({game_type.id!r}, {usual.id!r})."
        )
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
    return f"{script.game_type.key}/{script.kind}/{script.id}"


def kept_name(script: Script) -> str:
    """What its progress is kept under: ours by id, and anyone else's by what it holds."""
    if script.ours and not script.game_type.variant and re.fullmatch(r"[a-z0-9-]{1,60}", script.id):
        return f"{script.game_type.id}.{script.kind}.{script.id}"
    digest = hashlib.sha256(repr(_in_order(script.data)).encode()).hexdigest()
    return f"{script.game_type.id}.own-{script.kind}.{digest[:16]}"


def _in_order(value: object) -> object:
    if isinstance(value, Mapping):
        return {str(key): _in_order(value[key]) for key in sorted(value, key=str)}
    return [_in_order(each) for each in value] if isinstance(value, list | tuple) else str(value)
