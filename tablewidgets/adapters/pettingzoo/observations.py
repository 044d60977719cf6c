"""What an agent is called and what it sees, alike in an environment and in a seat."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ...core.rules import RulesEngine, State
from ..encoding import observe

Observation: TypeAlias = dict[str, NDArray[Any]]


def agent_name(seat: int) -> str:
    return f"player_{seat}"


def observation(rules: RulesEngine[Any], state: State, seat: int, actions: int) -> Observation:
    mask = np.zeros(actions, np.int8)
    if seat == state.actor:  # the legal moves may give away a hand
        mask[[move._id for move in rules.legal(state)]] = 1
    return {"observation": observe(rules, state, seat), "action_mask": mask}


def space_of(example: Observation) -> spaces.Dict:
    most = float(np.finfo(np.float32).max)  # the rules promise no bounds
    numbers = spaces.Box(-most, most, example["observation"].shape, np.float32)
    return spaces.Dict(observation=numbers, action_mask=spaces.Box(0, 1, example["action_mask"].shape, np.int8))
