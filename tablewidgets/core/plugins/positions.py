"""Reads a position of a plug-in game. Its set-up tells which keys there are, and what kind of value each has."""

from __future__ import annotations

from collections.abc import Sequence
from math import isfinite
from typing import Any, Final

from ..errors import quote
from ..options import LARGEST
from ..positions import Fields
from ..spelling import Names
from ..text import meaning, msg
from .box import Box, Data, fresh

_MOST_VALUES: Final = 5_000
_DEEPEST: Final = 8
_LONGEST_TEXT: Final = 1_000


def read_state(box: Box, set_up: Data, fields: Fields, players: Sequence[Fields]) -> Data:
    """What is not given has its set-up value, and every card that is not named lies in its deck."""
    state: Data = {}
    for key, usual in set_up.items():
        if key == "players":
            state[key] = [
                {name: _read(box, player, name, value) for name, value in own.items()}
                for player, own in zip(players, usual, strict=True)
            ]
        elif key == "to_move":
            over = fields.get(key) is None and fields.has(key)
            state[key] = None if over else fields.number(key, usual, 0, len(players) - 1)
        else:
            state[key] = [] if key in box.decks else _read(box, fields, key, usual)
    for name, used in box.in_sight(state).items():
        if used > (copies := box.cards[name].copies):
            wrong = msg("The game has {most} of {name}, and the position uses {n}.")
            fields.fault(wrong.given(most=copies, name=quote(name), n=used))
    return state | box.unseen(state)


def _read(box: Box, fields: Fields, key: str, usual: Any) -> Any:
    value = fields.get(key)
    if key in box.piles and value is not None:
        cards = (card for deck in box.piles[key] for card in box.decks[deck])
        return list(fields.names(key, Names(meaning("unknown", "card"), cards)))
    if key in box.piles or not fields.has(key):
        return fresh(usual)
    if value is None:
        return None
    if type(usual) is int:
        return fields.number(key, usual, -LARGEST)
    if not _is_plain(value):
        fields.fault(msg("{given} is too large, or is not JSON data.", given=quote(value)), key)
    elif usual is not None and _kind(value) is not _kind(usual):
        fields.fault(
            msg("Expected a value like {example}, not {given}.", example=quote(usual), given=quote(value)), key
        )
    else:
        return _as_json(value)
    return fresh(usual)


def _kind(value: object) -> type:
    return {tuple: list, int: float}.get(type(value), str if isinstance(value, str) else type(value))


def _is_plain(value: object) -> bool:
    """Whether it is JSON data of a modest size."""
    level, count = [value], 0
    for _ in range(_DEEPEST):
        below: list[object] = []
        for each in level:
            if isinstance(each, dict | list | tuple):
                keys = list(each) if isinstance(each, dict) else []
                if (count := count + len(each)) > _MOST_VALUES or not all(isinstance(key, str) for key in keys):
                    return False
                below += [*keys, *each.values()] if isinstance(each, dict) else each
            elif not _is_scalar(each):
                return False
        level = below
    return not level


def _is_scalar(value: object) -> bool:
    if isinstance(value, str):
        return len(value) <= _LONGEST_TEXT and not any("\ud800" <= letter <= "\udfff" for letter in value)
    return value is None or (isinstance(value, int | float) and abs(value) <= 2**53 and isfinite(value))


def _as_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_json(each) for key, each in value.items()}
    return [_as_json(each) for each in value] if isinstance(value, list | tuple) else value
