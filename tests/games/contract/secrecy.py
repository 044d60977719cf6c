"""Checks that two worlds which look the same to a seat treat it the same.

Such worlds come from `resample` and, so that `resample` is not its own judge, from editing one secret in a position.
"""

from collections import defaultdict
from functools import reduce
from operator import getitem
from random import Random

import tablewidgets as tw
from tablewidgets.core.rules import CHANCE
from tablewidgets.core.viewpoints import SPECTATOR
from tests.games.contract.walks import position_of, restore

EDITS_TRIED = 3


def resampling_keeps_the_view_and_gives_a_possible_world(walk):
    rules = walk.rules
    for state, seat, rng in _seats_in_turn(walk):
        world = rules.resample(state, seat, rng)
        assert rules.view(world, seat) == rules.view(state, seat)
        assert restore(rules, position_of(rules, world)) == world


def a_redealt_world_treats_the_seat_the_same(walk):
    for state, seat, rng in _seats_in_turn(walk):
        _assert_alike(walk.rules, seat, state, walk.rules.resample(state, seat, rng))


def an_edited_secret_treats_the_seat_the_same(walk):
    for seat, state, world in edited_worlds(walk):
        _assert_alike(walk.rules, seat, state, world)


def edited_worlds(walk):
    """(seat, state, another state with the same view for that seat), without the help of `resample`."""
    rules, seen = walk.rules, defaultdict(dict)
    for state in walk.samples:
        for path, value in _leaves(position_of(rules, state)):
            seen[_kind(path)][value] = None
    for state, seat, rng in _seats_in_turn(walk):
        view = rules.view(state, seat)
        shown = dict(_leaves(view))
        hidden = {path: value for path, value in _leaves(rules.to_position(state)) if path not in shown}
        paths = rng.sample(list(hidden), min(len(hidden), EDITS_TRIED))
        edits = [{path: rng.choice(list(seen[_kind(path)]))} for path in paths]
        # Where every card is unique and its deck is empty, two secrets can only change places.
        if len(paths) > 1 and _kind(paths[0]) == _kind(paths[1]):
            edits.append({paths[0]: hidden[paths[1]], paths[1]: hidden[paths[0]]})
        for edit in edits:
            position = position_of(rules, state)
            for path, value in edit.items():
                reduce(getitem, path[:-1], position)[path[-1]] = value
            try:
                world = restore(rules, position)
            except tw.TableError:
                continue
            if world != state and rules.view(world, seat) == view:
                yield seat, state, world


def _assert_alike(rules, seat, one, other):
    if one != other:
        assert _all_that_is_learnt(rules, seat, one) == _all_that_is_learnt(rules, seat, other)


def _all_that_is_learnt(rules, seat, state):
    learnt = {
        "views": [rules.view(state, eyes) for eyes in (seat, SPECTATOR)],
        "scores": [rules.score_sheets(state, eyes) for eyes in (seat, SPECTATOR)],
        "sample": rules.resample(state, seat, Random(0)),
        "turn": (state.actor, rules.mid_run(state), state.actor >= 0 and rules.needs_secrets(state)),
    }
    if state.actor == seat or (state.actor >= 0 and not rules.needs_secrets(state)):
        learnt["moves"] = rules.legal(state)
    if state.actor == seat:
        learnt["refusals"] = [rules.why_not(state, move) for move in rules.moves]
        learnt["bots"] = [tw.bot(level)._decide(rules, state, Random(0), []) for level in ("random", "easy")]
    return learnt


def _seats_in_turn(walk):
    """Each sample with the seat to move, and with one other."""
    rng = Random(walk.seed)
    for state in walk.samples:
        if state.actor != CHANCE:
            others = [seat for seat in range(walk.rules.seats) if seat != state.actor]
            for seat in [state.actor] * (state.actor >= 0) + [rng.choice(others)]:
                yield state, seat, rng


def _leaves(data, path=()):
    if isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(item, (*path, key))
    else:
        yield path, data


def _kind(path):
    return tuple(key for key in path if isinstance(key, str))


CHECKS = [
    resampling_keeps_the_view_and_gives_a_possible_world,
    a_redealt_world_treats_the_seat_the_same,
    an_edited_secret_treats_the_seat_the_same,
]
