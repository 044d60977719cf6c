"""A PettingZoo policy in a seat."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any

from ...core.function_bot import takes
from ...core.rules import RulesEngine, State
from ...text.errors import quote
from ..guest import Guest, Unfit
from .observations import agent_name, observation


class PolicyBot(Guest):
    _library = "pettingzoo"

    def __init__(self, policy: Callable[..., object], name: str | None) -> None:
        if not callable(policy) or not (takes(policy, 1) or takes(policy, 2)):
            raise Unfit(f"A policy is a function of (observation) or (observation, agent), unlike {quote(policy)}.")
        super().__init__(policy, name)
        self._policy, self._wants_agent = policy, not takes(policy, 1)

    def _ask(self, rules: RulesEngine[Any], state: State, rng: Random) -> object:
        seen = observation(rules, state, state.actor, len(tuple(rules.moves)))
        return self._policy(seen, agent_name(state.actor)) if self._wants_agent else self._policy(seen)
