"""Any game as a `pyspiel.Game`, and the name under which OpenSpiel can load it again."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final
from urllib.parse import quote_plus, unquote_plus

import pyspiel

from ...core.options import as_text
from ...core.rules import RulesEngine
from ...plugins.registry import find_game_type
from .observer import Observer
from .state import NumberedGame, SpielState, World

_LARGEST: Final = 2**30 - 1
"""OpenSpiel adds the most moves to the most draws, in 32 bits."""


class SpielGame(NumberedGame):
    def __init__(self, rules: RulesEngine[Any]) -> None:
        self.rules, self.moves, self.outcomes = rules, tuple(rules.moves), tuple(rules.outcomes)
        self.outcome_numbers = {outcome: number for number, outcome in enumerate(self.outcomes)}
        start = rules.start()
        rules.begin(start)
        self.start = World(start)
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
        game_type = find_game_type(self._game_id)
        pairs = (pair.partition(":") for pair in parameters.get("options", "").split(";") if pair)
        options = {unquote_plus(name): unquote_plus(value) for name, _, value in pairs}
        return SpielGame(game_type.rules(parameters.get("players") or game_type.seat_counts[0], options))


def _write_parameters(rules: RulesEngine[Any]) -> dict[str, object]:
    """The options go as one word, such as "rounds:3;end:published": OpenSpiel would guess a type for each."""
    changed = rules.changed_options.items()
    options = ";".join(f"{quote_plus(name)}:{quote_plus(as_text(value))}" for name, value in changed)
    return {"players": rules.seats} | ({"options": options} if options else {})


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
        parameter_specification={"players": rules.game_type.seat_counts[0], "options": ""},
    )
