"""A player from another library, which answers with the number of an action."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar

from ..core.function_bot import BadChoice, FunctionBot, bot_name
from ..core.moves import Move
from ..core.players import Bot
from ..core.rules import RulesEngine, State
from ..text.errors import TableError, quote
from .encoding import read_action


class Guest(Bot):
    level = FunctionBot.level  # so a table's menu offers to keep it, as a user's own
    _recordable = False
    _library: ClassVar[str]

    def __init__(self, player: object, name: str | None, seed: int | None = None) -> None:
        super().__init__(seed)
        self._name = bot_name(player, name)

    @abstractmethod
    def _ask(self, rules: RulesEngine[Any], state: State, rng: Random) -> object:
        """The guest's answer. It must be shown no more than the acting seat knows."""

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
            move = read_action(rules.moves, given)
        except TableError as error:
            raise BadChoice(f"{who} returned no action. {error}") from None
        if move not in rules.legal(state):
            raise BadChoice(f"{who} returned action {move._id}, {quote(move)}, which is not legal now.")
        return (move,)

    def __repr__(self) -> str:
        return f"tw.{self._library}_bot({self._name})"


class Unfit(TableError):
    """What was given cannot take a seat. Unlike a guest's own errors, this is safe for all to read."""
