"""What stands above the board: the game and how far it has come, who is to move, and the comment."""

from collections.abc import Sequence

from ...core.layout import APART, Icon, Line, mix, seat_colour, seat_mark
from ...core.viewpoints import ALL, Viewpoint
from ...text.messages import Param, Seat, Text, msg
from .blocks import Block, overlaid
from .canvas import Canvas, xml_safe
from .colours import INK, POINTER, WHITE, muted_on
from .lines import BREATH, Style, set_line
from .metrics import broken, directions

_EDGE = 12
_COMMENT_SIZE = 13
_COMMENT_LINE = 17
_MOST_COMMENT_LINES = 20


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
    colour = mix(seat_colour(seats[0]), WHITE, 0.82)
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
