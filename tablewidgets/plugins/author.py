"""Calls into a plug-in game's own code, which may fail or return anything."""

from collections.abc import Mapping
from typing import Any

from ..text.errors import TableError, quote
from .contract import Cited, Rules
from .decks import Decks


class RulesFailed(TableError):
    """A fault in the game's own code. What it raised may tell of a hand, so only `__cause__` has that."""


class Author:
    def __init__(self, game: type[Rules], decks: Decks, seats: int, options: Mapping[str, object]) -> None:
        self.game, self.decks, self.seats = game, decks, seats
        self._rules = game()
        self._rules.seats, self._rules.options, self._rules._tw_decks = seats, dict(options), decks

    def ask(self, method: str, *given: object) -> Any:
        try:
            return getattr(self._rules, method)(*given)
        except RulesFailed:
            raise
        except Exception as error:
            trace = error.__traceback__ and error.__traceback__.tb_next
            line = f" in line {trace.tb_lineno}" if trace else ""
            raise self.failed(method, f"raised {type(error).__name__}{line}") from error

    def cited(self, method: str, *given: object) -> Cited | None:
        answer = self.ask(method, *given)
        if answer is None:
            return None
        if not isinstance(answer, tuple | list) or [isinstance(each, str) for each in answer] != [True, True]:
            raise self.failed(method, f"must return None, or a rule's id and some words, not {quote(answer)}")
        return answer[0], answer[1]

    def failed(self, method: str, how: str) -> RulesFailed:
        return RulesFailed(f"{self.game.__name__}.{method}() {how}.")


def as_sentence(words: str) -> str:
    words = words.strip()
    return words if words.endswith((".", "!", "?")) else f"{words}."
