"""Where unknown pieces lie, what each can be, and naming one.

A sign is "?", or for an ally of a known race such as "crab-?". Among tokens it is 0. In the deck and the discard pile
"?" may be a monster too; anywhere else it is an ally.
"""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from typing import Final

from ....core.piles import less, minus, plus
from ....core.unknown import UNKNOWN, is_sign, masked, named_in, with_one_named
from ..components import MONSTER, RACES, Components
from ..state import AbyssState
from .places import Place

_IN_ORDER: Final = ("track", "court", "lords", "locations", "drawn")
DECKS: Final = tuple(map(Place, ("deck", "lord_deck", "stack", "token_supply")))
DECK, LORD_DECK, STACK, SUPPLY = DECKS
STRAYS, TRACK, PICKED, DISCARD = map(Place, ("strays", "track", "picked", "discard"))
_ON_THE_TABLE: Final = (
    *(Place("council", race=race) for race in RACES),
    *(STRAYS, TRACK, PICKED, DISCARD),
    *map(Place, ("court", "removed", "locations", "drawn")),
)


def tag(race: str) -> str:
    return f"{race}-{UNKNOWN}"


_TAGS: Final = frozenset(map(tag, RACES))


def race_of(card: str) -> str:
    """Of an ally or a sign. It is "?" if it is not known."""
    return card.partition("-")[0]


def places(s: AbyssState) -> Iterator[Place]:
    """All but the decks."""
    for seat in range(len(s.players)):
        yield from (Place(field, seat) for field in ("hand", "tokens", "lords", "locations"))
    yield from _ON_THE_TABLE


def read(s: AbyssState, place: Place) -> tuple[str, ...]:
    if place.race:
        return s.council[place.race]
    held = getattr(s if place.seat is None else s.players[place.seat], place.field)
    return tuple(s.components.token_names.get(value, UNKNOWN) for value in held) if place.kind == "token" else held


def write(s: AbyssState, place: Place, pieces: Sequence[str]) -> None:
    values = [s.components.token_values.get(name, 0) for name in pieces] if place.kind == "token" else pieces
    held = tuple(values if place.field in _IN_ORDER else sorted(values))
    if place.race:
        s.council[place.race] = tuple(sorted(pieces))
    else:
        setattr(s if place.seat is None else s.players[place.seat], place.field, held)


def _names(c: Components, kind: str) -> Container[str]:
    return (
        c.race if kind == "ally" else c.lords if kind == "lord" else c.token_values if kind == "token" else c.locations
    )


def pool_of(s: AbyssState, kind: str) -> list[str]:
    names = _names(s.components, "ally" if kind == "card" else kind)
    return [piece for piece in s.pool if piece in names or (kind == "card" and piece == MONSTER)]


def ally_signs(s: AbyssState) -> Counter[str]:
    """By race, the signs that must be allies."""
    piles = (*(player.hand for player in s.players), *s.council.values(), s.strays, s.track, s.picked)
    return Counter([race_of(card) for pile in piles for card in pile if card[-1] == UNKNOWN])


def seen_in_deck(s: AbyssState) -> tuple[str, ...]:
    """The cards that everyone knows to be there, where that does not follow from what else they have seen."""
    return named_in(s.deck) if s.deck_seen and (s.has_unseen() or pool_of(s, "card")) else ()


def could_be(s: AbyssState, place: Place) -> list[str]:
    """Each different piece that a sign there can be, with enough left over for all the others."""
    signs, pool = {piece for piece in read(s, place) if is_sign(piece)}, pool_of(s, place.kind) if s.pool else []
    if not signs or place.kind not in ("ally", "card"):
        return list(dict.fromkeys(pool)) if signs else []
    needed, left = ally_signs(s), Counter(race_of(card) for card in pool if card != MONSTER)
    races = {race_of(sign) for sign in signs}
    if UNKNOWN in signs and (place.kind == "ally" or left.total() > needed.total()):
        races |= {race for race in RACES if left[race] > needed[race]}
    return [card for card in dict.fromkeys(pool) if card == MONSTER or race_of(card) in races]


def sign_for(pieces: Sequence[str], piece: str) -> str:
    """The one that the piece takes the place of. A sign of its race goes first, since "?" leaves more open."""
    return sign if (sign := tag(race_of(piece))) in pieces else UNKNOWN


def name(s: AbyssState, place: Place, piece: str) -> None:
    """It must be one of `could_be`."""
    pieces, race = read(s, place), race_of(piece)
    sign = sign_for(pieces, piece)
    s.pool = minus(s.pool, piece)
    if place.field == "strays":
        s.strays, s.council[race] = s.strays[1:], plus(s.council[race], piece)
    else:
        write(s, place, with_one_named(pieces, sign, piece))
    if place.field in ("council", "strays"):
        s.council_unseen = plus(s.council_unseen, piece)
    if place.seat is None:
        return
    player = s.players[place.seat]
    if place.field == "hand":
        player.unseen = plus(player.unseen, piece)
        player.unseen_races = plus(player.unseen_races, *[race] * (sign != UNKNOWN))
    elif place.field == "lords":
        player.active += (piece,)
    elif place.field == "locations" and UNKNOWN not in player.locations:
        player.covered = {lord: piece if above == UNKNOWN else above for lord, above in player.covered.items()}
        s.pending[:] = [replace(task, about=piece) if task.about == UNKNOWN else task for task in s.pending]


def forget(s: AbyssState, place: Place, pieces: Sequence[str]) -> None:
    """These pieces of a place become "?"."""
    s.pool = plus(s.pool, *named_in(pieces))
    write(s, place, [*less(read(s, place), pieces), *[UNKNOWN] * len(pieces)])


def tidy(s: AbyssState) -> None:
    """A deck has its names back once nothing else of its kind is unknown."""
    if not _TAGS.isdisjoint(s.discard):  # its cards are alike to a view, and to the deck that they become
        s.discard = tuple(sorted(masked(s.discard)))
    s.deck_seen = s.deck_seen or bool(pool_of(s, "card"))
    for deck, held in zip(DECKS, (s.deck, s.lord_deck, s.stack, s.token_supply), strict=True):
        signs = held.count(0 if deck is SUPPLY else UNKNOWN)
        if signs and len(pool := pool_of(s, deck.kind)) == signs:
            s.deck_seen &= deck is not DECK
            write(s, deck, [*named_in(read(s, deck)), *pool])
            s.pool = less(s.pool, pool)
