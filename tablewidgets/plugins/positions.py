"""Reads a position of a plug-in game, and encodes a view. Its set-up tells the keys, and each one's kind of value."""

from collections.abc import Iterator, Sequence
from typing import Any
from zlib import crc32

from ..core.fields import Box, Fields
from ..core.options import LARGEST
from ..core.unknown import UNKNOWN
from ..text.errors import quote
from ..text.messages import meaning, msg
from ..text.spelling import Names
from .contract import Data, Decks, fresh


def read_state(decks: Decks, set_up: Data, fields: Fields, players: Sequence[Fields], *, own_secrets: bool) -> Data:
    """What is not given has its set-up value, and every card that is not named lies in its deck or is unknown.

    With `own_secrets`, any value may be "?".
    """
    state: Data = {}
    for key, usual in set_up.items():
        if key == "players":
            state[key] = [
                {name: _read(decks, player, name, value, own_secrets) for name, value in own.items()}
                for player, own in zip(players, usual, strict=True)
            ]
        elif key == "to_move":
            over = fields.get(key) is None and fields.has(key)
            state[key] = None if over else fields.number(key, usual, 0, len(players) - 1)
        else:
            state[key] = [] if key in decks.by_name else _read(decks, fields, key, usual, own_secrets)
    whole = (card for deck in decks.by_name.values() for card in deck.elements())
    box = Box(fields, whole, decks.in_sight(state).elements(), ())  # faults the cards that are used too often
    for name, deck in decks.by_name.items():
        unknown = sum(at[key].count(UNKNOWN) for _, at, key in decks.places(state) if decks.secret.get(key) == name)
        state[name] = list(box.deck_and_pool(deck, unknown)[0])
        fields.check_count(name, len(state[name]))
    return state


def _read(decks: Decks, fields: Fields, key: str, usual: Any, own_secrets: bool) -> Any:
    value = fields.get(key)
    if key in decks.piles and value is not None:
        cards = (card for deck in decks.piles[key] for card in decks.by_name[deck])
        pile = fields.pieces(key, Names(meaning("unknown", "card"), cards))
        if UNKNOWN in pile and key not in decks.secret:
            fields.fault(msg("This game cannot have unknown cards in a pile that is face up."), key)
        return sorted(pile, key=UNKNOWN.__eq__)
    if key in decks.piles or not fields.has(key):
        return fresh(usual)
    if value is None or (own_secrets and value == UNKNOWN):
        return value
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


def encode(decks: Decks, set_up: Data, view: Data) -> list[float]:
    numbers = [float(view["to_move"] == seat) for seat in range(len(set_up["players"]))]
    for usual, seen in [(set_up, view), *zip(set_up["players"], view["players"], strict=True)]:
        for key in usual:
            if key in decks.piles:
                cards = seen[key] if isinstance(seen[key], list) else []
                numbers.append(float(len(cards) if isinstance(seen[key], list) else seen[key]))
                numbers += [float(cards.count(card)) for deck in decks.piles[key] for card in decks.by_name[deck]]
            elif key not in ("players", "to_move"):
                numbers += _numbers(0 if key in decks.by_name else usual[key], seen.get(key))
    return numbers


def _numbers(usual: Any, value: Any) -> Iterator[float]:
    """A list gives its length, and as many of its items as it had at the set-up."""
    if isinstance(usual, dict):
        for key in usual:
            yield from _numbers(usual[key], value.get(key) if isinstance(value, dict) else None)
    elif isinstance(usual, list):
        items = value if isinstance(value, list) else []
        yield float(len(items))
        for index, each in enumerate(usual):
            yield from _numbers(each, items[index] if index < len(items) else None)
    elif isinstance(value, str):
        yield crc32(value.encode()) % 997 / 997
    else:
        yield float(value if isinstance(value, int | float) else -1 if value is None else len(value))
