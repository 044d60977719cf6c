"""The places where pieces lie, and the passages of hidden ones between them."""

from typing import Final, NamedTuple, TypeAlias


class Place(NamedTuple):
    field: str
    """Of the state, or with a seat of that player."""
    seat: int | None = None
    race: str = ""
    slot: int = 0
    """Only a trail tells the slots of the track apart."""

    def __str__(self) -> str:
        return f"{self.field} {self.race}".strip() if self.seat is None else f"seat {self.seat} {self.field}"

    @property
    def kind(self) -> str:
        return _KINDS[self.field]


_KINDS: Final = {
    **dict.fromkeys(("hand", "council", "strays", "track", "picked"), "ally"),
    **dict.fromkeys(("deck", "discard"), "card"),
    **dict.fromkeys(("court", "lords", "removed", "lord_deck"), "lord"),
    **dict.fromkeys(("locations", "drawn", "stack"), "location"),
    **dict.fromkeys(("tokens", "token_supply"), "token"),
}


Lot: TypeAlias = tuple[Place, int]
"""The hidden pieces of a place for a time, numbered in order. All of them came before any left, so any may leave."""


class Passage(NamedTuple):
    source: Lot | None
    """None for pieces that were in sight until then."""
    target: Lot | None
    """None for pieces that were shown."""
    pieces: tuple[str, ...]
    """Names, or signs for as much as is known."""
    secret_of: tuple[int, ...] | None = None
    """The seats that know their names, unless everyone does."""


Trail: TypeAlias = tuple[Passage, ...]
