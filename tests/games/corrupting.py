"""Spoiling real positions at random. Each game says how, and what it takes to play one out."""

import copy
from collections import Counter

import tablewidgets as tw


def places(data):
    """Every container in the data, with each of its keys."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def rarer_outcome(game_id, pool, corrupt, play_out, rng, tries):
    """Each spoilt position must be refused or play to its end. Return how often the rarer of those happened."""
    outcomes = Counter()
    for _ in range(tries):
        position = copy.deepcopy(rng.choice(pool[rng.choice(list(pool))]))
        for _ in range(rng.randint(1, 2)):
            corrupt(position, rng)
        try:
            game = tw.position(game_id, position)
        except tw.TableError:
            outcomes["refused"] += 1
            continue
        play_out(game, rng)
        outcomes["played"] += 1
    return min(outcomes["refused"], outcomes["played"])
