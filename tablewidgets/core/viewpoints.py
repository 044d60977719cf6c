"""Who may know what: whose eyes a view is for, and the events that tell each of them what happened and why."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Final, NamedTuple, TypeAlias, TypeVar

from ..text.errors import TableError, quote, whole_number
from ..text.messages import msg
from ..text.spelling import Names

T = TypeVar("T")
Viewpoint: TypeAlias = int | str
View: TypeAlias = dict[str, Any]
SPECTATOR: Final = "spectator"
ALL: Final = "all"
UNTOLD: Final = "untold"
"""The kind of the event that stands in for a move of which a plug-in game tells nothing."""
REVEALED: Final = "revealed"
"""The kind of an event in which a plug-in game shows, on purpose, something that its views go on hiding."""
NOTE: Final = "note"
"""The kind of an event about unknown pieces, in any game. Its `text` is its line of the log."""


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


class Event(NamedTuple):
    """Everyone sees `details`. Only the seats in `seen_by` see `secrets` as well."""

    kind: str
    rule: str
    seat: int | None
    details: Mapping[str, Any]
    secrets: Mapping[str, Any] | None = None
    seen_by: tuple[int, ...] = ()

    def seen_from(self, viewpoint: Viewpoint) -> Event:
        """The event with no more in it than this viewpoint may know."""
        if self.secrets is None:
            return self
        told = self.secrets if any(sees(viewpoint, seat) for seat in self.seen_by) else {}
        return Event(self.kind, self.rule, self.seat, {**self.details, **told})
