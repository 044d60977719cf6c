"""Seeded games, played straight on the rules and kept step by step for the checks to look at."""

import json
from collections import defaultdict
from random import Random
from typing import NamedTuple

from tablewidgets.core.chance import Moment
from tablewidgets.core.rules import CHANCE, NOBODY, State
from tablewidgets.core.start import read_position, write_position
from tablewidgets.core.viewpoints import ALL, SPECTATOR

SAMPLES_OF_A_KIND = 2


class Step(NamedTuple):
    """A state, the move or outcome that followed it (None at the end), and the events that this caused."""

    state: State
    action: str | None
    events: list


class Walk:
    """One game to its end: from the set-up, or from a position."""

    def __init__(self, rules, seed, position=None, *, sensible=0.0):
        self.rules, self.seed, self.position = rules, seed, position
        self.viewpoints = [*range(rules.seats), SPECTATOR, ALL]
        self.steps = list(self._play(Random(seed), sensible))
        self.states = [step.state for step in self.steps]
        self.decisions = [state for state in self.states if state.actor >= 0]
        self.samples = self._sample(Random(seed))
        """For the slow checks: a few states of every kind, so that rare ones are not drowned out."""

    def _play(self, rng, sensible):
        rules, plies = self.rules, 0
        state = rules.start() if self.position is None else restore(rules, self.position)
        while state.actor != NOBODY:
            before, state.events = state.copy(), []
            actions = choices(rules, state)
            assert actions, f"Nothing can happen in {position_of(rules, state)}"
            if state.actor != CHANCE and rng.random() < sensible:
                action = rules.heuristic(rules.view(state, state.actor), actions)
            else:
                action = rng.choice(actions)
            plies += state.actor != CHANCE
            assert plies <= rules.most_plies()
            act(rules, state, action)
            yield Step(before, action, state.events)
        yield Step(state.copy(), None, [])

    def _sample(self, rng):
        kinds = defaultdict(list)
        for state, action, _ in self.steps:
            phase = position_of(self.rules, state).get("phase")
            kinds[phase, state.actor >= 0 and action.verb].append(state)
        return [state for alike in kinds.values() for state in rng.sample(alike, min(len(alike), SAMPLES_OF_A_KIND))]


def take_walks(rules, seed):
    """A random game, and a half-sensible one from partway through it in which nobody remembers any card."""
    first = Walk(rules, seed)
    position = position_of(rules, first.decisions[len(first.decisions) // 3])
    position.pop("known", None)
    return [first, Walk(rules, seed + 1, position, sensible=0.5)]


def choices(rules, state):
    return list(rules.bag(state)[1]) if state.actor == CHANCE else rules.legal(state)


def act(rules, state, action):
    (rules.resolve if state.actor == CHANCE else rules.apply)(state, action)
    return state


def position_of(rules, state):
    return write_position(Moment(rules, state, seed=0))


def restore(rules, position):
    """The state that a position describes after a trip through JSON, with no draw resolved."""
    moment, _ = read_position(type(rules), json.loads(json.dumps(position)), seed=0, options={})
    return moment.state
