"""A player from another library, which answers with the number of an action."""

from __future__ import annotations

import inspect
from abc import abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, ClassVar

from ..core.function_bot import BadChoice, FunctionBot
from ..core.moves import Move
from ..core.players import LONGEST_NAME, Bot, read_name
from ..core.rules import RulesEngine, State
from ..text.errors import TableError, quote
from .encoding import read_action


class Guest(Bot):
    level = FunctionBot.level  # so a table's menu offers to keep it, as a user's own
    _recordable = False
    _library: ClassVar[str]

    def __init__(self, player: object, name: str | None, seed: int | None = None) -> None:
        super().__init__(seed)
        own = str(getattr(player, "__name__", type(player).__name__))
        usual = own if own.isidentifier() else "Own bot"
        # Room is left for the number that tells two of a kind apart.
        self._called = (usual if name is None else read_name(name))[: LONGEST_NAME - 2].rstrip()

    @abstractmethod
    def _ask(self, rules: RulesEngine[Any], state: State, rng: Random) -> object:
        """The guest's answer. It must be shown no more than the acting seat knows."""

    @property
    def _name(self) -> str:
        return self._called

    def _decide(self, rules: RulesEngine[Any], state: State, rng: Random, names: Sequence[str]) -> Sequence[Move]:
        who = f"The bot {quote(self._name)}"
        try:
            given = self._ask(rules, state, rng)
        except Unfit:
            raise
        except Exception as error:
            # A table shows this to the bot's rivals, and a policy's KeyError quotes its whole information state.
            advice = "The details may tell of its hand, so only a traceback has them: run game.step() in a cell."
            raise TableError(f"{who} raised {type(error).__name__}. {advice}") from error
        try:
            move = read_action(tuple(rules.moves), given)
        except TableError as error:
            raise BadChoice(f"{who} returned no action. {error}") from None
        if move not in rules.legal(state):
            raise BadChoice(f"{who} returned action {move._id}, {quote(move)}, which is not legal now.")
        return (move,)

    def __repr__(self) -> str:
        return f"tw.{self._library}_bot({self._name})"


class Unfit(TableError):
    """What was given cannot take a seat. Unlike a guest's own errors, this is safe for all to read."""


def takes(function: Callable[..., object], count: int) -> bool:
    """Whether it can be called with so many arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # compiled functions do not tell
        pass
    return True
