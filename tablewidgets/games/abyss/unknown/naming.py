"""What a sign can be and naming it, by the pool and by the trail where there is one."""

from collections.abc import Sequence

from ....core.unknown import UNKNOWN
from ....core.viewpoints import ALL
from ..components import RACES
from ..state import AbyssState
from . import pool, trails, ways
from .places import Place
from .pool import DECK, STRAYS, TRACK, pool_of, race_of, tag


def could_be(s: AbyssState, place: Place) -> list[str]:
    return _fitting(s, place, pool.could_be(s, place))


def races_in(s: AbyssState, place: Place) -> list[str]:
    """Those that a "?" there can be of."""
    races = {*map(race_of, pool.could_be(s, place))}
    return [*map(race_of, _fitting(s, place, [tag(race) for race in RACES if race in races]))]


def _fitting(s: AbyssState, place: Place, pieces: list[str]) -> list[str]:
    if not pieces or (kind := trails.kind_of(place)) not in s.trails:
        return pieces
    trail = trails.as_known(s, kind, ALL)
    return [piece for piece in pieces if ways.can_hold(trail, trails.end_of(_exactly(s, place, piece)), piece)]


def can_be(s: AbyssState, place: Place, piece: str) -> bool:
    return piece in pool.could_be(s, place) and fits_the_trail(s, place, [piece])


def fits_the_trail(s: AbyssState, place: Place, pieces: Sequence[str]) -> bool:
    """Whether signs of the place can be all of these at once."""
    kind = trails.kind_of(place)
    if not pieces or kind not in s.trails:
        return True
    return ways.can_hold(trails.as_known(s, kind, ALL), trails.end_of(_exactly(s, place, pieces[0])), *pieces)


def name(s: AbyssState, place: Place, piece: str) -> None:
    """It must be one of `could_be`. In a hand or the council it stays hidden."""
    if place == STRAYS:
        # In two steps, since everyone sees which pile it joins, and nobody sees its value.
        trails.pass_on(s, place, on_its_way := place._replace(slot=1), [piece], secret_of=())
        trails.pass_on(s, on_its_way, Place("council", race=race_of(piece)), [tag(race_of(piece))])
    elif place.seat is None and not place.race and place.kind != "token":
        trails.show(s, _exactly(s, place, piece), [piece])
    pool.name(s, place, piece)


def tidy(s: AbyssState) -> None:
    """Like `pool.tidy`. A trail ends once it has nothing to add."""
    if s.deck_seen and s.has_unseen() and 0 < s.deck.count(UNKNOWN) == len(pool_of(s, "card")):
        turn_the_deck_down(s)  # its signs are about to get names that tell of the unseen cards
    pool.tidy(s)
    if s.trails:
        s.trails = {k: trail for k, trail in s.trails.items() if pool_of(s, k) or (k == "card" and s.has_unseen())}


def turn_the_deck_down(s: AbyssState) -> None:
    if in_sight := pool.seen_in_deck(s):
        trails.turn_down(s, DECK, in_sight)
    pool.forget(s, DECK, s.deck)


def _exactly(s: AbyssState, place: Place, piece: str) -> Place:
    """On the track, the slot that `pool.name` would fill."""
    return place._replace(slot=s.track.index(pool.sign_for(s.track, piece))) if place == TRACK else place
