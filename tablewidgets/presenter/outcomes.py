"""What a handler may answer, other than data."""

from collections.abc import Mapping, Sequence

from ..text.messages import Text, sentence, spans
from .protocol.replies import Outcome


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
