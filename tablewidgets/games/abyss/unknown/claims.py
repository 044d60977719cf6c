"""The places where pieces lie, and what is remembered of the unknown ones there."""

from typing import Final, NamedTuple, TypeAlias


class Place(NamedTuple):
    field: str
    """Of the state, or with a seat of that player."""
    seat: int | None = None
    race: str = ""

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


class Claim(NamedTuple):
    """One "?" of this place is this piece, or an ally of this race."""

    place: Place
    piece: str


Case: TypeAlias = tuple[Claim, ...]


class Doubt(NamedTuple):
    cases: tuple[Case, ...]
    """One of them is true."""
    secret_of: frozenset[int]
    """The seats whose secrets they tell."""

    def claimed_at(self, place: Place) -> set[str]:
        return {claim.piece for case in self.cases for claim in case if claim.place == place}
