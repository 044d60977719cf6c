"""Whose eyes a view is for."""

from collections.abc import Sequence
from typing import Any, Final, TypeAlias, TypeVar

from ..text.errors import TableError, quote, whole_number
from ..text.messages import msg
from ..text.spelling import Names

T = TypeVar("T")
Viewpoint: TypeAlias = int | str
View: TypeAlias = dict[str, Any]
SPECTATOR: Final = "spectator"
ALL: Final = "all"


def sees(viewpoint: Viewpoint, seat: int) -> bool:
    """Whether the viewpoint may know that seat's secrets."""
    return viewpoint in (seat, ALL)


def hidden_from(viewpoint: Viewpoint, players: Sequence[T]) -> list[T]:
    return [player for seat, player in enumerate(players) if not sees(viewpoint, seat)]


def read_viewpoint(given: object, seats: int, words: Sequence[str] = (SPECTATOR, ALL)) -> Viewpoint:
    if not isinstance(given, str):
        return whole_number(given, "A viewpoint's seat", 0, seats - 1)
    names = Names(msg("viewpoint"), words)
    if word := names.find(given):
        return word
    nearest = names.nearest(given, cutoff=0.6)
    advice = f" Did you mean {nearest!r}?" if nearest else ""
    choices = ", ".join(map(repr, words))
    raise TableError(f"Unknown viewpoint {quote(given)}: it is a seat from 0 to {seats - 1}, or {choices}.{advice}")


def with_names(data: dict[str, Any], names: Sequence[str]) -> dict[str, Any]:
    for seat, name in enumerate(names):
        data["players"][seat] = {"name": name, **data["players"][seat]}
    return data
