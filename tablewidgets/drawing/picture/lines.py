"""Sets a line of words, icons and chips in a given width: it shrinks a little, and then it wraps."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil
from typing import Final, NamedTuple, TypeAlias

from ...core.layout import Icon, Line, Piece
from ...text.messages import Term, Text, sentence
from .canvas import NOTHING, Block, Canvas, xml_safe
from .colours import CURRENT, INK, WHITE, ink_on
from .metrics import Face, broken, ems, longest_word

BREATH: Final = Piece(width=1, height=1)
"""A little more space between two things in a line."""

_SPACE = 3
_SMALLEST = 8
_ICON = 1.3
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


_Words: TypeAlias = tuple[str, Face, float]
"""With their face, and their size as a share of the line's."""
_Thing: TypeAlias = _Words | Icon | Block | None


class _Row:
    """Things on one line, each with where it starts and how wide it is."""

    __slots__ = ("_tight", "height", "placed", "size", "width")

    def __init__(self, things: Iterable[_Thing], size: float) -> None:
        self.placed: list[tuple[float, float, _Thing]] = []
        self.size, self.width, self.height, self._tight = size, 0.0, 0.0, False
        for thing in things:
            self.add(thing)

    def add(self, thing: _Thing) -> None:
        width: float
        height: float
        icon = False
        if thing is None:
            width = height = 0
        elif isinstance(thing, Icon):
            width = height = thing.size or round(self.size * _ICON)
            icon = True
        elif isinstance(thing, Block):
            width, height, _ = thing
        else:
            text, face, scale = thing
            width, height = ems(text, face) * self.size * scale, self.size * scale * 1.2
        if self.placed:  # an icon sits close to its number
            self.width += _SPACE - (icon or self._tight)
        self.placed.append((self.width, width, thing))
        self.width, self._tight = self.width + width, icon
        if height > self.height:
            self.height = height

    def paint(self, canvas: Canvas, x: float, y: float, room: float, style: Style) -> None:
        spare, colour, apart = room - self.width, style.colour or ink_on(style.ground), False
        x, y = x + spare / 2 if style.centred else x, y + self.height / 2
        for start, width, thing in self.placed:
            if thing is None:
                x, spare, apart = x + spare, 0, True
            elif isinstance(thing, Icon):
                canvas.icon(thing.name, x + start, y - width / 2, width, width, thing.colour or colour, thing.points)
            elif isinstance(thing, Block):
                thing.paint(x + start, y - thing.height / 2, thing.height)
            else:
                text, face, scale = thing
                if style.centred or len(text) < 4:
                    canvas.text(text, x + start + width / 2, y, self.size * scale, face, colour)
                elif apart:
                    canvas.text(text, x + start + width, y, self.size * scale, face, colour, "end")
                else:
                    canvas.text(text, x + start, y, self.size * scale, face, colour, "start")


def set_line(canvas: Canvas, line: Line, room: float, style: Style) -> Block:
    """The block is as wide as its words. It is centred, or pushed apart, within `room`."""
    if not line:
        return NOTHING
    things = _things(canvas, line, room, style)
    rows = [first := _Row(things, style.size)]
    width, height = first.width, first.height
    if width > room:
        rows = _fitted(things, room, style)
        width, height = max([row.width for row in rows]), sum([row.height for row in rows])

    def paint(x: float, y: float, given: float) -> None:
        y += (given - height) / 2
        for row in rows:
            row.paint(canvas, x, y, room, style)
            y += row.height

    return Block(width, height, paint)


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
            things.append((str(each), "serif", _NUMERAL) if style.face == "serif" else (str(each), "bold", 1))
        elif text := xml_safe(each if isinstance(each, str) else sentence(each, canvas.names)):
            light = isinstance(each, Text) or (isinstance(each, Term) and not each.strong)
            things.append((text, style.face if light or style.face != "plain" else "bold", 1))
    return things


def _fitted(things: list[_Thing], room: float, style: Style) -> list[_Row]:
    least = ceil(2 * style.size * style.shrink) / 2
    if _Row(things, least).width <= room:
        sizes = (half / 2 for half in range(round(2 * style.size) - 1, 0, -1))
        return [next(row for size in sizes if (row := _Row(things, size)).width <= room)]
    # A word is cut only if even small letters would not do.
    words = [each for each in things if each is not None and not isinstance(each, Icon | Block)]
    longest = max([longest_word(text, face) * scale for text, face, scale in words], default=0)
    size = style.size if longest * style.size <= room or longest * _SMALLEST > room else int(2 * room / longest) / 2
    rows = [_Row((), size)]
    for thing in things:
        left = room - rows[-1].width - _SPACE if rows[-1].placed else room
        if thing is None or isinstance(thing, Icon | Block):
            if thing and rows[-1].placed and _Row([thing], size).width > left + isinstance(thing, Icon):
                rows.append(_Row((), size))
            rows[-1].add(thing)
        else:
            text, face, scale = thing
            first, *rest = broken(text, face, left / (size * scale), room / (size * scale))
            if first:
                rows[-1].add((first, face, scale))
            rows += [_Row([(text, face, scale)], size) for text in rest]
    return rows
