"""Any game as a `pyspiel.Game`, with its states and its observer, and the name under which OpenSpiel loads it."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Final
from urllib.parse import quote_plus, unquote_plus

import numpy as np
import pyspiel

from ...api.game import Game, game_of
from ...core.chance import Moment, write_position
from ...core.cursor import Cursor
from ...core.match import Match
from ...core.moves import Move
from ...core.options import as_text
from ...core.players import seat_players
from ...core.rules import CHANCE, NOBODY, RulesEngine, State
from ...core.tree import grow
from ...core.viewpoints import ALL, SPECTATOR, Viewpoint
from ...formats.positions import read_json
from ...formats.variants.reading import stored_variant
from ...plugins.registry import find_game_type
from ...text.errors import IllegalMove, TableError, quote, whole_number
from ..encoding import Vector, observe, payoffs, read_action

_PLAYER_IDS: Final = {CHANCE: int(pyspiel.PlayerId.CHANCE), NOBODY: int(pyspiel.PlayerId.TERMINAL)}
_LARGEST: Final = 2**30 - 1
"""OpenSpiel adds the most moves to the most draws, in 32 bits."""
_VIEWPOINTS: Final = {pyspiel.PrivateInfoType.NONE: SPECTATOR, pyspiel.PrivateInfoType.ALL_PLAYERS: ALL}


@dataclass(slots=True, eq=False)
class StateData:
    """The part of a state that OpenSpiel clones, with `deepcopy`, and serialises, with `pickle`."""

    state: State
    origin: State | None = None
    """The redeal that the history starts from, if not from the set-up. It is never changed."""
    actions: list[int] | None = None
    tensors: dict[Viewpoint, Vector] = field(default_factory=dict)
    """These two are kept until the next action."""

    def copy(self) -> StateData:
        return StateData(self.state.copy(), self.origin)

    def __deepcopy__(self, memo: object) -> StateData:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return StateData, (self.state, self.origin)


class SpielState(pyspiel.State):  # type: ignore[misc]
    # OpenSpiel copies all that is in `__dict__`, so the game stays out of it.
    __slots__ = ("__dict__", "_game")

    def __init__(self, game: SpielGame, data: StateData) -> None:
        super().__init__(game)
        self._game, self._data = game, data

    @classmethod
    def redealt(cls, game: SpielGame, state: State, seat: int, rng: Random) -> SpielState:
        """A world that looks the same to the seat. It has no history, since that would name every card dealt."""
        origin = game.rules.resample(state, seat, rng)
        return cls(game, StateData(origin.copy(), origin))

    def current_player(self) -> int:
        actor = self._data.state.actor
        return _PLAYER_IDS.get(actor, actor)

    def is_terminal(self) -> bool:
        return self._data.state.actor == NOBODY

    def is_chance_node(self) -> bool:
        return self._data.state.actor == CHANCE

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if not self.is_chance_node():
            raise TableError("Nothing is drawn here: chance_outcomes() is for chance nodes.")
        numbers, bag = self._game.outcome_numbers, self._game.rules.bag(self._data.state)[1]
        return sorted((numbers[outcome], count / len(bag)) for outcome, count in Counter(bag).items())

    def returns(self) -> list[float]:
        return payoffs(self._game.rules, self._data.state)

    def resample_from_infostate(self, player_id: int, probability_sampler: Callable[[], float]) -> SpielState:
        seat = self._seat(player_id)
        return self.redealt(self._game, self._data.state, seat, Random(int(probability_sampler() * 2**53)))

    def __str__(self) -> str:
        """The position, secrets included."""
        return _as_text(self._game.rules.to_position(self._data.state))

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _deserialize, (self._game, self.serialize())

    # What OpenSpiel's own methods call

    def _legal_actions(self, player: int) -> list[int]:
        data = self._data
        if data.actions is None:
            data.actions = sorted([move._id for move in self._game.rules.legal(data.state)])
        return data.actions

    def _apply_action(self, action: int) -> None:
        game, rules = self._game, self._game.rules
        if self._data is game.start:
            self._data = game.start.copy()
        data, state = self._data, self._data.state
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
        data.actions, data.tensors = None, {}

    def _action_to_string(self, player: int, action: int) -> str:
        return self._outcome(action) if player == _PLAYER_IDS[CHANCE] else str(read_action(self._game.moves, action))

    # For the observer

    def _seat(self, player: object) -> int:
        return whole_number(player, "The player", 0, self._game.rules.seats - 1)

    def _tensor(self, viewpoint: Viewpoint) -> Vector:
        data = self._data
        if viewpoint not in data.tensors:
            data.tensors[viewpoint] = observe(self._game.rules, data.state, viewpoint)
        return data.tensors[viewpoint]

    def _outcome(self, action: int) -> str:
        outcomes = self._game.outcomes
        return outcomes[whole_number(action, "An outcome", 0, len(outcomes) - 1)]


def _as_text(data: object) -> str:
    # Sorted, so that the order in which a dict was filled neither splits an information state nor tells anything.
    return json.dumps(data, separators=(",", ":"), sort_keys=True)


def _deserialize(game: SpielGame, text: str) -> Any:
    return game.deserialize_state(text)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """OpenSpiel knows a move by its place in `moves`, and an outcome by its place in `outcomes`."""

    def __init__(self, rules: RulesEngine[Any]) -> None:
        self.rules, self.moves, self.outcomes = rules, tuple(rules.moves), tuple(rules.outcomes)
        self.outcome_numbers = {outcome: number for number, outcome in enumerate(self.outcomes)}
        start = rules.start()
        rules.begin(start)
        self.start = StateData(start)
        """Shared by all initial states until they move: OpenSpiel makes one for each clone and each tensor."""
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.moves),
            max_chance_outcomes=max(1, len(self.outcomes)),
            num_players=rules.seats,
            min_utility=-1 / (rules.seats - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=min(rules.most_plies(), _LARGEST),
        )
        super().__init__(_description(rules), info, _write_parameters(rules))

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self.start)

    def max_chance_nodes_in_history(self) -> int:
        return _LARGEST  # the rules bound only the moves

    def make_py_observer(self, iig_obs_type: Any = None, params: Mapping[str, object] | None = None) -> Observer:
        return Observer(self.new_initial_state(), iig_obs_type, params)

    def __reduce__(self) -> tuple[Any, ...]:
        return registered, (self.rules,)


def registered(rules: RulesEngine[Any]) -> SpielGame:
    """The game, after telling OpenSpiel how to load it from its `str`."""
    pyspiel.register_game(_description(rules), _Loader(rules.id))
    return SpielGame(rules)


class _Loader:
    """It looks the rules up at each load, since another class may have been registered under their id."""

    def __init__(self, game_id: str) -> None:
        self._game_id = game_id
        # OpenSpiel lets go of its loaders after Python has shut down, and crashes if that frees one.
        self._kept = self

    def __call__(self, parameters: Mapping[str, Any]) -> SpielGame:
        changes = unquote_plus(parameters.get("variant", ""))
        game_type = stored_variant(self._game_id, read_json(changes)) if changes else find_game_type(self._game_id)
        pairs = (pair.partition(":") for pair in parameters.get("options", "").split(";") if pair)
        options = {unquote_plus(name): unquote_plus(value) for name, _, value in pairs}
        return SpielGame(game_type.rules(parameters.get("players") or game_type.seat_counts[0], options))


def _write_parameters(rules: RulesEngine[Any]) -> dict[str, object]:
    """The options go as one word, such as "rounds:3;end:published": OpenSpiel would guess a type for each."""
    changed = rules.changed_options.items()
    options = ";".join(f"{quote_plus(name)}:{quote_plus(as_text(value))}" for name, value in changed)
    variant = rules.game_type.variant and quote_plus(rules.game_type.variant.text)
    return {"players": rules.seats} | {key: text for key, text in (("options", options), ("variant", variant)) if text}


def _description(rules: RulesEngine[Any]) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"tablewidgets_{quote_plus(rules.id.replace('-', '_'))}",
        long_name=f"tablewidgets {rules.id}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=rules.game_type.seat_counts[-1],
        min_num_players=rules.game_type.seat_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": rules.game_type.seat_counts[0], "options": "", "variant": ""},
    )


class Observer:
    """The view serves as the information state too. It is all that a redeal keeps, and all that a seat's bot has."""

    def __init__(self, start: SpielState, kind: Any, params: Mapping[str, object] | None) -> None:
        if isinstance(kind, Mapping):  # asked for no kind, OpenSpiel passes the parameters first
            kind, params = None, kind
        if params:
            raise TableError(f"An observer takes no parameters, but got {quote(params)}.")
        if kind is not None and not kind.public_info:
            raise TableError("A view always holds what is public, so public_info must be True.")
        self._viewpoint = None if kind is None else _VIEWPOINTS.get(kind.private_info)
        self.tensor = np.zeros_like(start._tensor(0))
        self.dict = {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = state._tensor(self._viewpoint or state._seat(player))

    def string_from(self, state: SpielState, player: int) -> str:
        eyes = self._viewpoint or state._seat(player)
        return _as_text({"viewpoint": eyes, "view": state._game.rules.view(state._data.state, eyes)})


def replay(state: object, seed: int) -> Game:
    """At a chance node, the seed makes the draws that are still due."""
    if not isinstance(state, SpielState):
        given = f"one of {state.get_game()}" if isinstance(state, pyspiel.State) else quote(state)
        raise TableError(f"from_openspiel() takes a state of a tw.openspiel_game, not {given}.")
    rules, origin = state._game.rules, state._data.origin
    moment = Moment(rules, rules.start() if origin is None else origin.copy(), seed)
    staged = None if origin is None else write_position(moment)
    (_, deal), *plies = _plies(state)
    root = node = grow(None, moment, None, deal)
    for move, outcomes in plies:
        node.children.append(grow(node, moment, move, outcomes))
        node = node.children[0]
    cursor = Cursor(Match(root, seat_players([None] * rules.seats), staged))
    cursor.visit(node)
    return game_of(cursor)


def _plies(state: SpielState) -> list[tuple[Move | None, list[str]]]:
    """The deal, then each move with the draws that followed it."""
    game = state._game
    plies: list[tuple[Move | None, list[str]]] = [(None, [])]
    for step in state.full_history():
        if step.player == pyspiel.PlayerId.CHANCE:
            plies[-1][1].append(game.outcomes[step.action])
        else:
            plies.append((game.moves[step.action], []))
    return plies
