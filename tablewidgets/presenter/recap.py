"""What the rivals did since a seat's last move, in a line for each."""

from typing import Final

from ..core.cursor import Cursor
from ..core.events import Event
from ..core.viewpoints import Viewpoint
from ..text.messages import spans
from .protocol.views import RecapLine

_MOST_PLIES: Final = 120
_ROOM: Final = 3
"""With fewer rivals than this, a rival may get more than one line."""


def recap(cursor: Cursor, eyes: Viewpoint) -> list[RecapLine]:
    """In the order of play. A viewpoint that is no seat's follows the seat to move."""
    display, own = cursor.rules.display, eyes if isinstance(eyes, int) else cursor.to_move
    since: list[Event] = []
    for node in cursor.line[cursor.ply : max(cursor.ply - _MOST_PLIES, 0) : -1]:
        if node.seat == own:
            break
        since += [event for event in reversed(node.events) if event.seat not in (None, own)]
    ranks = {kind: rank for rank, kind in enumerate(display.notable)}
    ranked = sorted(range(len(since)), key=lambda index: ranks.get(since[index].kind, len(ranks)))
    told = {*{since[index].seat: index for index in reversed(ranked)}.values()}
    others = [index for index in ranked if index not in told and since[index].kind in ranks]
    told.update(others[: max(_ROOM - len(told), 0)])
    return [
        {
            "seat": event.seat,
            "text": spans(display.narrate(event)),
            "spots": [spot.format(seat=event.seat, **event.details) for spot in display.notable.get(event.kind, ())],
        }
        for event in (since[index].seen_from(eyes) for index in sorted(told, reverse=True))
    ]
