"""What is remembered of where hidden cards or tokens came from, once the pool alone would forget something.

A piece is hidden if it is a sign, or is named and not seen by all. A trail lists each passage of such pieces, as every
player saw it. What a seat knows beyond that is added when a question is asked.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final, TypeAlias

from ....core.piles import less
from ....core.unknown import UNKNOWN, named_in
from ....core.viewpoints import ALL, SPECTATOR, Viewpoint, sees
from ..state import AbyssState
from .places import Lot, Passage, Place, Trail
from .pool import DECK, DISCARD, PICKED, STRAYS, SUPPLY, TRACK, pool_of, race_of, read, tag
from .ways import ALLY

_Hidden: TypeAlias = dict[Place, tuple[str, ...]]
_START: Final = (Place("pool"), 0)


def kind_of(place: Place) -> str:
    return "card" if place.kind == "ally" else place.kind


def end_of(place: Place) -> Lot:
    """What lies there now, in a trail `as_known`."""
    return place, -1


def newest(s: AbyssState) -> Place:
    return TRACK._replace(slot=len(s.track) - 1)


def hidden(s: AbyssState, kind: str, viewpoint: Viewpoint) -> _Hidden:
    """By place, and as far as the viewpoint knows them."""
    if kind == "token":
        own = {Place("tokens", seat): sees(viewpoint, seat) for seat in range(len(s.players))} | {SUPPLY: False}
        return {place: tuple(each if seen else UNKNOWN for each in read(s, place)) for place, seen in own.items()}
    piles = {place: _signs(read(s, place)) for place in (DISCARD, PICKED, STRAYS)}
    piles[DECK] = _signs(s.deck) if s.deck_seen else (UNKNOWN,) * len(s.deck)
    piles |= {TRACK._replace(slot=slot): _signs([card]) for slot, card in enumerate(s.track)}
    for race in (race for race, pile in s.council.items() if pile):
        unseen = [card if viewpoint == ALL else tag(race) for card in s.council_unseen if race_of(card) == race]
        piles[Place("council", race=race)] = (*_signs(s.council[race]), *unseen)
    for seat, player in enumerate(s.players):
        races = [*map(tag, player.unseen_races), *[UNKNOWN] * (len(player.unseen) - len(player.unseen_races))]
        piles[Place("hand", seat)] = (*_signs(player.hand), *(player.unseen if sees(viewpoint, seat) else races))
    return {place: _coming_to(place, sorted(cards)) for place, cards in piles.items() if cards}


def _signs(pieces: Sequence[str]) -> tuple[str, ...]:
    return tuple([piece for piece in pieces if piece[-1] == UNKNOWN])


def _coming_to(place: Place, pieces: Sequence[str]) -> tuple[str, ...]:
    return tuple(ALLY if piece == UNKNOWN and place.kind == "ally" else piece for piece in pieces)


def as_known(s: AbyssState, kind: str, viewpoint: Viewpoint, *, doubtful: bool = False) -> Trail:
    """With a passage to the `end_of` each place. If the newest card is `doubtful`, it may be a monster."""
    trail, now = s.trails[kind], hidden(s, kind, viewpoint)
    if doubtful:
        now[newest(s)] = (UNKNOWN,)
    lots = {each.target[0]: each.target for each in trail if each.target}
    ends = (Passage(lots[place], end_of(place), tuple(sorted(pieces))) for place, pieces in now.items() if pieces)
    return (*(_seen_by(viewpoint, each) for each in trail), *ends)


def _seen_by(viewpoint: Viewpoint, passage: Passage) -> Passage:
    source, target, pieces, seats = passage
    if seats is None or viewpoint == ALL or viewpoint in seats:
        return passage
    return Passage(source, target, (UNKNOWN,) * len(pieces))


def begin(s: AbyssState, kind: str) -> None:
    if kind in s.trails:
        return
    if kind == "token":
        pieces = [s.components.token_names[value] for value in s.components.tokens]
    else:
        pieces = [*pool_of(s, kind), *s.council_unseen, *(card for each in s.players for card in each.unseen)]
    s.trails = {**s.trails, kind: (Passage(None, _START, tuple(sorted(pieces))),)}
    for place, signs in hidden(s, kind, SPECTATOR).items():
        _arrive(s, place, Passage(_START, None, (UNKNOWN,) if place.field == "track" and signs == (ALLY,) else signs))
    for place in hidden(s, kind, ALL):
        note_names(s, place)


def _confide(s: AbyssState, place: Place, pieces: Sequence[str], seat: int | None) -> None:
    if named_in(pieces):
        lot = _lot(s, place)
        _add(s, place, Passage(lot, (place, lot[1] + 1), tuple(pieces), () if seat is None else (seat,)))


def note_names(s: AbyssState, place: Place) -> None:
    """Its hidden pieces that have names are there by now, whatever comes or goes later."""
    if (kind := kind_of(place)) in s.trails:
        _confide(s, place, hidden(s, kind, ALL).get(place, ()), place.seat)


def turn_down(s: AbyssState, place: Place, in_sight: Sequence[str]) -> None:
    """These pieces are about to become signs."""
    begin(s, kind_of(place))
    _arrive(s, place, Passage(None, None, tuple(in_sight)))


def show(s: AbyssState, place: Place, pieces: Sequence[str]) -> None:
    if pieces and kind_of(place) in s.trails:
        _add(s, place, Passage(_lot(s, place), None, tuple(pieces)))


def pass_on(
    s: AbyssState, source: Place, target: Place, pieces: Sequence[str], secret_of: tuple[int, ...] | None = None
) -> None:
    if pieces and kind_of(source) in s.trails:
        _arrive(s, target, Passage(_lot(s, source), None, tuple(pieces), secret_of))


@contextmanager
def following(s: AbyssState, verb: str = "") -> Iterator[None]:
    """Note the hidden cards that the rules move meanwhile."""
    if "card" not in s.trails:
        yield
        return
    before = s.copy()
    yield
    if _piles(s) != _piles(before):
        _follow(before, s, verb)


def _piles(s: AbyssState) -> list[tuple[str, ...]]:
    return [s.track, s.picked, s.discard, *s.council.values(), *(player.hand for player in s.players)]


def _follow(before: AbyssState, s: AbyssState, verb: str) -> None:
    hand, after = Place("hand", before.actor), hidden(s, "card", ALL)
    for place, cards in hidden(before, "card", ALL).items():
        if not (gone := less(cards, after.get(place, ()))):
            continue
        if (place.field == "council" and verb == "council") or place == newest(before):
            _confide(s, place, gone, hand.seat)
            _pass_on_all(s, place, hand, hidden(before, "card", SPECTATOR)[place])
        elif place.field == "track":
            _pass_on_all(s, place, STRAYS if gone == (ALLY,) else Place("council", race=race_of(gone[0])), gone)
        elif place in (PICKED, DISCARD):
            _pass_on_all(s, place, DISCARD if place == PICKED else DECK, gone)
        else:
            show(s, place, named_in(gone))
            pass_on(s, place, PICKED if PICKED in after else DISCARD, _signs(gone))


def _pass_on_all(s: AbyssState, source: Place, target: Place, pieces: Sequence[str]) -> None:
    """A lot that nothing has left need not be a stop on the way, and a search is much quicker without."""
    lot = _lot(s, source)
    if _has_lost(s, lot):
        pass_on(s, source, target, pieces)
        return
    came = [each for each in s.trails["card"] if each.target == lot]
    s.trails = {**s.trails, "card": tuple(each for each in s.trails["card"] if each.target != lot)}
    for each in came:
        _arrive(s, target, each._replace(pieces=_coming_to(target, each.pieces)))


def _arrive(s: AbyssState, place: Place, passage: Passage) -> None:
    if not passage.pieces:
        return
    lot = _lot(s, place)
    if _has_lost(s, lot):
        trail, old, lot = s.trails[kind_of(place)], lot, (place, lot[1] + 1)
        if left := sum(len(each.pieces) * ((each.target == old) - (each.source == old)) for each in trail):
            _add(s, place, Passage(old, lot, _coming_to(place, [UNKNOWN] * left)))
    _add(s, place, passage._replace(target=lot))


def _lot(s: AbyssState, place: Place) -> Lot:
    lots = (each.target for each in reversed(s.trails[kind_of(place)]) if each.target)
    return next((lot for lot in lots if lot[0] == place), (place, 0))


def _has_lost(s: AbyssState, lot: Lot) -> bool:
    return any(each.source == lot for each in s.trails[kind_of(lot[0])])


def _add(s: AbyssState, place: Place, passage: Passage) -> None:
    s.trails = {**s.trails, kind_of(place): (*s.trails[kind_of(place)], passage)}
