"""The places that have unknown pieces, for someone who can name them."""

from ....core.unknown import FaceDown, signs_in
from ....text.messages import Seat, Text, msg
from .. import words as w
from ..state import AbyssState
from .naming import could_be
from .places import Place
from .pool import places, read

_OF_A_SEAT = {
    "hand": msg("{who}’s hand"),
    "tokens": msg("{who}’s monster tokens"),
    "lords": msg("{who}’s lords"),
    "locations": msg("{who}’s locations"),
}
_ON_THE_TABLE = {
    "strays": msg("The council"),
    "track": msg("Track"),
    "picked": msg("Picked"),
    "discard": msg("Discard pile"),
    "court": msg("Court"),
    "removed": msg("Out of the game"),
    "locations": msg("Locations"),
    "drawn": msg("Drawn"),
}


def face_down(s: AbyssState) -> list[FaceDown]:
    sizes = {place: signs_in(read(s, place)) for place in places(s)} if s.pool else {}
    return [FaceDown(str(at), at.seat, n, tuple(could_be(s, at)), _label(at)) for at, n in sizes.items() if n]


def _label(place: Place) -> Text:
    if place.seat is not None:
        return _OF_A_SEAT[place.field].given(who=Seat(place.seat))
    return w.pile(place.race).words if place.race else _ON_THE_TABLE[place.field]
