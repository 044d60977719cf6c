"""A plug-in's data with "?" in its secret piles, filled with stand-ins for the author's code, and emptied again."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, islice
from random import Random
from typing import Any, Final

from ..core.piles import less
from ..core.unknown import UNKNOWN
from .contract import Data, Decks, fresh

MOST_HANDS: Final = 1_000
"""How many ways to fill one pile are tried, to see whether a move could be legal."""


class StandIn(str):
    """A card that fills an unknown place. It stays one wherever the author's code puts it."""

    __slots__ = ()


def with_signs(decks: Decks, data: Data) -> list[tuple[int | None, Data, str]]:
    """The owner, the dict and the key of each pile that has a "?"."""
    piles = decks.places(data)
    return [(owner, at, key) for owner, at, key in piles if isinstance(at[key], list) and UNKNOWN in at[key]]


def counted(decks: Decks, view: Data) -> Data:
    """With a count for each such pile, which an author's code takes as it does a rival's."""
    if not with_signs(decks, view):
        return view
    twin: Data = fresh(view)
    for _, holder, key in with_signs(decks, twin):
        holder[key] = len(holder[key])
    return twin


def filled(decks: Decks, data: Data, order: int | Random, kept: Sequence[str] = ()) -> Data:
    """The unseen cards fill it at random, or in their order from this one on. Those `kept` stay in their deck."""
    twin: Data = fresh(data)
    pools = {name: list(less(tuple(pool), kept)) for name, pool in decks.unseen(data).items()}
    for pool in pools.values():
        if isinstance(order, Random):
            order.shuffle(pool)
        elif pool:
            pool[:] = pool[order % len(pool) :] + pool[: order % len(pool)]
    for _, holder, key in with_signs(decks, twin):
        pool = pools[decks.secret[key]]
        holder[key] = [StandIn(pool.pop(0)) if card == UNKNOWN else card for card in holder[key]]
    for card in kept:
        pools[decks.cards[card].deck].append(card)
    return twin | {name: sorted(pool) for name, pool in pools.items()}


def fillings(decks: Decks, data: Data, most: int, kept: Sequence[str] = ()) -> Iterator[Data]:
    """Several that differ much. With `most` enough, each card comes to each unknown place."""
    if not with_signs(decks, data):
        yield fresh(data)
        return
    size = max(map(len, decks.unseen(data).values()))
    for order in (*range(0, size, -(-size // most)), Random(0), Random(1)):
        yield filled(decks, data, order, kept)


def hands(decks: Decks, data: Data, seat: int) -> Iterator[tuple[str, list[str]]]:
    """For each of the seat's piles that has a "?", its key with the ways to fill it."""
    for owner, holder, key in with_signs(decks, data):
        if owner != seat:
            continue
        pool, size = decks.unseen(data)[decks.secret[key]], holder[key].count(UNKNOWN)
        copies, rng = Counter(pool), Random(0)
        ways = list(islice(combinations_with_replacement(copies, size), MOST_HANDS + 1))
        if len(ways) > MOST_HANDS:
            ways = [tuple((pool * 2)[start : start + size]) for start in range(len(pool))]
            ways += [tuple(rng.sample(pool, size)) for _ in range(MOST_HANDS - len(ways))]
        for way in ways:
            if all(way.count(card) <= copies[card] for card in way):
                yield key, [*(card for card in holder[key] if card != UNKNOWN), *map(StandIn, way)]


def emptied(decks: Decks, data: Data) -> Data:
    """Each stand-in in a pile is "?" again, and so is all of a deck that cannot be told from them."""
    for _, holder, key in decks.places(data):
        named = [card for card in holder[key] if type(card) is not StandIn]
        holder[key] = named + [UNKNOWN] * (len(holder[key]) - len(named))
    return with_decks(decks, _plain(data))


def with_decks(decks: Decks, data: Data) -> Data:
    """Each deck has what the piles leave, as signs if some of its cards lie there unknown."""
    unknown = Counter[str | None]()
    for _, holder, key in with_signs(decks, data):
        unknown[decks.secret.get(key)] += holder[key].count(UNKNOWN)
    pools = decks.unseen(data).items()
    return data | {name: [UNKNOWN] * (len(pool) - unknown[name]) if unknown[name] else pool for name, pool in pools}


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(_plain, value)]
    return str(value) if type(value) is StandIn else value


def merged(decks: Decks, values: Sequence[Any], key: str = "") -> Any:
    """What several states or views have in common, with "?" for the rest."""
    first = values[0]
    if all(each == first for each in values):
        return fresh(first)
    if all(isinstance(each, dict) and each.keys() == first.keys() for each in values):
        return {name: merged(decks, [each[name] for each in values], name) for name in first}
    if not all(isinstance(each, list) and len(each) == len(first) for each in values):
        return UNKNOWN
    if key not in decks.piles and key not in decks.by_name:
        return [merged(decks, items) for items in zip(*values, strict=True)]
    common = tuple(card for card in first if card != UNKNOWN)
    for each in values:
        common = less(common, less(common, each))
    return [*common, *[UNKNOWN] * (len(first) - len(common))]


def has_signs(value: object) -> bool:
    if isinstance(value, dict | list):
        return any(map(has_signs, value.values() if isinstance(value, dict) else value))
    return value == UNKNOWN
