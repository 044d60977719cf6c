"""What a game tells the position editor: its pieces, and the parts of a position that a click may change.

It says nothing of what is possible. That is for the game's own reading of a position.
"""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

from ..text.messages import Param, Seat, Text, msg
from .options import Value
from .unknown import UNKNOWN

Position: TypeAlias = dict[str, Any]
Path: TypeAlias = tuple[str | int, ...]
"""The keys that lead to a value in a position, such as `("players", 0, "hand")`."""
Area: TypeAlias = Literal["turn", "phase", "history", "board", "mat", "aside"]
"""Under "phase" goes what the chosen phase needs. "history" is what earlier moves left behind, and is folded away."""
Palette: TypeAlias = Sequence[tuple[Text, Sequence[str]]]
"""The ids of pieces, under headings."""


class PieceKind(NamedTuple):
    label: Param
    copies: int | None = None
    """How many the game has, unless there is no end to them."""
    about: Param = ""


@dataclass(frozen=True)
class Editable:
    area: Area
    path: Path
    label: Text
    """For a player's part, as it reads after "Ann’s"."""


@dataclass(frozen=True)
class Number(Editable):
    low: int = 0
    high: int = 999_999
    icon: str | None = None
    usual: int = 0
    """What stands until a number is given."""


@dataclass(frozen=True)
class WhichPhase(Editable):
    """The step of play. To change it is to `leave` the decision under way."""

    choices: Mapping[str, Text]
    headings: Mapping[str, Text] = field(default_factory=dict)
    """By the first phase of each group."""


@dataclass(frozen=True)
class WhichSeat(Editable):
    nobody: Text | None = None
    """The words for no seat, if that may be chosen."""
    leaves: bool = False
    """Whether to change it is to `leave` the decision under way."""
    usual: int | None = None
    """What stands until a seat is given."""


@dataclass(frozen=True)
class WhichSeats(Editable):
    """A list of any of the seats."""


class Option(NamedTuple):
    """A value that may be chosen, as the position spells it."""

    value: Any
    label: Param
    """For a piece, its id stands for its name."""
    copies: int | None = 1
    """How often a list may hold it, unless there is no end to that. With 0 it is out of place there."""
    more: Mapping[str, object] = {}
    """Keys that a dict gets when it is chosen, and that may change afterwards."""


@dataclass(frozen=True)
class OneOf(Editable):
    """One of a few values, which depend on the rest of the position."""

    options: Sequence[Option]
    usual: object = None
    """What stands until one is given."""


@dataclass(frozen=True)
class SomeOf(Editable):
    """A list of such values. It only names pieces, which lie elsewhere."""

    options: Sequence[Option]
    may_be_empty: bool = True


class PieceState(NamedTuple):
    """A state of one piece in a pile. The piece is then a dict of these keys and its "name"."""

    label: Text
    keys: Mapping[str, object]


@dataclass(frozen=True)
class PieceList(Editable):
    """A list of cards or pieces."""

    palette: str
    room: int = 0
    """How many slots to draw, filled or not."""
    spelling: Mapping[str, object] = field(default_factory=dict)
    """What the list holds for a piece, where that is not its id."""
    marks: Sequence[PieceState] = ()
    """The first is the plain state."""
    in_supply: bool = False
    """Whether the pieces are only named here, and still lie in their supply."""
    backs: Mapping[str, Container[str]] = field(default_factory=dict)
    """The face-down pieces that may lie here, each with the pieces that it is the back of."""
    held: Sequence[object] | None = None
    """What it holds, where that takes other keys to tell. `tidy` must then write a changed list out again."""


@dataclass(frozen=True)
class Order(Editable):
    """A list that holds each of its pieces once."""

    spelling: Mapping[str, object]
    """What the list holds for each piece, in the order that stands until one is given."""


class Brush(NamedTuple):
    """A piece for a map. Its list holds cells, or with `keys` a dict of those and "cell" for each piece."""

    piece: str
    path: Path
    keys: Mapping[str, str] | None = None


@dataclass(frozen=True)
class Map(Editable):
    """Cells that hold one piece each. Its own path is only a name."""

    cells: Sequence[str]
    brushes: Sequence[Brush]
    headings: Sequence[str] = ()
    """Clockwise, for pieces whose dict has a "heading"."""


class Editing:
    """One position in the editor, as `game.position()` wrote it and clicks have changed it, possible or not.

    A game that overrides nothing has nothing to click, and its positions pass through whole.
    """

    pieces: ClassVar[Mapping[str, PieceKind]] = {}
    palettes: ClassVar[Mapping[str, Palette]] = {}

    def __init__(self, position: Position, options: Mapping[str, Value]) -> None:
        self.position = position
        self.options = options

    def parts(self) -> Sequence[Editable]:
        return ()

    def tidy(self, changed: Path) -> None:
        """After a change, bring into line the keys that the editor does not show."""

    def replaced(self, path: Path, old: str, new: str | None) -> None:
        """Before `tidy`: a piece of this list has been turned over or, with no `new` one, removed."""

    def restart(self) -> None:
        """Drop what the position holds of a turn under way. With none under way, change nothing."""

    def leave(self, changing: Path) -> None:
        """The phase or the seat to move is about to change. Drop what belongs to the decision under way."""
        self.restart()

    def reseat(self, old_seats: Sequence[int | None]) -> None:
        """Seats have come or gone: each was this one before, or is new. `players` and each WhichSeat are done."""


def to_move(usual: int | None = None) -> WhichSeat:
    return WhichSeat("turn", ("to_move",), msg("To move"), leaves=True, usual=usual)


def coming(palette: str) -> PieceList:
    return PieceList("aside", ("next",), msg("Coming draws"), palette, in_supply=True)


def face_down() -> dict[str, PieceKind]:
    return {UNKNOWN: PieceKind(msg("a face-down piece"))}


def nothing() -> Option:
    return Option(None, msg("None"))


def known_hand(seat: int, options: Sequence[Option]) -> SomeOf:
    return SomeOf("history", ("known", "hands", seat), msg("Seen in {who}’s hand", who=Seat(seat)), options)


def reseated(seats: Sequence[int], old_seats: Sequence[int | None]) -> list[int]:
    """The new numbers of those among `seats` that remain."""
    return [old_seats.index(seat) for seat in seats if seat in old_seats]
