"""What an exported file holds, and what its page and its engine say to each other."""

from typing import NotRequired, TypeAlias, TypedDict

from ..presenter.protocol.fixed import Fixed
from ..presenter.protocol.intents import Intent
from ..presenter.protocol.replies import Reply
from ..presenter.protocol.views import View


class FirstPaint(TypedDict):
    view: View
    fixed: str
    """A key of the payload's `statics`."""


class CarriedTable(FirstPaint):
    index: int
    others: dict[str, FirstPaint]
    """The table in each language but its own."""
    whole_game: bool


class CarriedGroup(TypedDict):
    packed: str
    tables: list[CarriedTable]


class CarriedTables(TypedDict):
    groups: list[CarriedGroup]
    statics: dict[str, Fixed]
    titles: NotRequired[dict[str, str]]
    """The page's title by language, if the whole page follows the reader's choice."""


class Remote(TypedDict):
    """Where a light file finds the runtime."""

    address: str
    sha256: dict[str, str]


class Scripts(TypedDict):
    table: str
    worker: str


class Payload(CarriedTables):
    digest: str
    remote: Remote | None
    code: Scripts


class StoredFile(TypedDict):
    record: str
    saved: float


GameChanges: TypeAlias = dict[str, StoredFile | None]
"""Earlier games, and lessons' progress, by name. None is one that has been deleted."""


class Request(TypedDict):
    group: int
    packed: NotRequired[str]
    forget: NotRequired[str]
    """With `packed`: the name of a lesson whose progress is to go."""
    table: NotRequired[int]
    intent: NotRequired[Intent]
    keep: NotRequired[bool]
    lang: NotRequired[str | None]
    """The language that the reader has chosen for the file."""
    games: NotRequired[GameChanges]


class NewView(TypedDict):
    table: int
    view: View
    fixed: Fixed | None
    key: str


class KeptGroup(TypedDict):
    packed: str | None
    """None if the game is too large to keep."""
    covered: list[View | None]
    """Each is stored in place of the view on show."""


class Answer(TypedDict):
    views: list[NewView]
    reworded: bool
    """The tables have just taken on the file's language. That alone is no change."""
    changed: bool
    """There is something new to keep."""
    kept: KeptGroup | None
    games: GameChanges
    others: list[int]
    """The other groups that have new views to give."""
    reply: Reply | None
