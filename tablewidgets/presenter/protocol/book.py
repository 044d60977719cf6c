"""The rulebook, as a page asks for it and as an exported file carries it."""

from typing import TypedDict

from ...teaching.schema import Block
from .views import View


class RuleText(TypedDict):
    key: int
    ids: list[str]
    title: str
    text: list[Block]
    ruling: list[Block]
    picture: bool
    example: bool


class ChapterText(TypedDict):
    title: str
    rules: list[RuleText]


class CardText(TypedDict):
    id: str
    name: str
    text: str
    rule: str


class CardGroup(TypedDict):
    title: str
    cards: list[CardText]


class BookText(TypedDict):
    chapters: list[ChapterText]
    cards: list[CardGroup]
    options: list[str]
    """Those that differ from their default, in words."""


class Explanation(TypedDict):
    rule: str
    card: str | None


class CarriedRule(RuleText):
    """Its `key` is 0, since each version of the book numbers its own rules."""

    scene: View | None


class CarriedChapter(TypedDict):
    title: str
    rules: list[int]
    """Places in the carried book's `rules`."""


class BookFit(TypedDict):
    seats: int
    options: dict[str, str]


class BookVersion(TypedDict):
    fits: BookFit
    chapters: list[CarriedChapter]
    options: list[str]


class CarriedBook(TypedDict):
    rules: list[CarriedRule]
    cards: list[CardGroup]
    versions: list[BookVersion]
