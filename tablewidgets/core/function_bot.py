"""A user's own function `(view, moves) -> move`, as a bot."""

import inspect
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeAlias

from ..text.errors import TableError, quote
from ..text.messages import printable
from .moves import Move
from .players import LONGEST_NAME, Bot, read_name
from .rules import RulesEngine, State
from .viewpoints import View, with_names

Function: TypeAlias = Callable[[View, list[Move]], str]


class BadChoice(TableError):
    """A function returned something other than a legal move. What it was, and why not, may tell of the seat's hand."""


class FunctionBot(Bot):
    level = "function"
    _recordable = False

    def __init__(self, function: Function) -> None:
        super().__init__()
        self._function, self._name = function, bot_name(function)
        if not takes(function, 2):
            raise TableError(f"A bot's function takes (view, moves), which {quote(self._name)} does not.")

    def _decide(self, rules: RulesEngine[Any], state: State, rng: Random, names: Sequence[str]) -> Sequence[Move]:
        legal, who = rules.legal(state), f"The bot {quote(self._name)}"
        try:
            given = self._function(with_names(rules.view(state, state.actor), names), legal.copy())
        except Exception as error:
            raise TableError(f"{who} raised {type(error).__name__}: {error}") from error
        try:
            move = rules.moves.read(given, legal)
        except TableError as error:
            advice = error if isinstance(given, str) else "It must return one of the moves that it is given."
            raise BadChoice(f"{who} returned {quote(given)}. {advice}") from None
        if refusal := rules.why_not(state, move):
            why = f"{refusal._naming(names)} (rule {refusal.rule})"
            raise BadChoice(f"{who} returned {quote(move)}, which is not legal. {why}")
        return (move,)

    def __repr__(self) -> str:
        return printable(f"tw.bot({getattr(self._function, '__name__', self._name)})")


def as_bot(given: object) -> Bot | None:
    """A bot as it is, a function as a bot, and None for anything else."""
    if isinstance(given, Bot):
        return given
    return FunctionBot(given) if callable(given) else None


def bot_name(player: object, given: str | None = None) -> str:
    """What someone's own bot is called: the name given, or else that of its function or class."""
    own = str(getattr(player, "__name__", type(player).__name__))
    usual = own if own.isidentifier() else "Own bot"
    # Room is left for the number that tells two of a kind apart.
    return (usual if given is None else read_name(given))[: LONGEST_NAME - 2].rstrip()


def takes(function: Callable[..., object], count: int) -> bool:
    """Whether it can be called with so many arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # compiled functions do not tell
        pass
    return True
