"""An ordinary state that one with unknown pieces may stand for."""

from collections.abc import Sequence
from random import Random
from typing import Final

from ....core.piles import less, plus
from ....core.rules import NOBODY
from ....core.unknown import UNKNOWN, is_sign, named_in, signs_in
from ....core.viewpoints import ALL, Viewpoint
from ..engine.turn import affiliate_hand
from ..payments import can_finish
from ..state import AbyssState
from . import trails, ways
from .paying import cards_that_pay
from .places import Place
from .pool import DECK, STRAYS, name, places, pool_of, race_of, read, seen_in_deck, tidy, write

_TRIES: Final = 200


def dealt_out(s: AbyssState, viewpoint: Viewpoint, rng: Random) -> AbyssState:
    task = s.pending[-1]
    for _ in range(_TRIES):
        twin = _dealt_out(s, viewpoint, rng)
        if task.phase != "payment" or can_finish(twin.players, task.seat, task.about, twin.picked):
            return twin
    # Only a rare hand can finish the payment that everyone has seen begin.
    twin, hand = s.copy(), Place("hand", task.seat)
    for card in cards_that_pay(s, task.seat, task.about) or ():
        name(twin, hand, card)
    if "card" in twin.trails:
        payer = twin.players[task.seat]
        trails.show(twin, hand, payer.unseen)
        payer.unseen = payer.unseen_races = ()
    return _dealt_out(twin, viewpoint, rng)


def _deal_along_the_trails(s: AbyssState, viewpoint: Viewpoint, rng: Random) -> None:
    """That takes in the named pieces that the viewpoint has not seen."""
    in_sight = seen_in_deck(s)
    for kind in s.trails:
        if isinstance(viewpoint, int):
            _deal_own(s, Place("hand" if kind == "card" else "tokens", viewpoint), rng)
        lots = ways.dealt(trails.as_known(s, kind, viewpoint), rng)
        for place, pieces in trails.hidden(s, kind, ALL).items():
            dealt = lots.get(trails.end_of(place), [])
            if kind == "token":
                write(s, place, dealt)
            else:
                _replace_cards(s, place, less(s.deck, in_sight) if place == DECK else named_in(pieces), dealt)
        s.pool = less(s.pool, pool_of(s, kind))
    s.trails = {}


def _deal_own(s: AbyssState, place: Place, rng: Random) -> None:
    """A seat knows what it holds, so this may use all that the game knows."""
    if signs_in(read(s, place)):
        kind = trails.kind_of(place)
        dealt = ways.dealt(trails.as_known(s, kind, ALL), Random(rng.random()))[trails.end_of(place)]
        for piece in less(tuple(dealt), trails.hidden(s, kind, ALL)[place]):
            name(s, place, piece)


def _replace_cards(s: AbyssState, place: Place, unseen: Sequence[str], dealt: Sequence[str]) -> None:
    held = read(s, place)
    if place.field == "track":
        s.track = (*held[: place.slot], *dealt, *held[place.slot + 1 :])
        return
    write(s, place, [*less(named_in(held), unseen), *(() if place == STRAYS else dealt)])
    if place.seat is not None:
        player, races = s.players[place.seat], [race_of(card) for card in held if is_sign(card) and card != UNKNOWN]
        player.unseen, player.unseen_races = tuple(sorted(dealt)), plus(player.unseen_races, *races)
    elif place.race or place == STRAYS:
        s.council_unseen = plus(less(s.council_unseen, unseen), *dealt)
    elif place == DECK:
        s.deck_seen = False
    for card in dealt if place == STRAYS else ():
        s.council[race_of(card)] = plus(s.council[race_of(card)], card)


def _dealt_out(s: AbyssState, viewpoint: Viewpoint, rng: Random) -> AbyssState:
    s = s.copy()
    unfinished = [seat for seat, player in enumerate(s.players) if s.actor == NOBODY and signs_in(player.hand)]
    _deal_along_the_trails(s, ALL if s.actor == NOBODY else viewpoint, rng)
    signs = [(place, sign) for place in places(s) for sign in read(s, place) if is_sign(sign)]
    # Those that can be least go first, while it is sure to be there: a race, then any ally.
    signs.sort(key=lambda each: (each[1] == UNKNOWN, each[0].kind == "card"))
    for place, sign in signs:
        pool = [piece for piece in pool_of(s, place.kind) if sign == UNKNOWN or race_of(piece) == race_of(sign)]
        name(s, place, piece := rng.choice(pool))
        if place.field == "lords" and place.seat is not None:  # the game has gone on without its power and its key
            s.players[place.seat].deactivate(piece)
    tidy(s)
    for seat in unfinished:
        affiliate_hand(s, seat)
    return s
