"""What travels over a connection, beside a page's intents, and what the host's widgets show."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ..presenter.protocol.fixed import Fixed
from ..presenter.protocol.replies import Reply
from ..presenter.protocol.views import View


class Hello(TypedDict):
    """The first message. A learner sends another once they have typed a name."""

    type: Literal["hello"]
    protocol: int
    link: str
    """The part after the #."""
    lang: str
    serial: int
    """That of the latest view that the page has. Views go on counting from it."""
    program: NotRequired[bool]
    """It wants positions in place of views."""
    name: NotRequired[str]
    secret: NotRequired[str]
    """What a learner's browser was given with that name."""


Ending: TypeAlias = Literal["unknown", "replaced", "closed", "full", "malformed", "version", "lost"]
"""Why there is no connection. Only a client says "lost"."""


class Position(TypedDict):
    at: int
    serial: int
    view: object
    moves: list[list[str]]
    """Each as its verb and its arguments."""
    over: bool
    names: list[str]
    text: str


class Admission(TypedDict):
    name: str
    secret: str


class Push(TypedDict, total=False):
    """From the server. An empty one answers a "beat"."""

    fixed: Fixed
    view: View
    title: str
    reply: Reply
    position: Position
    ask_name: str
    """With why the last one was refused, if it was."""
    admitted: Admission
    end: Ending


class Invitation(TypedDict):
    label: str
    link: str | None
    """None for a bot."""
    code: str | None
    """The link's QR code, as the address of a picture."""
    connected: int
    seat: int | None
    bot: str | None


class Cell(TypedDict):
    passed: bool
    tries: int
    hints: int
    stuck: bool
    here: bool


class LearnerRow(TypedDict):
    name: str
    connected: bool
    knocking: bool
    """Another browser has asked for this name."""
    cells: list[Cell]


class ListedAnswer(TypedDict):
    label: str
    count: int
    right: bool


class Answers(TypedDict):
    task: str
    rows: list[ListedAnswer]
    after: str
    """The moves with which all the answers begin. The board shows the position after them."""


class ListedPlayer(TypedDict):
    name: str
    bot: str | None
    connected: bool
    learner: bool


class ListedGame(TypedDict):
    id: str
    title: str
    players: list[ListedPlayer]
    state: str
    over: bool


class GameChoice(TypedDict):
    id: str
    title: str
    seats: list[int]


class ClassState(TypedDict):
    tab: str
    lessons: list[str]
    lesson: int
    steps: int
    step: int
    learners: list[LearnerRow]
    answers: Answers | None
    games: list[ListedGame]
    watched: str | None
    choices: list[GameChoice]


class PanelState(TypedDict):
    """It has links, so it travels only in messages, which no notebook saves."""

    title: str
    reach: str
    """Who can open the links."""
    trouble: str
    invitations: list[Invitation]
    levels: list[str]
    course: NotRequired[ClassState]


class Command(TypedDict):
    """From the host's own widget."""

    do: Literal["bot", "renew", "show", "bring", "deal", "release", "remove", "csv"]
    seat: NotRequired[int]
    level: NotRequired[str | None]
    game: NotRequired[str | None]
    tab: NotRequired[str]
    lesson: NotRequired[int]
    step: NotRequired[int]
    seats: NotRequired[int]
    page: NotRequired[str]
    """Which of the pages that show the widget is to get a file."""
    name: NotRequired[str]
