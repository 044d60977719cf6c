"""The rulebook, as a page asks for it and as an exported file carries it."""

from __future__ import annotations

from typing import TypedDict

from ...teaching.schema import Block
from .views import View


class Rule(TypedDict):
    key: int
    ids: list[str]
    title: str
    text: list[Block]
    ruling: list[Block]
    picture: bool
    example: bool


class Chapter(TypedDict):
    title: str
    rules: list[Rule]


class Card(TypedDict):
    id: str
    name: str
    text: str
    rule: str


class CardGroup(TypedDict):
    title: str
    cards: list[Card]


class BookText(TypedDict):
    chapters: list[Chapter]
    cards: list[CardGroup]
    options: list[str]
    """Those that differ from their default, in words."""


class Explanation(TypedDict):
    rule: str
    card: str | None


class CarriedRule(Rule):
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
