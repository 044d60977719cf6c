"""The latest lines of a table's log. Wording them is half the cost of a view, so each is worded once."""

from itertools import islice

from ..core.cursor import Cursor
from ..core.viewpoints import Event, Viewpoint
from ..text.languages import current_voice
from ..text.messages import spans
from .protocol.views import LogLine


class Log:
    def __init__(self) -> None:
        self._told_as: object = None
        self._lines: dict[tuple[int, int], tuple[Event, LogLine]] = {}
        """By ply and by the id of the event, which is held so that no other gets that id."""

    def latest(self, cursor: Cursor, eyes: Viewpoint, most: int) -> list[LogLine]:
        """Newest last: one for each event."""
        told_as, narrate = (eyes, current_voice.get().language, cursor.rules.display), cursor.rules.display.narrate
        known, self._lines, self._told_as = self._lines if told_as == self._told_as else {}, {}, told_as
        backwards = ((ply, event) for ply in range(cursor.ply, -1, -1) for event in reversed(cursor.line[ply].events))
        lines = []
        for ply, event in islice(backwards, most):
            if (found := known.get((ply, id(event)))) is None:
                text = spans(narrate(event.seen_from(eyes)))
                found = event, {"ply": ply, "kind": event.kind, "seat": event.seat, "rule": event.rule, "text": text}
            self._lines[ply, id(event)] = found
            lines.append(found[1])
        return lines[::-1]
