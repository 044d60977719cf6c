"""What a presenter answers to an intent."""

from __future__ import annotations

from typing import TypeAlias, TypedDict, final

from ...text.schema import Span
from .book import BookText, Explanation
from .handouts import Handout
from .panels import Advice, Inspection, MoveListing, Review, Scene
from .transcripts import EntryListing
from .views import View


class TextFile(TypedDict):
    name: str
    text: str


class KeptFile(TypedDict):
    name: str
    saved: float
    """In seconds since 1970."""


@final
class KeptGame(KeptFile):
    title: str
    stage: str
    players: list[str]
    current: bool


@final
class DamagedGame(KeptFile):
    fault: str


class KeptGames(TypedDict):
    rows: list[KeptGame | DamagedGame]
    page: int
    last_page: int


class Example(TypedDict):
    view: View
    reply: Reply | None
    """To the intent that was for the example's own table."""


PanelData: TypeAlias = MoveListing | Inspection | Advice | Scene | Review
BookData: TypeAlias = BookText | View | Example | Explanation | list[Handout]


class RefusalText(TypedDict):
    text: list[Span]
    rule: str | None


class Question(TypedDict):
    text: list[Span]
    answer: list[Span]
    """The words of the button that agrees."""


class Outcome(TypedDict, total=False):
    """It is empty when an intent was carried out and there is nothing to tell."""

    data: PanelData | BookData | TextFile | KeptGames | EntryListing
    note: list[Span]
    """What to know about a game that was opened."""
    thinking: bool
    """The bot has not finished, and wants another slice of time."""
    question: Question
    """Nothing was done. The same intent with `sure` does it."""
    stale: bool
    too_quick: bool
    """A server has refused it for its rate alone."""
    refusal: RefusalText
    error: str


class Reply(Outcome):
    id: str | None
    serial: int
    """The view that shows the intent's result. It may arrive after the reply."""
