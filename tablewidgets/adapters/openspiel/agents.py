"""The kinds of player that OpenSpiel has: how each is asked for an action, and which seats it can take."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection
from contextlib import suppress
from numbers import Integral
from random import Random
from typing import Any

import pyspiel

from ..guest import Unfit
from .state import SpielState


def is_agent(given: object) -> bool:
    """Whether it is a bot, a policy or a learning agent. One that cannot play our games is refused."""
    if isinstance(given, type):
        if _parameters(given)[:1] == ["player_id"]:
            raise Unfit(f"{given.__name__} is a class. Give one of them, or a function of (game, player_id).")
        return False
    for bot in (given, getattr(given, "_mcts_bot", None)):
        if isinstance(bot, pyspiel.ISMCTSBot | pyspiel.MCTSBot):
            raise Unfit(
                f"pyspiel.{type(bot).__name__} crashes on games written in Python. "
                "Use the ISMCTSBot in open_spiel.python.algorithms.ismcts."
            )
    if is_compiled(given) and not pyspiel.Bot.provides_policy(given):
        raise Unfit("This compiled bot gives no policy, so it may crash in another seat or game than its own.")
    if _learns(given) and "actions" in _parameters(getattr(given, "step", None)):
        raise Unfit(f"{type(given).__name__} is for games in which all players move at once.")
    return any(hasattr(given, name) for name in ("step", "action_probabilities"))


def is_compiled(agent: object) -> bool:
    return isinstance(agent, pyspiel.Bot) and type(agent).step is pyspiel.Bot.step


def own_seats(agent: Any) -> Collection[int] | None:
    """The seats that it says it was made for, if not all. OpenSpiel has no one way of saying so."""
    for name in ("player_id", "_player_id"):
        seat = getattr(agent, name, None)
        if isinstance(seat := seat() if callable(seat) else seat, Integral):
            return [int(seat)]
    seats, game = getattr(agent, "player_ids", None), getattr(agent, "game", None)
    return seats if seats and isinstance(game, pyspiel.Game) and len(seats) < game.num_players() else None


def has_no_move(compiled: Any, world: SpielState) -> bool:
    """A compiled bot hides its seat. In another it finds no action, and picking one of none takes the process down."""
    try:
        return not compiled.get_policy(world)
    except Exception:  # it will raise the same if it is asked to step here
        return False


def ask(agent: Any, world: SpielState, rng: Random) -> object:
    if hasattr(agent, "action_probabilities"):
        chances = agent.action_probabilities(world)
        actions = sorted(chances)  # a compiled policy lists them in any order
        return rng.choices(actions, [float(chances[action]) for action in actions])[0]
    if not _learns(agent):
        return agent.step(world)
    from open_spiel.python.rl_environment import Environment

    # Its own environment words the observation exactly as in training, which a table of values depends on.
    environment = Environment(world._game, include_full_state=True)
    environment.set_state(world)
    return agent.step(environment.get_time_step(), is_evaluation=True).action


def _learns(agent: object) -> bool:
    from open_spiel.python.rl_agent import AbstractAgent

    return isinstance(agent, AbstractAgent) or "is_evaluation" in _parameters(getattr(agent, "step", None))


def _parameters(function: Callable[..., object] | None) -> list[str]:
    with suppress(TypeError, ValueError):  # compiled functions do not tell
        return list(inspect.signature(function).parameters) if function else []
    return []
