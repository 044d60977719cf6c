"""Text as a page gets it."""

from typing import NotRequired, TypeAlias, TypedDict


class SeatSpan(TypedDict):
    """The page fills in the player's name."""

    seat: int


class TermSpan(TypedDict):
    text: str
    icon: NotRequired[str]
    strong: NotRequired[bool]


Span: TypeAlias = str | SeatSpan | TermSpan
