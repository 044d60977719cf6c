"""What a seat's lords, allies and locations score, and what further locations would."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

from ..components import MOST_DRAWN, Components
from ..heuristic import GROWTH, LASTING
from ..scoring import highest_per_race, location_points
from ..state import Player


class Holdings(NamedTuple):
    components: Components
    lords: tuple[str, ...]
    affiliated: tuple[str, ...]
    locations: tuple[str, ...]
    rival_locations: tuple[str, ...]
    """Those that a location could copy (A68)."""


@lru_cache(8192)
def points(held: Holdings) -> int:
    c = held.components
    allies = sum([c.value[ally] for ally in highest_per_race(c, held.affiliated)])
    tiles = sum([tile_points(held, name) for name in held.locations])
    return sum([c.lords[lord].points for lord in held.lords]) + allies + tiles


def tile_points(held: Holdings, name: str) -> int:
    c = held.components
    players = [Player(c, lords=held.lords, affiliated=held.affiliated), Player(c, locations=held.rival_locations)]
    return location_points(players, 0, name)


@lru_cache(8192)
def tile_worth(held: Holdings, name: str, to_come: int) -> float:
    """With what it is likely to gain from so many more lords."""
    tile = held.components.locations[name]
    return tile_points(held, name) + tile.factor * GROWTH.get(tile.measure, 0) * to_come


@lru_cache(512)
def stack_worths(held: Holdings, stack: tuple[str, ...], to_come: int) -> list[float]:
    """In rising order. A tile that is only there to be swapped is as good as the best."""
    tiles = held.components.locations
    worths = [tile_worth(held, name, to_come) for name in stack if tiles[name].measure != "nothing"]
    return sorted(worths + [max(worths, default=0)] * (len(stack) - len(worths)))


@lru_cache(512)
def stack_promise(held: Holdings, stack: tuple[str, ...], to_come: int) -> int:
    """In half points above a poor tile: the best of as many locations as may be drawn."""
    return max(0, min(40, round(2 * best_of_draws(stack_worths(held, stack, to_come), MOST_DRAWN)) - 16))


def best_of_draws(worths: Sequence[float], draws: int, in_hand: float = 0.0) -> float:
    """The expected best of some draws from rising `worths`, and of a tile already in hand."""
    draws = min(draws, len(worths))
    if not draws:
        return in_hand
    ways = sum([comb(rank, draws - 1) * max(worth, in_hand) for rank, worth in enumerate(worths)])
    return ways / comb(len(worths), draws)


@lru_cache(4096)
def outlook(held: Holdings, active: tuple[str, ...], to_come: int) -> dict[str, int]:
    """The features that only a recruit or a location changes."""
    c = held.components
    best = {c.race[ally]: c.value[ally] for ally in held.affiliated}
    features = {
        f"lords {min(len(held.lords), 7)}": 1,
        "affiliated races": len(best),
        "affiliated points": min(40, sum(best.values())),
        "locations": len(held.locations),
    }
    for name in held.locations:
        growth = f"growth of {c.locations[name].measure}"
        features[growth] = min(100, features.get(growth, 0) + abs(c.locations[name].factor) * to_come)
    for lord in active:
        if (effect := c.lords[lord].effect) in LASTING:
            features[f"power of {effect}"] = to_come
    return features
