"""A game in the numbers that learning libraries work with, and a player that answers in them."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..bots.functions import FunctionBot
from ..core.moves import Move, MoveTable
from ..core.players import BadChoice, Bot, bot_name
from ..core.rules import NOBODY, RulesEngine, State
from ..core.viewpoints import Viewpoint
from ..text.errors import TableError, quote, whole_number

Vector: TypeAlias = NDArray[np.float32]


def read_action(moves: MoveTable | Sequence[Move], given: Any) -> Move:
    """The move with this number. A network's answer often comes as an array of one."""
    number = given.item() if isinstance(given, np.ndarray) and given.size == 1 else given
    return moves[whole_number(number, "An action", 0, len(moves) - 1)]


def observe(rules: RulesEngine[Any], state: State, viewpoint: Viewpoint) -> Vector:
    """A 1 for the seat that looks and a 0 for each other, then its view."""
    eyes = [float(seat == viewpoint) for seat in range(rules.seats)]
    return np.array([*eyes, *rules.encode(rules.view(state, viewpoint))], np.float32)


def payoffs(rules: RulesEngine[Any], state: State) -> list[float]:
    """Nothing until the end. Then a lone winner has 1, paid evenly by its rivals, and a shared win is split."""
    seats = rules.seats
    if state.actor != NOBODY:
        return [0.0] * seats
    winners = rules.winners(state)
    return [((seat in winners) * seats / len(winners) - 1) / (seats - 1) for seat in range(seats)]


class Guest(Bot):
    """A player from another library, which answers with the number of an action."""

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
