"""What the tabs beside the mats show. A page asks for each while it is open."""

from __future__ import annotations

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ...text.schema import Span
from .views import GameView


class WordedRun(TypedDict):
    ply: int
    seat: int
    label: list[Span]
    heading: NotRequired[list[Span]]
    drawn: NotRequired[list[list[Span]]]
    comment: NotRequired[str]


class RunPlace(TypedDict):
    key: int
    current: NotRequired[Literal[True]]
    cost: NotRequired[float]
    """If the review calls it a mistake."""
    lines: NotRequired[list[list[ListedRun | MoreRuns]]]
    """What was played in its place."""


class ListedRun(WordedRun, RunPlace):
    """A run in the move list."""


class MoreRuns(TypedDict):
    """The line goes on beyond the window, and this is the way there."""

    key: int
    more: Literal[True]


class MoveListing(TypedDict):
    start: int
    """The ply that the window begins after."""
    items: list[ListedRun | MoreRuns]
    cursor: int
    """The key of the move at the cursor."""
    aside: bool
    """The cursor is off the main line."""
    drew: bool
    """The move at the cursor drew something."""


class LegalMove(TypedDict):
    move: str
    label: list[Span]


class Chance(TypedDict):
    outcome: str
    label: list[Span]
    odds: tuple[int, int]


class PileOdds(TypedDict):
    pile: str
    chances: list[Chance]


class SeenDraw(PileOdds):
    outcome: str | None
    label: list[Span] | None


class MemoryRow(TypedDict):
    label: list[Span]
    items: list[list[Span]] | None
    """None where they would show a hand on a shared screen."""


Inspection: TypeAlias = list[LegalMove] | list[PileOdds] | list[SeenDraw] | list[MemoryRow] | None
"""There is none of the legal moves where they could give away a secret."""


class Hint(TypedDict):
    steps: list[str]
    """Those still to play."""
    label: list[Span]
    rank: int
    """It is 1 for all that cannot be told apart from the best."""
    win: float
    margin: float
    """It is 0 for an exact figure, and only then."""
    score: float | None
    """None where the search has no estimate of it."""
    cost: float
    cost_margin: float
    played: bool
    why: list[Span]
    """Empty until it has been worked out."""
    has_line: bool


class Advice(TypedDict):
    rows: list[Hint]
    playouts: NotRequired[int]
    more: NotRequired[bool]
    others: NotRequired[list[LegalMove]]
    """The legal steps that begin none of the rows."""
    why: NotRequired[list[Span]]
    """Why there are no rows."""
    chances: NotRequired[list[tuple[float, float]]]
    """Without rows: each seat's win chance and its margin, as far as the viewpoint can tell."""


class Scene(TypedDict):
    """The table after one run of a move's likely continuation."""

    view: GameView
    step: int
    """From 1, which is the move itself."""
    count: int
    seat: int
    label: list[Span]
    drew: bool
    """Whether this run made a draw, which is only a sample."""


class Mistake(TypedDict):
    point: int
    """The point of the graph just before it."""
    seat: int
    duty: list[Span]
    """What the seat had to do."""
    played: list[Span]
    better: list[Span]
    steps: list[str]
    cost: float
    margin: float
    why: list[Span]


class Findings(TypedDict):
    plies: list[int]
    wins: list[list[float]]
    """By seat, then by point, as `margins` and `luck` are."""
    margins: list[list[float]]
    luck: list[list[float]]
    knowers: list[int | None]
    """By point, the seat to move if the figures are from what it may know."""
    costs: list[tuple[int, int, float]]
    """For each mistake a point, a seat and a cost."""
    mistakes: list[Mistake]
    """The costliest."""


class ReviewUnderWay(TypedDict):
    share: float
    more: Literal[True]


Review: TypeAlias = Findings | ReviewUnderWay
