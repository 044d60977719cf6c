"""Checks that states copy, compare and survive being written down."""

import json
import pickle
from collections.abc import Callable
from random import Random
from typing import Any

from ..api.game import game_of
from ..core.chance import Moment
from ..core.cursor import Cursor
from ..core.players import seat_players
from ..core.rules import State
from ..core.viewpoints import ALL
from ..formats.positions import read_position
from ..formats.records.reading import read_record
from ..text.errors import quote
from .walks import Walk, act, choices, position_of, require, require_equal, restore


def playing_on_a_copy_changes_only_the_copy(walk: Walk) -> None:
    """A move must follow from the state alone: keep nothing on self, share no list, and leave luck to chance()."""
    require(walk.states[0] != walk.states[-1], "The end compares equal to the start.")
    for (state, action, _), after in walk.transitions():
        kept, twin = _unpickled(state), state.copy()
        require(twin == state == kept, "A copy differs from its original.")
        # The walk had a listener and this copy has none, which must make no difference.
        require_equal(act(walk.rules, twin, action), after, f"Played again, {quote(action)} turns out otherwise")
        require_equal(state, kept, f"{quote(action)} on a copy changes the original")


def a_copy_has_no_listener(walk: Walk) -> None:
    """A copy must tell its events to nobody."""
    state = walk.states[0].copy()
    state.events = []
    require(state.copy().events is None, "It keeps the listener.")
    require(state.copy() == state, "The listener makes it differ.")


def an_unpickled_state_plays_on_alike(walk: Walk) -> None:
    """A state must play on alike in another process."""
    for (state, action, _), after in walk.transitions():
        require_equal(act(walk.rules, _unpickled(state), action), after, f"There, {quote(action)} turns out otherwise")


def a_position_restores_every_state(walk: Walk) -> None:
    """A state must be JSON data, whose keys all come from start() and keep their kind of value, or are None."""
    for state in walk.over(walk.states):
        require_equal(restore(walk.rules, position_of(walk.rules, state)), state, "Read back from JSON, it differs")


def looking_changes_nothing_and_gives_fresh_json(walk: Walk) -> None:
    """Only apply() and resolve() may change a state, and a view must be JSON data that shares nothing with it."""
    rules = walk.rules
    looks: list[Callable[[State], Any]] = [rules.to_position, lambda s: rules.view(s, ALL), lambda s: rules.view(s, 0)]
    for state in walk.over(walk.samples):
        kept = _unpickled(state)
        choices(rules, state)
        rules.winners(state)
        rules.resample(state, 0, Random(0))
        for look in looks:
            data = look(state)
            text = json.dumps(data, allow_nan=False)
            require_equal(json.loads(text), data, "JSON changes it")
            _empty(data)
            require(json.dumps(look(state)) == text, "A change to one view shows in the next.")
        require_equal(state, kept, "Looking has changed the state")


def a_record_restores_a_game(walk: Walk) -> None:
    """A saved game must open as it was."""
    rules, rng = walk.rules, Random(walk.seed)
    staged = walk.position and read_position(rules.game_type, walk.position, walk.seed, {})[0]
    moment = staged or Moment(rules, rules.start(), walk.seed)
    cursor = Cursor.begin(moment, seat_players([None] * rules.seats), staged=bool(staged))
    while not cursor.is_over and cursor.ply < rules.most_plies():
        cursor.play(rng.choice(rules.legal(cursor.now.state)))
        if rng.random() < 0.05:
            cursor.goto(max(cursor.ply - 3, 0))

    game = game_of(cursor)
    twin = game_of(read_record(game.record()))

    require_equal(twin.record().split("\n"), game.record().split("\n"), "Its record differs")
    require_equal(twin.position(), game.position(), "Its position differs")
    require_equal(twin.log(ALL), game.log(ALL), "Its log differs")


def _unpickled(state: State) -> State:
    twin: State = pickle.loads(pickle.dumps(state))
    return twin


def _empty(data: object) -> None:
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            _empty(item)
        data.clear()
