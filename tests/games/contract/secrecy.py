"""Checks that two worlds which look the same to a seat treat it the same.

Such worlds come from `resample` and, so that `resample` is not its own judge, from editing one secret in a position.
"""

from collections import defaultdict
from functools import lru_cache, reduce
from operator import getitem
from random import Random

import tablewidgets as tw
from tablewidgets.core.marking import places_in_sight
from tablewidgets.core.places import Mark
from tablewidgets.core.rules import CHANCE
from tablewidgets.core.viewpoints import ALL, SPECTATOR
from tests.games.contract.showing import game_at
from tests.games.contract.walks import position_of, restore

EDITS_TRIED = 3
PICTURES_COMPARED = 5


def resampling_keeps_the_view_and_gives_a_possible_world(walk):
    rules = walk.rules
    for state, seat, rng in _seats_in_turn(walk):
        world = rules.resample(state, seat, rng)
        assert rules.view(world, seat) == rules.view(state, seat)
        assert restore(rules, position_of(rules, world)) == world


def a_spectators_redeal_keeps_the_view_and_gives_a_possible_world(walk):
    rules, rng = walk.rules, Random(walk.seed)
    for state in [state for state in walk.samples if state.actor != CHANCE]:
        world = rules.resample(state, SPECTATOR, rng)
        assert rules.view(world, SPECTATOR) == rules.view(state, SPECTATOR)
        assert restore(rules, position_of(rules, world)) == world


def a_move_not_called_secret_is_seen_by_all(walk):
    """So no other legal move leaves a spectator with the same view and log."""
    rules = walk.rules
    for state in [state for state in walk.samples if state.actor >= 0]:
        alike = defaultdict(list)
        for move in rules.legal(state):
            after = state.copy()
            after.events = []
            rules.apply(after, move)
            alike[repr((rules.view(after, SPECTATOR), [each.seen_from(SPECTATOR) for each in after.events]))] += [move]
        assert all(map(rules.is_secret, (move for moves in alike.values() if len(moves) > 1 for move in moves)))


def a_redealt_world_treats_the_seat_the_same(walk):
    for state, seat, rng in _seats_in_turn(walk):
        _assert_alike(walk.rules, seat, state, walk.rules.resample(state, seat, rng))


def an_edited_secret_treats_the_seat_the_same(walk):
    for seat, state, world in edited_worlds(walk):
        _assert_alike(walk.rules, seat, state, world)


def a_picture_tells_no_secret(walk):
    """Not even with a mark on every legal move, and on all that the seats have in sight."""
    rules = walk.rules
    redealt = [(seat, state, rules.resample(state, seat, rng)) for state, seat, rng in _seats_in_turn(walk)]
    pairs = [pair for pair in [*redealt, *edited_worlds(walk)] if pair[1] != pair[2]]
    for seat, *worlds in Random(walk.seed).sample(pairs, min(len(pairs), PICTURES_COMPARED)):
        names = [place.name for world in worlds for place in places_in_sight(rules, world, ALL) if place.card]
        names += [str(move) for world in worlds if world.actor >= 0 for move in rules.legal(world)]
        games = [game_at(rules, world) for world in worlds]
        for game in games:
            game._tree.cursor.marks = tuple(map(Mark, dict.fromkeys(names)))
        for eyes in (seat, SPECTATOR):
            assert games[0].to_svg(eyes) == games[1].to_svg(eyes)


@lru_cache(maxsize=2)
def edited_worlds(walk):
    """(seat, state, another state with the same view for that seat), without the help of `resample`."""
    return list(_edited_worlds(walk))


def _edited_worlds(walk):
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
        "samples": [rules.resample(state, eyes, Random(0)) for eyes in (seat, SPECTATOR)],
        "odds": [rules.odds(state, eyes) for eyes in (seat, SPECTATOR)],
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
    a_spectators_redeal_keeps_the_view_and_gives_a_possible_world,
    a_move_not_called_secret_is_seen_by_all,
    a_redealt_world_treats_the_seat_the_same,
    an_edited_secret_treats_the_seat_the_same,
    a_picture_tells_no_secret,
]
