"""The action tiles and their cubes, as part of the layout."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.layout import APART, Group, Icon, Line, Piece, Row, mix, seat_colour, seat_mark
from ....text.messages import Text, msg
from .. import words as w
from ..engine.resolution import order_of_resolution
from ..state import Cube, KarnagState
from .board import ON_A_TILE

_STONE = ("#e2dcc4", "#adb3a2")
_LIT = "#fbe9b0"
_SPENT = "#46544e"
_MOST_SLOTS_SHOWN = 4


def tiles(s: KarnagState) -> Group:
    """The text board has a row for each tile once they are laid. The picture has the major halves over the minor."""
    major_of = s.components.major_of
    told = [
        Row(msg("Tile {tile}", tile=tile), [_words(s, major_of[tile] + level) for level in (0, 1)], drawn=False)
        for tile in s.tiles
    ]
    queue = order_of_resolution(s.components, s.tiles, s.cubes)
    drawn = [
        Row(
            label,
            [_half(s, major_of[tile] + level, queue) for tile in s.tiles or major_of],
            headed=False,
            fill=True,
            gap=4,
            optional=True,
        )
        for level, label in enumerate(w.LEVELS.values())
    ]
    order = Piece(title=[msg("Turn order"), *(seat_mark(seat, 12) for seat in s.order)], spot="order")
    return Group([*told, *drawn], (), "tiles", msg("Actions"), [APART, order] if s.tiles else (), gap=3)


def _half(s: KarnagState, half: int, queue: Sequence[Cube]) -> Piece:
    tile, _, action, captures = s.components.halves[half]
    cubes = {number: cube for number, cube in enumerate(queue, 1) if cube.half == half}
    now = s.resolved if s.phase not in ("council", "over") else 0
    spent = s.resolved > 0 and now not in cubes and all(number <= s.resolved for number in cubes)
    colour = _SPENT if spent else _LIT if now in cubes else _STONE[half % 2]
    hollow = Piece(colour=mix(colour, "#000000", 0.15), width=30)
    slots = []
    for number, cube in cubes.items():
        done = number <= s.resolved and number != now
        title: Line = [seat_mark(cube.seat, 10, None if done else "#ffffff"), Icon("check", size=9) if done else number]
        fill = hollow.colour if done else seat_colour(cube.seat)
        slots.append(hollow._replace(title=title, colour=fill, spot=f"cube-{number}", current=number == now))
    slots += [hollow] * (min(s.options.slots[half % 2], max(_MOST_SLOTS_SHOWN, len(cubes) + 1)) - len(cubes))
    waits = any(cube.sweep and number > s.resolved for number, cube in cubes.items())
    return Piece(
        None,
        "tile",
        [ON_A_TILE[action].given(n=captures)],
        colour,
        Icon(f"action-{action}", size=20),
        head=[tile if half % 2 == 0 else "", APART, *[Icon("blocked", "#a01b27")] * waits],
        foot=slots,
        spot=f"half-{half}",
        current=now in cubes,
    )


def _words(s: KarnagState, half: int) -> Text:
    """Its action, and the seats whose cubes are still to resolve."""
    spent = sum(cube.half == half for cube in s.queue[: s.resolved])
    seats = " ".join(map(str, s.cubes[half][spent:]))
    return msg("{action} [{seats}]", action=w.action(s.components.halves[half].action), seats=seats)
