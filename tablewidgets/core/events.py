"""What happened, why, and who may know."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from .viewpoints import Viewpoint, sees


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
