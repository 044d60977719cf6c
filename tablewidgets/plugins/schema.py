"""What the plain board in js/ is sent. A `place` holds none of the author's text."""

from typing import Literal, TypeAlias, TypedDict


class Face(TypedDict):
    id: str
    title: str
    text: str
    colour: str
    ink: str


class Components(TypedDict):
    cards: list[Face]


class Clickable(TypedDict):
    kind: Literal["card", "word", "cell"]
    name: str
    place: str
    moves: list[str]


class Back(TypedDict):
    """A card that nobody has named. The page finds its moves among the legal ones."""

    kind: Literal["back"]
    place: str
    verbs: list[str]


class Cell(Clickable):
    sign: str


class FaceDown(TypedDict):
    kind: Literal["pile"]
    size: int


class CounterData(TypedDict):
    kind: Literal["counter"]
    label: str
    value: str


Item: TypeAlias = Back | Clickable | FaceDown | CounterData


class RowData(TypedDict):
    kind: Literal["row"]
    label: str
    place: str
    pieces: list[Item]
    to_play: bool
    """Its cards are played from here, if not just now."""


class GridData(TypedDict):
    kind: Literal["grid"]
    label: str
    place: str
    cells: list[list[Cell]]


class BoardData(TypedDict):
    parts: list[RowData | GridData]
    mats: list[list[RowData]]
