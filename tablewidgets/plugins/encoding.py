"""A plug-in game's view as numbers, in the shape of its set-up."""

from collections.abc import Iterator
from typing import Any
from zlib import crc32

from .decks import Data, Decks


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
