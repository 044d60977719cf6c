"""Messages from a page. Nothing in one is trusted."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from ..text.errors import TableError, quote
from ..text.messages import Text, sentence, spans

if TYPE_CHECKING:
    from .presenter import Presenter

T = TypeVar("T")
Reply = dict[str, Any]


class Intent:
    def __init__(self, message: object) -> None:
        if not isinstance(message, dict):
            raise TableError(f"A message from the page is a dict, not {quote(message)}.")
        self._message: dict[Any, Any] = message

    def field(self, key: str, kind: type[T]) -> T:
        value = self._message.get(key)
        if not isinstance(value, kind) or (isinstance(value, bool) and kind is not bool):
            raise TableError(f"The page sent {quote(value)} as {key!r}, which must be of type {kind.__name__}.")
        return value

    def raw(self, key: str) -> object:
        return self._message.get(key)

    def confirm(self, question: Text, answer: Text) -> None:
        """Go on only if the person has said yes to this. `answer` labels the button that does."""
        if self._message.get("sure") is not True:
            raise Unconfirmed(question, answer)


class Unconfirmed(Exception):
    """The page asks the question, and on a yes sends the intent again with `sure`."""

    def __init__(self, question: Text, answer: Text) -> None:
        self._question, self._answer = question, answer

    def reply(self) -> Reply:
        return {"question": {"text": spans(self._question), "answer": spans(self._answer)}}


Handler: TypeAlias = Callable[["Presenter", Intent], Reply | None]


def refusal(text: Text, rule: str | None = None) -> Reply:
    return {"refusal": {"text": spans(text), "rule": rule}}


def noting(notes: Sequence[Text]) -> Reply:
    """What a person should be told of a game that was opened."""
    return {"note": [" ".join(sentence(note) for note in notes)]} if notes else {}


def intent_id(message: object) -> str | None:
    given = message.get("id") if isinstance(message, dict) else None
    return given if isinstance(given, str) and len(given) <= 64 and given.isprintable() else None
