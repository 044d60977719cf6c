"""A still picture of a game, as SVG. It is drawn from the game's layout, so it knows only what the viewpoint may."""

from collections.abc import Sequence
from typing import Final

from ...core.cursor import Cursor
from ...core.layout import Mat, Part
from ...core.players import shown_names
from ...core.rules import totals
from ...core.viewpoints import Viewpoint
from ...text.languages import current_voice
from ..captions import caption, headline
from .blocks import stacked, wrapped
from .canvas import Canvas
from .choosing import Sized, chosen
from .colours import DOCK, EDGE, WHITE
from .heading import bar, comment_bar, headline_bar, title_bar
from .marks import draw_marks
from .parts import draw_mat, draw_part, is_drawn

WIDTH: Final = 900
_EDGE = 12
_GAP = 8
_APART = 20
_ROOM = WIDTH - 2 * _EDGE


def to_svg(cursor: Cursor, eyes: Viewpoint, only: object = None, *, lang: str) -> str:
    """With `only` there is no heading, and no more width than it takes."""
    with cursor.match.lock, cursor.rules.display.speaking(lang):
        return _draw(cursor, eyes, only)


def _draw(cursor: Cursor, eyes: Viewpoint, only: object) -> str:
    rules, state, display = cursor.rules, cursor.now.state, cursor.rules.display
    right_to_left = current_voice.get().language.right_to_left
    canvas = Canvas(display.package, shown_names(cursor.match.names), right_to_left=right_to_left)
    view, ground = rules.view(state, eyes), display.look.ground
    leading = cursor.winners() if cursor.to_move is None else [cursor.to_move]
    parts = _sized(display.layout(view))
    parts = [each for each in parts if is_drawn(each.part)] if only is None else chosen(parts, only)

    sheets, board, mats = rules.score_sheets(state, eyes), [], []
    for part, width in parts:
        if isinstance(part, Mat):
            points = totals(sheets[part.seat])["total"] if part.points is None else part.points
            leads = part.seat in leading
            mats.append(draw_mat(canvas, part, width, points, ringed=leads, crowned=leads and cursor.is_over))
        else:
            board.append(draw_part(canvas, part, width, ground[len(ground) // 2]))
    panels = [(wrapped(board, _ROOM, _APART, _GAP), ground), (wrapped(mats, _ROOM, _GAP), [DOCK])]

    canvas.width = WIDTH if only is None else round(max(block.width for block, _ in panels)) + 2 * _EDGE
    bars = [bar(canvas, colours, block.inset(_EDGE, _GAP + 1, _GAP + 2)) for block, colours in panels if block.height]
    if only is None:
        bars[:0] = [
            title_bar(canvas, display.look.emblem, display.title, display.stage(view), eyes),
            headline_bar(canvas, headline(cursor), leading, over=cursor.is_over),
            comment_bar(canvas, cursor.node.comment),
        ]
    whole = stacked(bars)
    canvas.rect(0, 0, canvas.width, whole.height, WHITE)
    whole.paint(0, 0, whole.height)
    canvas.settle()
    draw_marks(canvas, cursor.node.marks, rules, state, eyes)
    canvas.rect(0, 0, canvas.width, whole.height, "none", 0, f' stroke="{EDGE}" stroke-width="2"')
    return canvas.document(round(whole.height), caption(cursor, eyes))


def _sized(layout: Sequence[Part]) -> list[Sized]:
    seats = sum(isinstance(part, Mat) for part in layout)
    abreast = 2 if seats in (1, 2, 4) else 3
    mat_width = (_ROOM - _GAP * (abreast - 1)) / abreast
    return [Sized(part, mat_width if isinstance(part, Mat) else _ROOM) for part in layout]
