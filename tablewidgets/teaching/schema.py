"""Authors' Markdown as a page gets it: a tree of plain data, in which every string is text."""

from __future__ import annotations

from typing import TypeAlias, TypedDict


class Bold(TypedDict):
    bold: list[Inline]


class Italic(TypedDict):
    italic: list[Inline]


class Code(TypedDict):
    code: str


class WebLink(TypedDict):
    link: str
    """An http, https or mailto address."""
    words: str


class RuleMark(TypedDict):
    rule: str


class IconMark(TypedDict):
    icon: str


Inline: TypeAlias = str | Bold | Italic | Code | WebLink | RuleMark | IconMark


class Paragraph(TypedDict):
    paragraph: list[Inline]


class Heading(TypedDict):
    heading: list[Inline]


class Bullets(TypedDict):
    bullets: list[list[Inline | Block]]


class Numbers(TypedDict):
    numbers: list[list[Inline | Block]]
    start: int


class TextTable(TypedDict):
    table: list[list[list[Inline]]]
    """Rows of cells. The first row is the head."""


class Listing(TypedDict):
    listing: str
    """Lines of code."""


class Quotation(TypedDict):
    quotation: list[Block]


Block: TypeAlias = Paragraph | Heading | Bullets | Numbers | TextTable | Listing | Quotation
