"""A view described as plain parts, from which `drawing` makes the text board and the still picture.

Rows of words, counters and piles, a grid of signs and mats are enough for both. All else is optional and says how a
thing looks, so the text board passes it over. Colours are "#rrggbb", and lengths are pixels of a picture 900 wide.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Final, Literal, NamedTuple, TypeAlias

from ..text.messages import Param, Text

_SEAT_COLOURS = ("#ff9d4d", "#5fb9ff", "#ff85c2", "#c3e85a", "#f1f1f1")


class Counter(NamedTuple):
    label: Param
    value: int


class Pile(NamedTuple):
    """Face-down pieces, of which only the number shows."""

    label: Param
    size: int


Plain: TypeAlias = Param | Counter | Pile


class Icon(NamedTuple):
    """The symbol `tw-<name>` of the game's `icons.svg`, or of the shared one."""

    name: str
    colour: str | None = None
    """By default that of the words beside it."""
    size: int = 0
    """By default it suits the words beside it."""
    points: bool = False
    """Whether it points along the line, and so turns round in a language that runs right to left."""


APART: Final = None
"""In a line, it sends what follows to the far end."""

Line: TypeAlias = Sequence["Param | Icon | Piece | None"]
"""Words, icons and chips in reading order. Numbers, bare strings and strong terms are bold."""

Shape: TypeAlias = Literal["chip", "card", "strip", "tile", "pile", "slot"]


class Piece(NamedTuple):
    """An item with a look.

    chip: its `title` alone, as wide as that needs. With no colour it has no ground of its own.
    card: a coloured band with `head`, then `title`, `lines` and `foot` on paper. An `icon` is a portrait on the band.
    strip: `icon`, then `title` over `lines`, then `head`, side by side.
    tile: `icon`, `title`, `lines` and `foot` down its middle, with `head` in its top corners.
    pile, slot: tiles that look like a stack, and like an empty place.
    """

    words: Plain | None = None
    """What the text board says. With None, it says nothing."""
    shape: Shape | None = "chip"
    """With None, the picture leaves it out."""
    title: Line = ()
    colour: str | None = None
    icon: Icon | None = None
    head: Line = ()
    lines: Sequence[Line] = ()
    foot: Line = ()
    width: int = 0
    height: int = 0
    """The least. A piece grows to hold its words, and to match its neighbours."""
    spot: str | None = None
    """The spot of its `Place`, where marks find it."""
    current: bool = False
    """Whether it is ringed, as the one in play."""


class Row(NamedTuple):
    """Face-up pieces, piles or counters side by side."""

    label: Text
    items: Sequence[Plain | Piece]
    name: str | None = None
    """Its place's name, for marks and for `only`. Outside a mat, the default is the label in English."""
    note: Line = ()
    """It follows the label."""
    headed: bool = True
    """Whether the picture shows the label. If a mat's first row has none, it stands beside the player's name."""
    fill: bool = False
    """Whether its pieces share one line in proportion to their widths. Otherwise they wrap."""
    gap: int = 6
    optional: bool = False
    """Whether the text board leaves it out when it has nothing to say. The picture leaves out any empty row."""
    drawn: bool = True
    """False if the picture shows the same in another way."""


class Group(NamedTuple):
    """Parts that the picture sets one below another, or with `shares` side by side in those proportions."""

    parts: Sequence[Row | Grid | Group]
    shares: Sequence[int] = ()
    name: str | None = None
    label: Text | None = None
    note: Line = ()
    gap: int = 8


class Mat(NamedTuple):
    """What one player has."""

    seat: int
    rows: Sequence[Row]
    points: int | None = None
    """Those on a score track. By default the picture shows the score that ending now would give."""
    hides_points: bool = False


class Patch(NamedTuple):
    """Terrain: a square or a stone on each cell, or a block, an outline or a glow that spans them all."""

    shape: Literal["squares", "stones", "block", "outline", "glow"]
    cells: Sequence[str]
    colour: str
    spot: str | None = None


class Figure(NamedTuple):
    """Something that stands on a cell."""

    cell: str
    icon: Icon
    seat: int | None = None
    """Its owner, whose mark it bears."""
    heading: int | None = None
    """In degrees, clockwise from the top."""
    current: bool = False


class Link(NamedTuple):
    """A way through cells. A ray or dots stop at the edge of the last, and an arrow starts at the edge of the first."""

    shape: Literal["band", "ray", "dots", "arrow"]
    cells: Sequence[str]
    colour: str


class Grid(NamedTuple):
    """A map. Each cell is a sign of a few characters, which a row of the layout should explain.

    A cell's name, and its spot, is its column and its row, as in "d4". With figures, the picture shows no signs.
    """

    columns: Sequence[str]
    rows: Mapping[str, Sequence[str]]
    """From the top, by their labels."""
    name: str = "map"
    patches: Sequence[Patch] = ()
    links: Sequence[Link] = ()
    figures: Sequence[Figure] = ()


Part: TypeAlias = Row | Group | Mat | Grid


class Look(NamedTuple):
    """What sets a game's pictures apart."""

    ground: Sequence[str] = ("#24485c", "#1a3545")
    """The table's colours, from top to bottom."""
    emblem: Icon = Icon("cards", "#24485c")


def seat_colour(seat: int) -> str:
    return _SEAT_COLOURS[seat % len(_SEAT_COLOURS)]


def seat_mark(seat: int, size: int = 0, colour: str | None = None) -> Icon:
    return Icon(f"seat-{seat % len(_SEAT_COLOURS)}", colour or seat_colour(seat), size)


@cache
def mix(colour: str, other: str, share: float) -> str:
    """The first colour with that share of the other."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes([round(one + (two - one) * share) for one, two in pairs]).hex()
