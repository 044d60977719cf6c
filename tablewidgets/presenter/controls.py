"""What may be done on a table, by role and by the controls that a teacher has left on, and how it asks or refuses."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final, Literal, TypeAlias, get_args

from ..text.errors import TableError, quote
from ..text.messages import Text, meaning, msg, sentence, spans
from ..text.spelling import Names
from .protocol.replies import Outcome
from .protocol.views import Control

Role: TypeAlias = Literal["owner", "player", "spectator", "learner"]
"""A table's owner, the player of one seat, someone who only watches, or a class's learner."""

EVERY_CONTROL: Final[frozenset[Control]] = frozenset(get_args(Control))
BASIC_CONTROLS: Final[frozenset[Control]] = frozenset({"log", "rules"})
FOR_GUESTS: Final[frozenset[Control]] = BASIC_CONTROLS | {"timeline"}
NOT_ON_A_SHEET: Final[frozenset[Control]] = frozenset({"viewpoint", "all", "seats"})
_NAMES: Final = Names(meaning("unknown", "control"), get_args(Control))


def read_controls(given: object) -> frozenset[Control]:
    if given is None:
        return EVERY_CONTROL
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise TableError(f"controls is a list of names, such as ['timeline', 'log'], not {quote(given)}.")
    return EVERY_CONTROL & set(map(_NAMES.get, given))


def left_out() -> TableError:
    return TableError(msg("That control is left off this table."))


class Unconfirmed(Exception):
    """The page asks the question, and on a yes sends the intent again with `sure`."""

    def __init__(self, question: Text, answer: Text) -> None:
        self.outcome: Outcome = {"question": {"text": spans(question), "answer": spans(answer)}}


def confirm(intent: Mapping[str, object], question: Text, answer: Text) -> None:
    """Go on only if the person has said yes to this. `answer` labels the button that does."""
    if intent.get("sure") is not True:
        raise Unconfirmed(question, answer)


def refusal(text: Text, rule: str | None = None) -> Outcome:
    return {"refusal": {"text": spans(text), "rule": rule}}


def noting(notes: Sequence[Text]) -> Outcome:
    """What a person should be told of a game that was opened."""
    return {"note": [" ".join(sentence(note) for note in notes)]} if notes else {}
