"""Draws a map. It is never mirrored: north stays up and the first column stays left."""

from collections.abc import Mapping
from math import hypot
from typing import TypeAlias

from ...core.layout import Figure, Grid, Link, Patch, mix, seat_mark
from .blocks import Block
from .canvas import Canvas, xml_safe
from .colours import CURRENT, INK, WHITE, ink_on, muted_on
from .metrics import ems

Point: TypeAlias = tuple[int, int]

_LARGEST_CELL = 44
_FOOT = 17
_STROKES = {
    "band": 'stroke-width="5" opacity=".6"',
    "ray": 'stroke-width="2"',
    "dots": 'stroke-width="2.4" stroke-dasharray=".1 6"',
    "arrow": 'stroke-width="2.2"',
}


def draw_grid(canvas: Canvas, grid: Grid, width: float, ground: str) -> Block:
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
