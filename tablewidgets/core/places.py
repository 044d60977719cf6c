"""What can be pointed at on a table, and the highlights and arrows that point."""

from typing import NamedTuple


class Place(NamedTuple):
    """A piece or a part of the table that is in sight."""

    name: str
    """What authors call it, in the words of the notation. Records hold these names, so none may ever go."""
    spot: str
    """The `data-place` of its element. Several places may share a name, and several names a spot."""
    rule: str
    """The rule that explains it."""
    card: str | None = None
    """Its id in the card reference."""


class Mark(NamedTuple):
    """A highlight, or with `to` an arrow. Each end is the name of a place, or a legal move."""

    place: str
    to: str | None = None

    def __str__(self) -> str:
        return self.place if self.to is None else f"{self.place} -> {self.to}"
