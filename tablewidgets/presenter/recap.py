"""What the rivals did since a seat's last move, in a line for each."""

from itertools import takewhile
from typing import Final

from ..core.cursor import Cursor
from ..core.viewpoints import Event, Viewpoint
from ..text.messages import spans
from .protocol.views import RecapLine

_MOST_PLIES: Final = 120
_ROOM: Final = 3
"""With fewer rivals than this, a rival may get more than one line."""


def recap(cursor: Cursor, eyes: Viewpoint) -> list[RecapLine]:
    """In the order of play. A viewpoint that is no seat's follows the seat to move."""
    display, own = cursor.rules.display, eyes if isinstance(eyes, int) else cursor.to_move
    ranks, since = {kind: rank for rank, kind in enumerate(display.notable)}, list[Event]()
    for node in takewhile(
        lambda node: node.seat != own, cursor.line[cursor.ply : max(cursor.ply - _MOST_PLIES, 0) : -1]
    ):
        since += [
            each for each in node.events[::-1] if each.seat not in (None, own) and (each.kind in ranks or not ranks)
        ]
    ranked = sorted(range(len(since)), key=lambda index: ranks.get(since[index].kind, 0))
    told = {*{since[index].seat: index for index in reversed(ranked)}.values()}
    told.update([index for index in ranked if index not in told][: max(_ROOM - len(told), 0)])
    return [
        {
            "seat": event.seat,
            "text": spans(display.narrate(event)),
            "spots": [spot.format(seat=event.seat, **event.details) for spot in display.notable.get(event.kind, ())],
        }
        for event in (since[index].seen_from(eyes) for index in sorted(told, reverse=True))
    ]
