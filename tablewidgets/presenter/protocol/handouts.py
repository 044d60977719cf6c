"""A puzzle for paper, with its answers."""

from typing import TypedDict

from ...teaching.schema import Block
from ...text.schema import Span
from .views import View


class HandoutMove(TypedDict):
    by: str | None
    """A rival's name."""
    label: list[Span]


class HandoutStep(TypedDict):
    view: View
    say: list[Block]
    task: list[Block] | None
    """None for a step that is only read."""
    moves: list[HandoutMove]
    why: list[Block]


class Handout(TypedDict):
    name: str | None
    title: str
    grade: int | None
    ours: bool
    steps: list[HandoutStep]
