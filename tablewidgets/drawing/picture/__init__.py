"""A still picture of a game, as SVG. It is drawn from the game's layout, so it knows only what the viewpoint may."""

from collections.abc import Sequence
from typing import Final

from ...core.cursor import Cursor
from ...core.layout import APART, Icon, Line, Mat, Part, mix, seat_colour, seat_mark
from ...core.players import shown_names
from ...core.rules import totals
from ...core.viewpoints import ALL, Viewpoint
from ...text.languages import current_voice
from ...text.messages import Param, Seat, Text, msg
from ..text_board import caption, guesses, headline, legend
from .blocks import Block, overlaid, stacked, wrapped
from .canvas import Canvas, xml_safe
from .colours import DOCK, EDGE, INK, POINTER, WHITE, muted_on
from .lines import BREATH, Style, set_line
from .marks import draw_marks
from .metrics import broken, directions
from .parts import Sized, chosen, draw_mat, draw_part, is_drawn

WIDTH: Final = 900
_EDGE = 12
_GAP = 8
_APART = 20
_ROOM = WIDTH - 2 * _EDGE
_COMMENT_SIZE = 13
_COMMENT_LINE = 17
_MOST_COMMENT_LINES = 20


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
            mat = part._replace(hides_points=True) if part.seat in rules.unsettled_seats(state) else part
            mats.append(draw_mat(canvas, mat, width, points, ringed=leads, crowned=leads and cursor.is_over))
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
    whole = stacked([*bars, *(comment_bar(canvas, line) for line in guesses(cursor))])
    canvas.rect(0, 0, canvas.width, whole.height, WHITE)
    whole.paint(0, 0, whole.height)
    canvas.settle()
    draw_marks(canvas, cursor.node.marks, rules, state, eyes)
    canvas.rect(0, 0, canvas.width, whole.height, "none", 0, f' stroke="{EDGE}" stroke-width="2"')
    return canvas.document(round(whole.height), "\n".join([caption(cursor, eyes), *legend(cursor)]))


def _sized(layout: Sequence[Part]) -> list[Sized]:
    seats = sum(isinstance(part, Mat) for part in layout)
    abreast = 2 if seats in (1, 2, 4) else 3
    mat_width = (_ROOM - _GAP * (abreast - 1)) / abreast
    return [Sized(part, mat_width if isinstance(part, Mat) else _ROOM) for part in layout]


def bar(canvas: Canvas, colours: Sequence[str], block: Block) -> Block:
    """The block on a ground as wide as the picture, whose colours run from the top."""

    def paint(x: float, y: float, height: float) -> None:
        canvas.rect(x, y, canvas.width, height, canvas.gradient(colours) if len(colours) > 1 else colours[0])
        block.paint(x, y, height)

    return Block(canvas.width, block.height, paint)


def title_bar(canvas: Canvas, emblem: Icon, title: Text, stage: Text, eyes: Viewpoint) -> Block:
    room = canvas.width - 2 * _EDGE
    name = set_line(canvas, [emblem._replace(size=20), BREATH, title], room / 2, Style(WHITE, 18, "serif"))
    who: Param = Seat(eyes) if isinstance(eyes, int) else msg("All cards") if eyes == ALL else msg("Spectator")
    line: Line = [stage, APART, Icon("eye"), who]
    rest = set_line(canvas, line, room - name.width - 8, Style(WHITE, 12, colour=muted_on(WHITE), shrink=0.75))
    words = overlaid(name, rest.inset(name.width + 8, 2, -2))  # the smaller words sit lower
    return words.inset(_EDGE)._replace(height=round(words.height) + 12)


def headline_bar(canvas: Canvas, headline: Text, seats: Sequence[int], *, over: bool) -> Block:
    """`seats` are the one to move, or those who won."""
    colour = mix(seat_colour(seats[0]) if seats else WHITE, WHITE, 0.82)
    icons = [*[Icon("crown", size=20)] * over, *(seat_mark(seat, 16) for seat in seats)]
    marks = set_line(canvas, icons, canvas.width, Style(colour))
    start = _EDGE + 2 + marks.width + 6
    words = set_line(canvas, [headline], canvas.width - start - _EDGE, Style(colour, 15, shrink=0.85))
    both = overlaid(marks.inset(_EDGE + 2), words.inset(start))
    return bar(canvas, [colour], both._replace(height=round(words.height) + 12))


def comment_bar(canvas: Canvas, comment: str) -> Block:
    """Each paragraph runs the way of its first letter, whatever the table's language."""
    room = (canvas.width - 2 * _EDGE - 4) / _COMMENT_SIZE
    paragraphs = filter(None, (xml_safe(paragraph).strip() for paragraph in comment.split("\n")))
    lines = [
        (line, next(iter(directions(paragraph)), canvas.right_to_left))
        for paragraph in paragraphs
        for line in broken(paragraph, "plain", room, room)
    ]
    if len(lines) > _MOST_COMMENT_LINES:
        lines[_MOST_COMMENT_LINES - 1 :] = [("…", lines[0][1])]

    def paint(x: float, y: float, height: float) -> None:
        with canvas.from_the_left(x, canvas.width):
            for number, (line, from_right) in enumerate(lines):
                at = (canvas.width - _EDGE - 2 if from_right else _EDGE + 2, y + 14 + number * _COMMENT_LINE)
                canvas.text(line, *at, _COMMENT_SIZE, "plain", INK, "end" if from_right else "start", from_right)

    words = Block(canvas.width, len(lines) * _COMMENT_LINE + 11 if lines else 0, paint)
    return bar(canvas, [mix(POINTER, WHITE, 0.8)], words)
