"""Arranges rows, groups and mats."""

from ...core.layout import APART, Grid, Group, Icon, Line, Mat, Part, Piece, Row, mix, seat_colour, seat_mark
from ...text.catalogues import IN_CONTEXT
from ...text.messages import Seat, Text
from .blocks import Block, overlaid, stacked, wrapped
from .canvas import Canvas
from .colours import EDGE, WHITE, heading_on, muted_on
from .grids import draw_grid
from .lines import BREATH, Style, set_line
from .pieces import draw_piece, dressed

_HEADING = 20
_MAT_EDGE = 9


def name_of(part: Part) -> str | None:
    if isinstance(part, Mat):
        return f"mat {part.seat}"
    if isinstance(part, Row) and part.name is None and part.drawn and part.headed and not part.label.params:
        return part.label.key.rpartition(IN_CONTEXT)[2].lower()
    return part.name


def is_drawn(part: Part) -> bool:
    if isinstance(part, Row):
        return part.drawn and any(not isinstance(item, Piece) or item.shape for item in part.items)
    return isinstance(part, Grid | Mat) or any(map(is_drawn, part.parts))


def widths(group: Group, width: float) -> list[float]:
    """For each of its parts."""
    if not group.shares:
        return [width] * len(group.parts)
    room = width - group.gap * (len(group.parts) - 1)
    return [room * share / sum(group.shares) for share in group.shares]


def draw_part(canvas: Canvas, part: Row | Group | Grid, width: float, ground: str) -> Block:
    if isinstance(part, Grid):
        body = draw_grid(canvas, part, width, ground)
    else:
        body = _group(canvas, part, width, ground) if isinstance(part, Group) else _row(canvas, part, width, ground)
        if part.label and (isinstance(part, Group) or part.headed or not is_drawn(part)):
            body = _headed(canvas, part.label, part.note, body, width, ground)
    return _noted(canvas, name_of(part), body)


def draw_mat(canvas: Canvas, mat: Mat, width: float, points: int, *, ringed: bool, crowned: bool) -> Block:
    room, hue, rows = width - 2 * _MAT_EDGE, seat_colour(mat.seat), list(mat.rows)
    beside = [dressed(item, WHITE) for item in rows.pop(0).items] if rows and not rows[0].headed else []
    counts: Line = [APART, *(each for piece in beside if piece.shape for each in (BREATH, piece))]
    score = Piece(
        title=[f"{points}{'+' * mat.hides_points}", Icon("points", size=12)],
        colour=mix(hue, WHITE, 0.7),
        spot=f"score-{mat.seat}",
    )
    style = Style(WHITE, 13, shrink=0.8)
    mark = set_line(canvas, [seat_mark(mat.seat, 16)], room, style)
    standing = set_line(canvas, [score, *[Icon("crown", size=19)] * crowned], room, style)
    name = set_line(canvas, [Seat(mat.seat)], room - mark.width - standing.width - 12, style._replace(face="bold"))
    who, tally = wrapped([mark, name, standing], room, 5), set_line(canvas, counts, room, style)
    head = [who, tally] if who.width + tally.width > room else [overlaid(who, tally)]
    inside = stacked([*head, *(_mat_row(canvas, row, room) for row in rows if is_drawn(row))], 5)

    def paint(x: float, y: float, height: float) -> None:
        edge = f' stroke="{mix(hue, "#000000", 0.2)}" stroke-width="3"' if ringed else f' stroke="{EDGE}"'
        canvas.rect(x, y, width, height, WHITE, 8, edge)
        inside.paint(x + _MAT_EDGE, y + _MAT_EDGE - 1, inside.height)
        canvas.note(f"mat-{mat.seat}", x, y, width, height)

    return Block(width, inside.height + 2 * _MAT_EDGE - 1, paint)


def _group(canvas: Canvas, group: Group, width: float, ground: str) -> Block:
    sized = [each for each in zip(group.parts, widths(group, width), strict=True) if is_drawn(each[0])]
    blocks = [draw_part(canvas, part, room, ground) for part, room in sized]
    if group.shares or not blocks:
        shared = [block._replace(width=room) for block, (_, room) in zip(blocks, sized, strict=True)]
        return wrapped(shared, width, group.gap)
    height = sum([block.height for block in blocks]) + group.gap * (len(blocks) - 1)

    def paint(x: float, y: float, given: float) -> None:
        # Beside a taller neighbour, its parts grow alike.
        growth = 1 + (given - height) / sum([block.height for block in blocks])
        for block in blocks:
            block.paint(x, y, round(block.height * growth))
            y += round(block.height * growth) + group.gap

    return Block(max([block.width for block in blocks]), height, paint)


def _row(canvas: Canvas, row: Row, width: float, ground: str) -> Block:
    pieces = [piece for item in row.items if (piece := dressed(item, ground)).shape]
    pieces = pieces or [Piece(shape="slot", width=48, height=24)]
    if row.fill:
        unit = (width - row.gap * (len(pieces) - 1)) / sum([piece.width or 1 for piece in pieces])
        blocks = [
            draw_piece(canvas, piece._replace(width=int(width)), unit * (piece.width or 1), ground) for piece in pieces
        ]
    else:
        blocks = [draw_piece(canvas, piece, width, ground) for piece in pieces]
    return wrapped(blocks, width, row.gap)


def _mat_row(canvas: Canvas, row: Row, width: float) -> Block:
    """Its label stands before its pieces."""
    if not row.headed:
        return _noted(canvas, row.name, _row(canvas, row, width, WHITE))
    label = set_line(canvas, [row.label, *row.note], width / 3, Style(WHITE, colour=muted_on(WHITE)))
    pieces = _row(canvas, row, width - label.width - 6, WHITE)

    def paint(x: float, y: float, height: float) -> None:
        label.paint(x, y, max(label.height, min(height, 22)))
        pieces.paint(x + label.width + 6, y, height)

    return _noted(canvas, row.name, Block(label.width + 6 + pieces.width, max(label.height, pieces.height), paint))


def _headed(canvas: Canvas, label: Text, note: Line, body: Block, width: float, ground: str) -> Block:
    title = set_line(canvas, [label], width, Style(ground, 14, "serif", heading_on(ground)))
    start = title.width + 7
    remark = set_line(canvas, note, max(width - start, 30), Style(ground, colour=muted_on(ground), shrink=0.8))
    top = round(max(title.height + 3, remark.height + 3, _HEADING))

    def paint(x: float, y: float, height: float) -> None:
        title.paint(x, y, top - 3)
        remark.paint(x + start, y + 1, top - 3)
        body.paint(x, y + top, height - top)

    return Block(max(width if APART in note else start + remark.width, body.width), top + body.height, paint)


def _noted(canvas: Canvas, name: str | None, block: Block) -> Block:
    def paint(x: float, y: float, height: float) -> None:
        block.paint(x, y, height)
        canvas.note(name, x, y, block.width, height)

    return block._replace(paint=paint) if name else block
