"""Draws each shape of piece, and a map of them. `layout.Piece` says what goes where."""

from collections.abc import Mapping
from math import hypot
from typing import TypeAlias

from ...core.layout import Counter, Figure, Grid, Icon, Line, Link, Patch, Piece, Pile, Plain, mix, seat_mark
from ...text.messages import Term
from .blocks import Block, stacked
from .canvas import Canvas, xml_safe
from .colours import CURRENT, INK, PAPER, PAPER_FOOT, WHITE, ink_on, muted_on
from .lines import Style, chip, set_line
from .metrics import ems

_ROUND = 6
_EDGE = 6
_USUAL_WIDTH = 100
Point: TypeAlias = tuple[int, int]

_LARGEST_CELL = 44
_FOOT = 17
_STROKES = {
    "band": 'stroke-width="5" opacity=".6"',
    "ray": 'stroke-width="2"',
    "dots": 'stroke-width="2.4" stroke-dasharray=".1 6"',
    "arrow": 'stroke-width="2.2"',
}


def dressed(item: Plain | Piece, ground: str) -> Piece:
    """A plain item as a chip."""
    if isinstance(item, Piece):
        return item
    words = item.label if isinstance(item, Counter | Pile) else item
    title: Line = [Icon(words.icon), words] if isinstance(words, Term) and words.icon else [words]
    if isinstance(item, Pile):
        return Piece(title=[Icon("cards"), *title, item.size], colour="#3d566b", height=24)
    colour = PAPER if ink_on(ground) == WHITE else PAPER_FOOT
    return Piece(title=[*title, item.value] if isinstance(item, Counter) else title, colour=colour, height=24)


def draw_piece(canvas: Canvas, piece: Piece, room: float, ground: str) -> Block:
    if piece.shape == "chip":
        return chip(canvas, piece, room, ground)
    width = min(piece.width or _USUAL_WIDTH, room)
    draw = _card if piece.shape == "card" else _strip if piece.shape == "strip" else _tile
    face = draw(canvas, piece, width, ground)

    def paint(x: float, y: float, height: float) -> None:
        face.paint(x, y, height)
        if piece.current:
            ring = CURRENT if ink_on(ground) == WHITE else INK
            canvas.rect(x, y, width, height, "none", _ROUND, f' stroke="{ring}" stroke-width="3"')
        canvas.note(piece.spot, x, y, width, height)

    return Block(width, max(face.height, piece.height), paint)


def _card(canvas: Canvas, piece: Piece, width: float, ground: str) -> Block:
    colour, room, portrait = piece.colour or PAPER_FOOT, width - 2 * _EDGE, piece.icon
    backdrop = mix(colour, INK, 0.5) if portrait else colour
    banded = bool(portrait or not piece.head)
    head = set_line(canvas, piece.head, room, Style(backdrop, 12, "serif"))
    title = set_line(canvas, piece.title, room, Style(colour if banded else PAPER, 13, "serif", shrink=0.84))
    lines = [set_line(canvas, line, room, Style(PAPER)) for line in piece.lines]
    body = stacked(lines if banded else [title, *lines])
    foot = set_line(canvas, piece.foot, room, Style(PAPER_FOOT, shrink=0.8))
    top = portrait.size if portrait else round(head.height + 3) if piece.head else 0
    band = round(title.height + 5) if banded else 0
    bottom = round(max(foot.height + 3, 20)) if piece.foot else 0

    def paint(x: float, y: float, height: float) -> None:
        canvas.rect(x, y, width, height, PAPER, _ROUND, _outline(PAPER, ground))
        canvas.band(x, y, width, top or band, backdrop, _ROUND)
        if portrait:
            canvas.icon(portrait.name, x, y + 2, width, top - 2, portrait.colour or WHITE)
            canvas.rect(x, y + top, width, band, colour)
        head.paint(x + _EDGE, y + 2, head.height)
        if banded:
            title.paint(x + _EDGE, y + top, band)
        body.paint(x + _EDGE, y + top + band, body.height + 6 if portrait else height - top - band - bottom)
        if bottom:
            canvas.band(x, round(y) + round(height), width, -bottom, PAPER_FOOT, -_ROUND)
            foot.paint(x + _EDGE, y + height - bottom, bottom)

    return Block(width, top + band + body.height + (6 if portrait else 3) + bottom, paint)


def _strip(canvas: Canvas, piece: Piece, width: float, ground: str) -> Block:
    colour, icon = piece.colour or PAPER, piece.icon
    side = (icon.size or 16) if icon else 0
    start = _EDGE + (side + 5 if icon else 0)
    head = set_line(canvas, piece.head, width * 0.55, Style(colour, shrink=0.8))
    room = width - start - _EDGE - (head.width + 4 if piece.head else 0)
    title = set_line(canvas, piece.title, room, Style(colour, 13, "serif", shrink=0.84))
    words = stacked([title, *(set_line(canvas, line, room, Style(colour)) for line in piece.lines)])

    def paint(x: float, y: float, height: float) -> None:
        canvas.rect(x, y, width, height, colour, _ROUND, _outline(colour, ground))
        if icon:
            canvas.icon(icon.name, x + _EDGE, y + (height - side) / 2, side, side, icon.colour or ink_on(colour))
        words.paint(x + start, y, height)
        head.paint(x + width - _EDGE - head.width, y, height)

    return Block(width, max(words.height, head.height, side) + 6, paint)


def _tile(canvas: Canvas, piece: Piece, width: float, ground: str) -> Block:
    empty, room = piece.shape == "slot", width - 4
    colour = ground if empty else piece.colour or PAPER
    ink = muted_on(ground) if empty else None
    centred = Style(colour, colour=ink, centred=True, shrink=0.8)
    head = set_line(canvas, piece.head, room - 4, Style(colour, 9, colour=ink))
    rows = [set_line(canvas, [piece.icon], room, centred)] if piece.icon else []
    if piece.title:
        rows.append(set_line(canvas, piece.title, room, centred._replace(size=13, face="serif", shrink=0.72)))
    face = stacked([*rows, *(set_line(canvas, line, room, centred) for line in (*piece.lines, piece.foot) if line)], 1)

    def paint(x: float, y: float, height: float) -> None:
        if empty:
            canvas.rect(x, y, width, height, "none", _ROUND, f' stroke="{ink}" stroke-dasharray="2 4"')
        elif piece.shape == "pile":
            canvas.rect(x, y + 3, width, height - 3, mix(colour, WHITE, 0.55), _ROUND)
            height -= 3
            canvas.rect(x, y, width, height, colour, _ROUND, f' stroke="{mix(colour, WHITE, 0.3)}"')
        else:
            canvas.rect(x, y, width, height, colour, _ROUND)
        head.paint(x + 4, y + 3, head.height)
        face.paint(x + 2, y, height)

    return Block(width, face.height + (9 if piece.shape == "pile" else 6), paint)


def _outline(colour: str, ground: str) -> str:
    """For a piece that its ground would swallow."""
    return f' stroke="{mix(colour, ink_on(colour), 0.25)}"' if ink_on(colour) == ink_on(ground) else ""


def draw_grid(canvas: Canvas, grid: Grid, width: float, ground: str) -> Block:
    """A map is never mirrored: north stays up and the first column stays left."""
    margin = round(max(ems(label, "bold") for label in grid.rows) * 11) + 6
    side = min(int((width - margin) / len(grid.columns)), _LARGEST_CELL)
    wide, tall = margin + side * len(grid.columns), side * len(grid.rows)

    def paint(x: float, y: float, given: float) -> None:
        with canvas.from_the_left(x, wide) as edge:
            left, top = round(edge) + margin, round(y + (given - tall - _FOOT) / 2)
            across = {label: left + side * n + side // 2 for n, label in enumerate(grid.columns)}
            down = {label: top + side * n + side // 2 for n, label in enumerate(grid.rows)}
            for label, at in across.items():
                _sign(canvas, label, (at, top + tall + 10), side, muted_on(ground))
            for label, at in down.items():
                _sign(canvas, label, (left - margin // 2 - 2, at), margin, muted_on(ground))
            centres = {column + row: (across[column], down[row]) for row in down for column in across}
            _field(canvas, grid, centres, side, ground)

    return Block(wide, tall + _FOOT, paint)


def _field(canvas: Canvas, grid: Grid, centres: Mapping[str, Point], side: int, ground: str) -> None:
    plain = mix(ground, ink_on(ground), 0.12)
    for patch in grid.patches or [Patch("stones", list(centres), plain)]:
        _patch(canvas, patch, [centres[cell] for cell in patch.cells], side)
    _links(canvas, [link for link in grid.links if link.shape != "arrow"], centres, side)
    for figure in grid.figures:
        _figure(canvas, figure, centres[figure.cell], side)
    _links(canvas, [link for link in grid.links if link.shape == "arrow"], centres, side)
    if not grid.figures:
        for row, signs in grid.rows.items():
            for column, sign in zip(grid.columns, signs, strict=True):
                _sign(canvas, sign, centres[column + row], side * 0.75, ink_on(plain), 14)
    for cell, (x, y) in centres.items():
        canvas.note(cell, x - side // 2 + 2, y - side // 2 + 2, side - 4, side - 4)


def _sign(canvas: Canvas, sign: str, at: Point, room: float, colour: str, size: float = 11) -> None:
    if sign := xml_safe(sign).strip():
        canvas.text(sign, *at, min(size, room / (ems(sign, "bold") or 1)), "bold", colour)


def _patch(canvas: Canvas, patch: Patch, centres: list[Point], side: int) -> None:
    if not centres:
        return
    if patch.shape in ("squares", "stones"):
        # The caps of a very short stroke are a square or a disc, in few bytes.
        cap, size = (' stroke-linecap="square"', side) if patch.shape == "squares" else ("", round(side * 0.68))
        steps = "".join([f"M{x} {y}h.1" for x, y in centres])
        canvas.path(steps, f'stroke="{patch.colour}" stroke-width="{size}"{cap}')
        return
    xs, ys = zip(*centres, strict=True)
    x, y, width, height = min(xs) - side / 2, min(ys) - side / 2, max(xs) - min(xs) + side, max(ys) - min(ys) + side
    if patch.shape == "outline":
        canvas.rect(x, y, width, height, "none", 0, f' stroke="{patch.colour}" opacity=".2"')
    else:
        fill = canvas.gradient([patch.colour], glow=True) if patch.shape == "glow" else patch.colour
        canvas.rect(x, y, width, height, fill, 4)
    canvas.note(patch.spot, x + 5, y + 5, width - 10, height - 10)


def _links(canvas: Canvas, links: list[Link], centres: Mapping[str, Point], side: int) -> None:
    """Those of a kind are one path, so that bands are no darker where they cross."""
    for shape, colour in dict.fromkeys((link.shape, link.colour) for link in links):
        steps = "".join(_way(link, centres, side) for link in links if (link.shape, link.colour) == (shape, colour))
        canvas.path(steps, f'fill="none" stroke="{colour}" {_STROKES[shape]}')


def _way(link: Link, centres: Mapping[str, Point], side: int) -> str:
    points = [centres[cell] for cell in link.cells]
    (x, y), ending = points[-1], ""
    dx, dy = _unit(points[-2], points[-1])
    if link.shape == "arrow":
        (x0, y0), (dx0, dy0) = points[0], _unit(points[0], points[1])
        points[0] = (round(x0 + dx0 * side * 0.55), round(y0 + dy0 * side * 0.55))
        ending = f"m{-5 * dx - 4 * dy:.0f} {-5 * dy + 4 * dx:.0f}L{x} {y}l{-5 * dx + 4 * dy:.0f} {-5 * dy - 4 * dx:.0f}"
    elif link.shape != "band":
        points[-1] = (round(x - dx * side / 2), round(y - dy * side / 2))
        ending = f"m{-6 * dy:.0f} {6 * dx:.0f}l{12 * dy:.0f} {-12 * dx:.0f}"
    return "M" + " ".join([f"{x} {y}" for x, y in points]) + ending.replace("-0", "0")


def _unit(start: Point, end: Point) -> tuple[float, float]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = hypot(dx, dy) or 1
    return dx / length, dy / length


def _figure(canvas: Canvas, figure: Figure, centre: Point, side: int) -> None:
    (x, y), icon = centre, figure.icon
    size, colour = icon.size or round(side * (0.88 if figure.heading is None else 0.76)), icon.colour or WHITE
    if figure.current:
        canvas.rect(x - side / 2, y - side / 2, side, side, "none", 6, f' stroke="{CURRENT}" stroke-width="3"')
    canvas.icon(icon.name, x - size / 2, y - size / 2, size, size, colour)
    if figure.seat is not None:
        mark = round(side * 0.34)
        canvas.icon(seat_mark(figure.seat).name, x - mark / 2 - 1, y, mark, mark, WHITE)
    if figure.heading is not None:
        turn = f' transform="rotate({figure.heading} {x} {y})"' if figure.heading else ""
        canvas.path(f"M{x} {y - side // 2 - 3}l6 8h-12z", f'fill="{colour}" stroke="{INK}"{turn}')
