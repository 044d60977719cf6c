"""The board's cells, which go by their names, such as "d4", and how they lie (K1-K4)."""

from __future__ import annotations

from typing import Final

from .box import BOX, FILES, HEADINGS, N

COUNCIL: Final = "council"
SIZE: Final = len(BOX.map)
MIDDLE: Final = SIZE // 2
WIDEST_GAP: Final = SIZE - 3
"""Between two cells of the clearing on one rank or file."""

XY: Final = {f"{FILES[x]}{y + 1}": (x, y) for x in range(SIZE) for y in range(SIZE)}
AT: Final = {xy: cell for cell, xy in XY.items()}
RING: Final = {cell: max(abs(x - MIDDLE), abs(y - MIDDLE)) for cell, (x, y) in XY.items()}

GATE: Final = AT[MIDDLE, MIDDLE]
CLEARING: Final = tuple(cell for cell in XY if 0 < RING[cell] < MIDDLE)
FIELD: Final = tuple(cell for cell in CLEARING if RING[cell] > 1)
"""The clearing without its rim: where gems, menhirs, walls and swamps may stand."""
POSTS: Final = tuple(cell for cell, (x, y) in XY.items() if BOX.map[y][x] == "o")
WALLS: Final = tuple(cell for cell, (x, y) in XY.items() if BOX.map[y][x] == "#")
SWAMPS: Final = tuple(cell for cell, (x, y) in XY.items() if BOX.map[y][x] == "~")

_WAYS: Final = dict(zip(HEADINGS, ((0, 1), (1, 0), (0, -1), (-1, 0)), strict=True))
LEFT: Final = {heading: HEADINGS[index - 1] for index, heading in enumerate(HEADINGS)}
RIGHT: Final = {left: heading for heading, left in LEFT.items()}
NEXT: Final = {
    heading: {cell: AT[x + dx, y + dy] for cell, (x, y) in XY.items() if (x + dx, y + dy) in AT}
    for heading, (dx, dy) in _WAYS.items()
}
"""The adjacent cell in each direction."""
ADJACENT: Final = {cell: tuple(NEXT[heading][cell] for heading in HEADINGS) for cell in CLEARING}


def outwards(cell: str) -> str:
    """The heading that leads away from the gate."""
    x, y = XY[cell]
    return max(HEADINGS, key=lambda heading: _WAYS[heading][0] * (x - MIDDLE) + _WAYS[heading][1] * (y - MIDDLE))


def distance(one: str, other: str) -> int:
    """In orthogonal steps, whatever lies between."""
    (x, y), (other_x, other_y) = XY[one], XY[other]
    return abs(x - other_x) + abs(y - other_y)


def _line_from(post: str) -> tuple[str, ...]:
    (x, y), (dx, dy) = XY[post], _WAYS[outwards(post)]
    return tuple(AT[x - dx * length, y - dy * length] for length in range(1, SIZE - 1))


LINE: Final = {post: _line_from(post) for post in POSTS}
"""The cells that a ray would cross if nothing stopped it."""
_ON_FILES: Final = [post for post in POSTS if outwards(post) in "NS"]
_ON_RANKS: Final = [post for post in POSTS if post not in _ON_FILES]
CROSSING: Final = {
    pair: AT[XY[one][0], XY[other][1]]
    for one in _ON_FILES
    for other in _ON_RANKS
    for pair in ((one, other), (other, one))
}
"""Where the lines of two posts meet, if they lie at right angles."""

_SIDE: Final = SIZE - 1
_ALONG: Final = {cell: x + y if x >= y else 4 * _SIDE - x - y for cell, (x, y) in XY.items() if cell in LINE}
STEPS: Final = {
    one: {other: min(abs(here - there), 4 * _SIDE - abs(here - there)) for other, there in _ALONG.items()}
    for one, here in _ALONG.items()
} | {COUNCIL: {post: N.council_exit + min(along % _SIDE, -along % _SIDE) for post, along in _ALONG.items()}}
"""From a post, or the council, to each post along the path (K1, K17)."""
