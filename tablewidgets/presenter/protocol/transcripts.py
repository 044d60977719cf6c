"""What a score sheet adds to a view, and its list of entries."""

from typing import NotRequired, TypedDict

from ...text.schema import Span


class Key(TypedDict):
    """A button that enters a move, or says what was drawn."""

    value: str
    label: list[Span]
    name: NotRequired[list[Span]]
    """In full, where the label is short."""
    spent: NotRequired[bool]
    """It cannot be, and only holds its place in a grid."""


class KeyGroup(TypedDict):
    heading: list[Span]
    keys: list[Key]


class Decider(TypedDict):
    """A decision that the next entry may be. Each but the first follows if the one before it is passed."""

    seat: int
    groups: list[KeyGroup]
    duty: NotRequired[list[Span]]
    """If some of its moves have no key, the words of a button that goes on to it."""


class Palette(TypedDict):
    caption: list[Span]
    """Empty if the prompt asks for it."""
    keys: list[Key | None]
    columns: int
    """With 0, as many keys stand in a row as fit."""


class Pause(TypedDict):
    """The entry that the later ones wait behind: one that is being corrected, or the first that no longer fits."""

    text: list[Span]
    misfit: bool
    entry: int
    changing: bool
    """Whether what is entered next takes its place. If not, that goes in before it."""
    removable: bool


class TranscriptView(TypedDict):
    deciders: list[Decider]
    mine: int | None
    """Which of them is the first to be of the sheet's own seat."""
    on_board: bool
    """Whether the present decision has moves that only the board offers."""
    palette: Palette | None
    pause: Pause | None
    latest: list[Span]
    may_undo: bool
    away: bool
    """The cursor is not at the end of the entries that fit."""
    unnamed: bool
    """The game is over, and pieces that bear on the score were left face down."""


class ListedDraw(TypedDict):
    index: int
    label: list[Span]


class ListedEntry(TypedDict):
    seat: int | None
    label: list[Span]
    draws: list[ListedDraw]
    heading: NotRequired[list[Span]]


class EntryListing(TypedDict):
    entries: list[ListedEntry]
    fitted: int
    """How many of them are in the game. The rest wait."""
