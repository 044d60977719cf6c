"""Cells, which go by their names, such as "d4", and how they lie on a map (K1-K4)."""

from collections.abc import Sequence
from typing import Final

COUNCIL: Final = "council"
HEADINGS: Final = ("N", "E", "S", "W")
FILES: Final = "abcdefghijklmno"

XY: Final = {f"{file}{y + 1}": (x, y) for x, file in enumerate(FILES) for y in range(len(FILES))}
"""Every cell of the largest map. A name means the same on any map."""
AT: Final = {xy: cell for cell, xy in XY.items()}
_WAYS: Final = dict(zip(HEADINGS, ((0, 1), (1, 0), (0, -1), (-1, 0)), strict=True))
NEXT: Final = {
    heading: {cell: AT[x + dx, y + dy] for cell, (x, y) in XY.items() if (x + dx, y + dy) in AT}
    for heading, (dx, dy) in _WAYS.items()
}
"""The adjacent cell in each direction."""
ADJACENT: Final = {cell: tuple(way[cell] for way in NEXT.values() if cell in way) for cell in XY}


def distance(one: str, other: str) -> int:
    """In orthogonal steps, whatever lies between."""
    (x, y), (other_x, other_y) = XY[one], XY[other]
    return abs(x - other_x) + abs(y - other_y)


class Geometry:
    """The tables that follow from one map."""

    def __init__(self, ranks: Sequence[str], council_exit: int) -> None:
        size, middle = len(ranks), len(ranks) // 2
        cells = {cell: (x, y) for cell, (x, y) in XY.items() if max(x, y) < size}
        self.size: Final = size
        self.middle: Final = middle
        self.widest_gap: Final = size - 3
        """Between two cells of the clearing on one rank or file."""
        self.cells: Final = tuple(cells)
        self.ring: Final = {cell: max(abs(x - middle), abs(y - middle)) for cell, (x, y) in cells.items()}
        self.gate: Final = AT[middle, middle]
        self.clearing: Final = tuple(cell for cell in cells if 0 < self.ring[cell] < middle)
        self.field: Final = tuple(cell for cell in self.clearing if self.ring[cell] > 1)
        """The clearing without its rim: where gems, menhirs, walls and swamps may stand."""
        self.turf: Final = {"shift": frozenset(self.field), "control": frozenset(self.clearing)}
        """Where a gem, or a creature, may be moved."""
        self.posts: Final = tuple(cell for cell, (x, y) in cells.items() if ranks[y][x] == "o")
        self.walls: Final = tuple(cell for cell, (x, y) in cells.items() if ranks[y][x] == "#")
        self.swamps: Final = tuple(cell for cell, (x, y) in cells.items() if ranks[y][x] == "~")
        self.lines: Final = {post: self._line_from(post) for post in self.posts}
        """The cells that a ray would cross if nothing stopped it."""
        self.crossings: Final = self._crossings()
        """Where the lines of two posts meet, if they lie at right angles."""
        self.steps: Final = self._steps(council_exit)
        """From a post, or the council, to each post along the path (K1, K17)."""

    def outwards(self, cell: str) -> str:
        """The heading that leads away from the gate."""
        x, y = (at - self.middle for at in XY[cell])
        return max(HEADINGS, key=lambda heading: _WAYS[heading][0] * x + _WAYS[heading][1] * y)

    def _line_from(self, post: str) -> tuple[str, ...]:
        (x, y), (dx, dy) = XY[post], _WAYS[self.outwards(post)]
        return tuple(AT[x - dx * length, y - dy * length] for length in range(1, self.size - 1))

    def _crossings(self) -> dict[tuple[str, str], str]:
        on_files = [post for post in self.posts if self.outwards(post) in "NS"]
        pairs = [(one, other) for one in on_files for other in self.posts if other not in on_files]
        return {pair: AT[XY[one][0], XY[other][1]] for one, other in pairs for pair in ((one, other), (other, one))}

    def _steps(self, council_exit: int) -> dict[str, dict[str, int]]:
        side = self.size - 1
        along = {post: x + y if x >= y else 4 * side - x - y for post in self.posts for x, y in [XY[post]]}
        return {
            one: {other: min(abs(here - there), 4 * side - abs(here - there)) for other, there in along.items()}
            for one, here in along.items()
        } | {COUNCIL: {post: council_exit + min(at % side, -at % side) for post, at in along.items()}}
