"""What a page draws. A presenter has a new view after each change."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ...text.schema import Span
from .editor import EditorView
from .lessons import LessonView
from .transcripts import TranscriptView

Viewpoint: TypeAlias = int | str
"""A seat, "spectator", "all" or "turn"."""

Control: TypeAlias = Literal[
    "timeline",
    "log",
    "moves",
    "inspect",
    "record",
    "rules",
    "hints",
    "review",
    "viewpoint",
    "all",
    "seats",
    "editor",
    "menu",
]
"""What a teacher may leave off a table."""

OpeningTab: TypeAlias = Literal["analysis", "review"]


class Seated(TypedDict):
    name: str
    bot: str | None
    """The bot's level, or none for a person."""
    unnamed: NotRequired[bool]
    """The name is one that the table gave."""


class GameEvent(TypedDict):
    """It also has a key for each of its details. A game's board declares those, in a type that extends this one."""

    kind: str
    seat: int | None


class ScorePart(TypedDict):
    points: int
    items: list[tuple[list[Span], int]]
    """Each label with its points."""


class Score(TypedDict):
    total: int
    parts: list[ScorePart]
    unsettled: bool
    """Whether face-down pieces may add to it."""
    guessed: NotRequired[bool]
    """Whether it rests on draws that were made up."""


class PromptButton(TypedDict):
    move: str
    label: list[Span]
    primary: bool
    icons: list[str]


class PromptView(TypedDict):
    question: list[Span]
    guide: list[Span]
    rule: str | None
    buttons: list[PromptButton]
    suggestion: list[Span] | None


class LogLine(TypedDict):
    ply: int
    kind: str
    seat: int | None
    rule: str
    text: list[Span]


class RecapLine(TypedDict):
    seat: int | None
    text: list[Span]
    spots: list[str]
    """Where it shows on the table. The first that is in sight gets a frame."""


class MarkEnd(TypedDict, total=False):
    """One end of a highlight or an arrow: places on the board, or else a move."""

    spots: list[str]
    move: str


class PositionView(TypedDict):
    """The part of a view that the editor replaces."""

    stage: str
    players: list[Seated]
    to_move: int | None
    bot_due: bool
    moves: list[str]
    draft: list[str]
    prompt: PromptView
    board: object
    """As the game's own `schema.py` declares it."""
    events: list[GameEvent]
    """What the latest move brought about. The log ends with a line for each."""
    scores: list[Score]
    log: list[LogLine]
    marks: list[list[MarkEnd]]
    """A highlight has one end, and an arrow two."""


class GameView(PositionView):
    """All that follows from a cursor and a viewpoint."""

    options: dict[str, str]
    """Those that differ from their default."""
    viewpoint: Viewpoint
    eyes: Viewpoint
    """Whose eyes the data is for, once "turn" is settled."""
    near: int
    curtain: bool
    may_reveal: bool
    may_hide: bool
    """A hand is up on a shared screen."""
    taker: int | None
    """The person who may look at the cards that they have just taken."""
    recap: list[RecapLine]
    winners: list[int] | None
    comment: str
    ply: int
    last_ply: int
    forks: list[int]


class ReviewPlace(TypedDict):
    number: int
    point: int | None
    """The point of its graph at which the cursor stands."""
    in_view: bool
    """Whether the line in view is still the one that was reviewed."""


class BookPlace(TypedDict):
    only: str | None
    """The id of the one rule that it shows, if so."""


class Excerpt(TypedDict):
    still: bool
    only: list[str] | None
    """The places that it shows, if not all."""


class TakeBackView(TypedDict):
    possible: bool
    request: int
    asker: int | None
    agreed: bool


class Counted(TypedDict):
    steps: list[str]
    count: int


class ViewExtras(TypedDict, total=False):
    """What only some views have."""

    offer: str
    """The label of the button that goes on with earlier work."""
    elsewhere: str
    """The label of the button that leads from a class's lessons to one's game, or back."""
    hosted: Literal[True]
    take_back: TakeBackView
    """For a seat of a hosted game."""
    counts: list[Counted]
    """How many of a class have answered with each run."""
    unsaved: str
    """Why the game is not being saved."""
    covered: Literal[True]
    """This is the view to store, which leaves out a hand that is up."""
    replay: Literal[True]
    """It was worked out beforehand, and takes no move."""
    editor: EditorView
    lesson: LessonView
    transcript: TranscriptView
    """For a score sheet."""
    reading: BookPlace
    """For a rulebook on its own."""
    excerpt: Excerpt
    """For a picture or an example in the rulebook."""


class View(GameView, ViewExtras):
    serial: int
    at: int
    """Names the situation. A move is refused if it was clicked in another."""
    sitting: int
    """Counts the games that the table has shown."""
    animate: bool
    """Whether this view is one move on from the last."""
    opening: OpeningTab | None
    review: ReviewPlace | None
    bots: list[str | None]
    """By seat, the level of its bot, or of the one from which it was taken over."""
    controls: list[Control]
