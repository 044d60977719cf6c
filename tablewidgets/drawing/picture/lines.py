"""Sets a line of words, icons and chips in a given width: it shrinks a little, and then it wraps."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import Final, NamedTuple, TypeAlias

from ...core.layout import Icon, Line, Piece
from ...text.messages import Term, Text, sentence
from .blocks import NOTHING, Block, stacked
from .canvas import Anchor, Canvas, xml_safe
from .colours import CURRENT, INK, WHITE, ink_on
from .metrics import Face, broken, ems, longest_word

BREATH: Final = Piece(width=1, height=1)
"""A little more space between two things in a line."""

_SPACE = 3
_SMALLEST = 8
_ICON = 1.3
_ALONG = {"start": 0, "middle": 0.5, "end": 1}
_NUMERAL = 1.35
"""A number among serif words is a card's printed value, and larger."""


class Style(NamedTuple):
    ground: str
    size: float = 11
    face: Face = "plain"
    colour: str | None = None
    centred: bool = False
    shrink: float = 0.9
    """How far it may shrink to stay on one line."""


class _Words(NamedTuple):
    text: str
    face: Face
    scale: float = 1
    """Their size as a share of the line's."""


_Thing: TypeAlias = _Words | Icon | Block | None


def set_line(canvas: Canvas, line: Line, room: float, style: Style) -> Block:
    """The block is as wide as its words. It is centred, or pushed apart, within `room`."""
    if not line:
        return NOTHING
    rows, size = _fitted(_things(canvas, line, room, style), room, style)
    return stacked([_row(canvas, row, size, room, style) for row in rows])


def chip(canvas: Canvas, piece: Piece, room: float, ground: str, *, small: bool = False) -> Block:
    fill = piece.colour
    edge = 0 if not fill else 2 if small and piece.width else 5
    if piece.width:
        room = min(room, piece.width)
    words = set_line(canvas, piece.title, room - 2 * edge, Style(fill or ground, centred=True, shrink=0.75))
    width = room if piece.width else words.width + 2 * edge
    height = max(words.height + (2 if fill else 0), piece.height or (20 if not small else 17 if fill else 0))

    def paint(x: float, y: float, given: float) -> None:
        y += (given - height) / 2
        if piece.current:
            ring = CURRENT if ink_on(ground) == WHITE else INK
            canvas.rect(x, y, width, height, fill or "none", 5, f' stroke="{ring}" stroke-width="2"')
        elif fill:
            canvas.rect(x, y, width, height, fill, 5)
        words.paint(x + (width - room) / 2 + edge, y, height)
        canvas.note(piece.spot, x, y, width, height)

    return Block(width, height, paint)


def _things(canvas: Canvas, line: Line, room: float, style: Style) -> list[_Thing]:
    things: list[_Thing] = []
    for each in line:
        if each is None or isinstance(each, Icon):
            things.append(each)
        elif isinstance(each, Piece):
            things.append(chip(canvas, each, room, style.ground, small=True))
        elif isinstance(each, int):
            things.append(_Words(str(each), "serif", _NUMERAL) if style.face == "serif" else _Words(str(each), "bold"))
        elif text := xml_safe(each if isinstance(each, str) else sentence(each, canvas.names)):
            light = isinstance(each, Text) or (isinstance(each, Term) and not each.strong)
            things.append(_Words(text, style.face if light or style.face != "plain" else "bold"))
    return things


def _extent(thing: _Thing, size: float) -> tuple[float, float]:
    if isinstance(thing, _Words):
        return ems(thing.text, thing.face) * size * thing.scale, size * thing.scale * 1.2
    if isinstance(thing, Icon):
        return (side := thing.size or round(size * _ICON)), side
    return (thing.width, thing.height) if thing else (0, 0)


def _spaces(row: Sequence[_Thing]) -> list[int]:
    """Before each thing. An icon sits close to its number."""
    return [0, *(_SPACE - (isinstance(one, Icon) or isinstance(other, Icon)) for one, other in pairwise(row))]


def _width(row: Sequence[_Thing], size: float) -> float:
    return sum(_spaces(row)) + sum(_extent(thing, size)[0] for thing in row)


def _fitted(things: list[_Thing], room: float, style: Style) -> tuple[list[list[_Thing]], float]:
    """The things in rows, and the size of their letters."""
    for halves in range(round(2 * style.size), ceil(2 * style.size * style.shrink) - 1, -1):
        if _width(things, halves / 2) <= room:
            return [things], halves / 2
    # A word is cut only if even small letters would not do.
    words = [each for each in things if isinstance(each, _Words)]
    longest = max([longest_word(text, face) * scale for text, face, scale in words], default=0)
    size = style.size if longest * style.size <= room or longest * _SMALLEST > room else int(2 * room / longest) / 2
    rows: list[list[_Thing]] = [[]]
    for thing in things:
        left = room - _width(rows[-1], size) - _SPACE if rows[-1] else room
        if isinstance(thing, _Words):
            first, *rest = broken(thing.text, thing.face, left / (size * thing.scale), room / (size * thing.scale))
            if first:
                rows[-1].append(thing._replace(text=first))
            rows += ([thing._replace(text=text)] for text in rest)
        elif thing and rows[-1] and _width([thing], size) > left + isinstance(thing, Icon):
            rows.append([thing])
        else:
            rows[-1].append(thing)
    return rows, size


def _row(canvas: Canvas, row: Sequence[_Thing], size: float, room: float, style: Style) -> Block:
    spaces, extents = _spaces(row), [_extent(thing, size) for thing in row]
    whole, colour = sum(spaces) + sum(width for width, _ in extents), style.colour or ink_on(style.ground)

    def paint(x: float, y: float, given: float) -> None:
        x, middle, apart = x + (room - whole) / 2 if style.centred else x, y + given / 2, False
        for thing, space, (width, height) in zip(row, spaces, extents, strict=True):
            x += space
            if thing is None:
                x, apart = x if apart else x + room - whole, True
            elif isinstance(thing, Icon):
                canvas.icon(thing.name, x, middle - height / 2, width, height, thing.colour or colour, thing.points)
            elif isinstance(thing, Block):
                thing.paint(x, middle - height / 2, height)
            else:
                anchor: Anchor = "middle" if style.centred or len(thing.text) < 4 else "end" if apart else "start"
                at = x + width * _ALONG[anchor]
                canvas.text(thing.text, at, middle, size * thing.scale, thing.face, colour, anchor)
            x += width

    return Block(whole, max((height for _, height in extents), default=0), paint)
