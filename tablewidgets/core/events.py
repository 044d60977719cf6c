"""What happened, why, and who may know."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final, NamedTuple

from .viewpoints import Viewpoint, sees

UNTOLD: Final = "untold"
"""The kind of the event that stands in for a move of which a plug-in game tells nothing."""
REVEALED: Final = "revealed"
"""The kind of an event in which a plug-in game shows, on purpose, something that its views go on hiding."""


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
