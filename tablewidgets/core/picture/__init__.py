"""A still picture of a game, as SVG."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from ..viewpoints import Viewpoint

if TYPE_CHECKING:
    from ..game import Game


def draw_picture(game: Game, eyes: Viewpoint, only: object = None) -> str:
    """In the language that is being spoken."""
    lines = game._text_board(eyes).split("\n")
    text = "".join(f'<text y="{16 * n}">{escape(line)}</text>' for n, line in enumerate(lines, 1))
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="800" height="{16 * len(lines) + 8}">{text}</svg>'
