"""An ordinary state that one with unknown pieces may stand for."""

from random import Random
from typing import Final

from ....core.rules import NOBODY
from ....core.unknown import UNKNOWN, is_sign, signs_in
from ....core.viewpoints import Viewpoint, sees
from ..engine.turn import affiliate_hand
from ..payments import can_finish
from ..state import AbyssState
from . import doubts
from .claims import Place
from .paying import cards_that_pay
from .pool import name, places, pool_of, race_of, read, tidy

_TRIES: Final = 200


def dealt_out(s: AbyssState, viewpoint: Viewpoint, rng: Random) -> AbyssState:
    task = s.pending[-1]
    for _ in range(_TRIES):
        twin = _dealt_out(_without_doubts(s, viewpoint, rng), rng)
        if task.phase != "payment" or can_finish(twin.players, task.seat, task.about, twin.picked):
            return twin
    # Only a rare hand can finish the payment that everyone has seen begin.
    twin = s.copy()
    for card in cards_that_pay(s, task.seat, task.about) or ():
        doubts.name(twin, Place("hand", task.seat), card)
    return _dealt_out(_without_doubts(twin, viewpoint, rng), rng)


def _without_doubts(s: AbyssState, viewpoint: Viewpoint, rng: Random) -> AbyssState:
    """Of a doubt that tells a rival's secret, the viewpoint knows only what its own hand can then be."""
    twin = s.copy()
    if len(doubts.known_to(s, viewpoint)) < len(s.doubts):
        for hand in (Place("hand", seat) for seat in range(len(s.players)) if sees(viewpoint, seat)):
            while cards := doubts.could_be(twin, hand):
                doubts.name(twin, hand, rng.choice([card for card in twin.pool if card in cards]))
    return next(doubts.states_under(twin, doubts.known_to(twin, viewpoint), rng)) if s.doubts else twin


def _dealt_out(s: AbyssState, rng: Random) -> AbyssState:
    signs = [(place, sign) for place in places(s) for sign in read(s, place) if is_sign(sign)]
    unfinished = [seat for seat, player in enumerate(s.players) if s.actor == NOBODY and signs_in(player.hand)]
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
