"""An OpenSpiel bot or policy in a seat."""

from __future__ import annotations

from random import Random
from threading import get_ident
from typing import Any

import pyspiel

from ...core.errors import quote
from ...core.rules import Rules, State
from ..guest import Guest, Unfit, takes
from .game import SpielGame, registered
from .state import SpielState


class SpielBot(Guest):
    _library = "openspiel"

    def __init__(self, given: Any, name: str | None, seed: int | None) -> None:
        if not _is_agent(given) and not (callable(given) and takes(given, 2)):
            raise Unfit(
                "openspiel_bot() takes an OpenSpiel bot or policy, or a function of (game, player_id) that makes one, "
                f"not {quote(given)}."
            )
        super().__init__(given, name, seed)
        self._given = given
        self._seated: dict[object, tuple[SpielGame, Any]] = {}

    def _ask(self, rules: Rules[Any], state: State, rng: Random) -> object:
        game, agent = self._seat(rules, state.actor)
        world = SpielState.redealt(game, state, state.actor, rng)
        if not hasattr(agent, "action_probabilities"):
            return agent.step(world)
        chances = agent.action_probabilities(world)
        actions = sorted(chances)  # a compiled policy lists them in any order
        return rng.choices(actions, [float(chances[action]) for action in actions])[0]

    def _seat(self, rules: Rules[Any], seat: int) -> tuple[SpielGame, Any]:
        # By class, since an id may be registered again, and by thread, since a search keeps its tree in the bot.
        key = (type(rules), rules.seats, *rules.options.values(), seat, get_ident())
        if key not in self._seated:
            game = registered(rules)
            agent = self._given if _is_agent(self._given) else self._given(game, seat)
            if not _is_agent(agent):
                raise Unfit(f"{quote(self._name)} must make an OpenSpiel bot or policy, not {quote(agent)}.")
            self._seated[key] = game, agent
        return self._seated[key]

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_seated": {}}  # OpenSpiel's bots do not pickle, so each process makes its own


def _is_agent(given: object) -> bool:
    """Whether it is a bot or a policy. One that would take the process down is refused."""
    if isinstance(given, pyspiel.ISMCTSBot | pyspiel.MCTSBot):
        raise Unfit(
            f"pyspiel.{type(given).__name__} crashes on games written in Python. "
            "Use the ISMCTSBot in open_spiel.python.algorithms.ismcts."
        )
    return not isinstance(given, type) and any(hasattr(given, name) for name in ("step", "action_probabilities"))
