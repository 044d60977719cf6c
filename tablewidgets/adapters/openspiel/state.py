"""One of our states, as a `pyspiel.State`."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Any, Final

import pyspiel

from ...core.moves import Move
from ...core.players import seat_players
from ...core.rules import CHANCE, NOBODY, RulesEngine, State
from ...core.viewpoints import Viewpoint
from ...text.errors import IllegalMove, TableError, quote, whole_number
from ..encoding import Vector, observe, payoffs, read_action

_PLAYER_IDS: Final = {CHANCE: int(pyspiel.PlayerId.CHANCE), NOBODY: int(pyspiel.PlayerId.TERMINAL)}


class World:
    """The part of a state that OpenSpiel clones, with `deepcopy`, and serialises, with `pickle`."""

    __slots__ = ("actions", "origin", "state", "tensors")

    def __init__(self, state: State, origin: State | None = None) -> None:
        self.state = state
        self.origin = origin
        """The redeal that the history starts from, if not from the set-up. It is never changed."""
        self.actions: list[int] | None = None
        self.tensors: dict[Viewpoint, Vector] = {}
        """These two are kept until the next action."""

    def copy(self) -> World:
        return World(self.state.copy(), self.origin)

    def __deepcopy__(self, memo: object) -> World:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return World, (self.state, self.origin)


class NumberedGame(pyspiel.Game):  # type: ignore[misc]
    """What a state needs of its game. OpenSpiel knows a move or an outcome by its place here."""

    rules: RulesEngine[Any]
    moves: tuple[Move, ...]
    outcomes: tuple[str, ...]
    outcome_numbers: dict[str, int]
    start: World
    """Shared by all initial states until they move: OpenSpiel makes one for each clone and each tensor."""


class SpielState(pyspiel.State):  # type: ignore[misc]
    # OpenSpiel copies all that is in `__dict__`, so the game stays out of it.
    __slots__ = ("__dict__", "_game")

    def __init__(self, game: NumberedGame, world: World) -> None:
        super().__init__(game)
        self._game, self._world = game, world

    @classmethod
    def redealt(cls, game: NumberedGame, state: State, seat: int, rng: Random) -> SpielState:
        """A world that looks the same to the seat. It has no history, since that would name every card dealt."""
        origin = game.rules.resample(state, seat, rng)
        return cls(game, World(origin.copy(), origin))

    def current_player(self) -> int:
        actor = self._world.state.actor
        return _PLAYER_IDS.get(actor, actor)

    def is_terminal(self) -> bool:
        return self._world.state.actor == NOBODY

    def is_chance_node(self) -> bool:
        return self._world.state.actor == CHANCE

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if not self.is_chance_node():
            raise TableError("Nothing is drawn here: chance_outcomes() is for chance nodes.")
        numbers, bag = self._game.outcome_numbers, self._game.rules.bag(self._world.state)[1]
        return sorted((numbers[outcome], count / len(bag)) for outcome, count in Counter(bag).items())

    def returns(self) -> list[float]:
        return payoffs(self._game.rules, self._world.state)

    def resample_from_infostate(self, player_id: int, probability_sampler: Callable[[], float]) -> SpielState:
        seat = self._seat(player_id)
        return self.redealt(self._game, self._world.state, seat, Random(int(probability_sampler() * 2**53)))

    def __str__(self) -> str:
        """The position, secrets included."""
        return _as_text(self._game.rules.to_position(self._world.state))

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _deserialize, (self._game, self.serialize())

    # What OpenSpiel's own methods call

    def _legal_actions(self, player: int) -> list[int]:
        world = self._world
        if world.actions is None:
            world.actions = sorted([move._id for move in self._game.rules.legal(world.state)])
        return world.actions

    def _apply_action(self, action: int) -> None:
        game, rules = self._game, self._game.rules
        if self._world is game.start:
            self._world = game.start.copy()
        world, state = self._world, self._world.state
        if state.actor == CHANCE:
            outcome, (pile, bag) = self._outcome(action), rules.bag(state)
            if outcome not in bag:
                raise TableError(f"Outcome {action}, {quote(outcome)}, cannot come from the {pile} here.")
            rules.resolve(state, outcome)
        elif state.actor != NOBODY and action in self._legal_actions(state.actor):
            rules.apply(state, game.moves[action])
        else:
            move = read_action(game.moves, action)
            refusal = rules.why_not(state, move)
            assert refusal is not None
            raise IllegalMove(move, refusal._naming([player.name for player in seat_players([None] * rules.seats)]))
        world.actions, world.tensors = None, {}

    def _action_to_string(self, player: int, action: int) -> str:
        return self._outcome(action) if player == _PLAYER_IDS[CHANCE] else str(read_action(self._game.moves, action))

    # For the observer

    def _seat(self, player: object) -> int:
        return whole_number(player, "The player", 0, self._game.rules.seats - 1)

    def _tensor(self, viewpoint: Viewpoint) -> Vector:
        world = self._world
        if viewpoint not in world.tensors:
            world.tensors[viewpoint] = observe(self._game.rules, world.state, viewpoint)
        return world.tensors[viewpoint]

    def _text(self, viewpoint: Viewpoint) -> str:
        return _as_text({"viewpoint": viewpoint, "view": self._game.rules.view(self._world.state, viewpoint)})

    def _outcome(self, action: int) -> str:
        outcomes = self._game.outcomes
        return outcomes[whole_number(action, "An outcome", 0, len(outcomes) - 1)]


def _as_text(data: object) -> str:
    # Sorted, so that the order in which a dict was filled neither splits an information state nor tells anything.
    return json.dumps(data, separators=(",", ":"), sort_keys=True)


def _deserialize(game: NumberedGame, text: str) -> Any:
    return game.deserialize_state(text)
