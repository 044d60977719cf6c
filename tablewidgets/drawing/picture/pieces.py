"""Draws each shape of piece. `layout.Piece` says what goes where."""

from ...core.layout import Counter, Icon, Line, Piece, Pile, Plain, mix
from ...text.messages import Term
from .blocks import Block, stacked
from .canvas import Canvas
from .colours import CURRENT, INK, PAPER, PAPER_FOOT, WHITE, ink_on, muted_on
from .lines import Style, chip, set_line

_ROUND = 6
_EDGE = 6
_USUAL_WIDTH = 100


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
