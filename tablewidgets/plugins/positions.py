"""Reads a position of a plug-in game. Its set-up tells which keys there are, and what kind of value each has."""

from collections.abc import Sequence
from typing import Any

from ..core.box import Box
from ..core.fields import Fields
from ..core.options import LARGEST
from ..text.errors import quote
from ..text.messages import meaning, msg
from ..text.spelling import Names
from .decks import Data, Decks, fresh


def read_state(decks: Decks, set_up: Data, fields: Fields, players: Sequence[Fields]) -> Data:
    """What is not given has its set-up value, and every card that is not named lies in its deck."""
    state: Data = {}
    for key, usual in set_up.items():
        if key == "players":
            state[key] = [
                {name: _read(decks, player, name, value) for name, value in own.items()}
                for player, own in zip(players, usual, strict=True)
            ]
        elif key == "to_move":
            over = fields.get(key) is None and fields.has(key)
            state[key] = None if over else fields.number(key, usual, 0, len(players) - 1)
        else:
            state[key] = [] if key in decks.by_name else _read(decks, fields, key, usual)
    whole = (card for deck in decks.by_name.values() for card in deck.elements())
    Box(fields, whole, decks.in_sight(state).elements(), ())  # faults the cards that are used too often
    return state | decks.unseen(state)


def _read(decks: Decks, fields: Fields, key: str, usual: Any) -> Any:
    value = fields.get(key)
    if key in decks.piles and value is not None:
        cards = (card for deck in decks.piles[key] for card in decks.by_name[deck])
        return list(fields.names(key, Names(meaning("unknown", "card"), cards)))
    if key in decks.piles or not fields.has(key):
        return fresh(usual)
    if value is None:
        return None
    if type(usual) is int:
        return fields.number(key, usual, -LARGEST)
    if not _is_json(value):
        fields.fault(msg("{given} is not JSON data.", given=quote(value)), key)
    elif usual is not None and _kind(value) is not _kind(usual):
        wrong = msg("Expected a value like {example}, not {given}.", example=quote(usual), given=quote(value))
        fields.fault(wrong, key)
    else:
        return value
    return fresh(usual)


def _kind(value: object) -> type:
    return str if isinstance(value, str) else float if type(value) is int else type(value)


def _is_json(value: object) -> bool:
    if isinstance(value, dict):
        return all(isinstance(key, str) and _is_json(key) and _is_json(each) for key, each in value.items())
    if isinstance(value, list):
        return all(map(_is_json, value))
    if isinstance(value, str):
        return not any("\ud800" <= letter <= "\udfff" for letter in value)
    return value is None or (isinstance(value, int | float) and abs(value) <= 2**53)
