"""Checks that states copy, compare and survive being written down."""

import json
import pickle
from random import Random

import tablewidgets as tw
from tablewidgets.core.viewpoints import ALL
from tests.games.contract.walks import act, choices, position_of, restore


def playing_on_a_copy_changes_only_the_copy(walk):
    for (state, action, _), after in zip(walk.steps, walk.states[1:], strict=False):
        kept, twin = pickle.loads(pickle.dumps(state)), state.copy()
        assert twin == state == kept
        # The walk had a listener and this copy has none, which must make no difference.
        assert act(walk.rules, twin, action) == after
        assert twin != state == kept


def a_copy_has_no_listener(walk):
    state = walk.states[0].copy()
    state.events = []
    assert state.copy().events is None
    assert state.copy() == state


def an_unpickled_state_plays_on_alike(walk):
    for (state, action, _), after in zip(walk.steps, walk.states[1:], strict=False):
        assert act(walk.rules, pickle.loads(pickle.dumps(state)), action) == after


def a_position_restores_every_state(walk):
    for state in walk.states:
        assert restore(walk.rules, position_of(walk.rules, state)) == state


def looking_changes_nothing_and_gives_fresh_json(walk):
    rules = walk.rules
    for state in walk.samples:
        kept = pickle.loads(pickle.dumps(state))
        choices(rules, state)
        rules.winners(state)
        rules.resample(state, 0, Random(0))
        for look in (rules.to_position, lambda s: rules.view(s, ALL), lambda s: rules.view(s, 0)):
            data = look(state)
            text = json.dumps(data, allow_nan=False)
            assert json.loads(text) == data
            _empty(data)
            assert json.dumps(look(state)) == text
        assert state == kept


def a_record_restores_a_game(walk):
    rules, rng = walk.rules, Random(walk.seed)
    start = {"players": rules.seats, "seed": walk.seed, "options": rules.options}
    game = tw.new(rules.id, **start) if walk.position is None else tw.position(rules.id, walk.position, **start)
    while not game.is_over:
        game.play(rng.choice(game.moves()))
        if rng.random() < 0.05:
            game.back(min(game.ply, 3))

    twin = tw.loads(game.record())

    assert (twin.record(), twin.position(), twin.log(ALL)) == (game.record(), game.position(), game.log(ALL))


def _empty(data):
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            _empty(item)
        data.clear()


CHECKS = [
    playing_on_a_copy_changes_only_the_copy,
    a_copy_has_no_listener,
    an_unpickled_state_plays_on_alike,
    a_position_restores_every_state,
    looking_changes_nothing_and_gives_fresh_json,
    a_record_restores_a_game,
]
