"""What a page gets while the position editor is open."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ...text.schema import Span


class EditorPiece(TypedDict):
    label: list[Span]
    copies: int | None
    about: str


class EditorFixed(TypedDict):
    pieces: dict[str, EditorPiece]
    palettes: dict[str, list[tuple[str, list[str]]]]
    """Each has headings, with the ids of their pieces."""


class NamedPart(TypedDict):
    area: Literal["turn", "phase", "history", "board", "mat", "aside"]
    label: str
    seat: NotRequired[int]
    name: NotRequired[str]
    """A player's part has its seat, and a name in full such as "Ann’s hand"."""


class CounterPart(NamedPart):
    kind: Literal["counter"]
    value: int
    low: int
    high: int
    icon: NotRequired[str]


class PhasePart(NamedPart):
    kind: Literal["phase"]
    value: str
    choices: list[tuple[str, str]]
    """Each phase with its label."""
    headings: dict[str, str]
    """By the first phase of each group."""


class SeatPart(NamedPart):
    kind: Literal["seat"]
    value: int | None
    nobody: str | None


class SeatsPart(NamedPart):
    kind: Literal["seats"]
    value: list[int]


class ChoicePart(NamedPart):
    kind: Literal["choice", "choices"]
    """One value, or a list of them."""
    chosen: list[tuple[str, str]]
    offered: list[tuple[str, str]]
    """Each value's key, with its label. One with no label is a piece's id."""


class PieceMark(TypedDict):
    label: str
    keys: dict[str, object]


class PilePart(NamedPart):
    kind: Literal["pile"]
    pieces: list[str]
    palette: str
    backs: NotRequired[list[str]]
    """The face-down pieces that may lie here."""
    room: int
    marks: NotRequired[list[PieceMark]]
    """The states that a piece here can be in, if it has any."""
    marked: NotRequired[list[int]]


class OrderPart(NamedPart):
    kind: Literal["order"]
    pieces: list[str]


class MapPart(NamedPart):
    kind: Literal["map"]
    brushes: list[tuple[str, int | None]]
    """Each piece with its seat."""
    turns: bool
    cells: dict[str, tuple[str] | tuple[str, str]]
    """The piece on each, and its heading if it has one."""


EditorPart: TypeAlias = CounterPart | PhasePart | SeatPart | SeatsPart | ChoicePart | PilePart | OrderPart | MapPart


class EditorFault(TypedDict):
    text: list[Span]
    part: str | None
    cell: str | None


class EditorView(TypedDict):
    parts: dict[str, EditorPart]
    """By id, which is the place in a position, such as "players[0].hand"."""
    left: dict[str, int]
    """For the pieces in use. Below zero there are too many."""
    faults: list[EditorFault]
    under_way: bool
    call: str | None
    """None while the position is impossible."""
    may_undo: bool
    edited: bool
