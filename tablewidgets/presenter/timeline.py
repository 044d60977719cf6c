"""The line in view, by runs: a payment of five steps is one stop on the timeline."""

from bisect import bisect_left
from collections.abc import Callable
from typing import cast

from ..core.cursor import Cursor
from ..core.viewpoints import Event, View, Viewpoint
from .protocol.views import GameEvent

_MOST_FORKS = 8


def stop_before(cursor: Cursor, ply: int) -> int:
    return cursor.run_start(max(ply - 1, 0))


def forks(cursor: Cursor) -> list[int]:
    """The plies nearest the cursor from which more than one move has been played."""
    here = bisect_left(cursor.forks, cursor.ply)
    plies = cursor.forks[max(here - _MOST_FORKS, 0) : here + _MOST_FORKS]
    return sorted(sorted(plies, key=lambda ply: abs(ply - cursor.ply))[:_MOST_FORKS])


class _Watcher(list[Event]):
    """A listener that takes a view at each event."""

    def __init__(self, look: Callable[[], View]) -> None:
        self._look, self.views = look, [look()]

    def append(self, event: Event) -> None:
        super().append(event)
        self.views[len(self) :] = [self._look()]  # the rules may have taken an event back


def board_events(cursor: Cursor, eyes: Viewpoint) -> list[GameEvent]:
    """The events of the run that led to the cursor. A board that shows each step needs the views between them."""
    rules, run = cursor.rules, cursor.line[stop_before(cursor, cursor.ply) + 1 : cursor.ply + 1]

    def views() -> list[View]:
        """The run is played again, so that a game that no table shows pays nothing for them."""
        assert run[0].parent is not None
        moment = run[0].parent.moment()
        watcher = moment.state.events = _Watcher(lambda: rules.view(moment.state, eyes))
        for node in run:
            node.replay(moment)
        return watcher.views

    events = [event.seen_from(eyes) for node in run for event in node.events]
    details = rules.display.board_events(events, views)
    # A TypedDict cannot have keys that it does not name, so a test checks the details against each game's schema.
    return [cast(GameEvent, {"kind": e.kind, "seat": e.seat, **own}) for e, own in zip(events, details, strict=True)]
