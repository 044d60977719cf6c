"""Draws. One that is seen names the piece first, and one that is not takes a sign."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from ....core.unknown import UNKNOWN, is_sign, named_in, signs_in, weighted_bag, with_one_named
from ....core.viewpoints import ALL
from ..components import MONSTER, RACES
from ..engine import DRAWS
from ..state import AbyssState
from . import pool, trails
from .chances import by_the_trail, exploration, from_a_pile
from .naming import can_be, name, races_in, turn_the_deck_down
from .places import Place
from .playing import carry_on
from .pool import DECK, LORD_DECK, STACK, SUPPLY, TRACK, race_of, tag

_DECKS = {
    "reveal": DECK, "new-lord": LORD_DECK, "scheme": LORD_DECK, "first-location": STACK, "tile": STACK, "token": SUPPLY,
}  # fmt: skip


def _pile(s: AbyssState) -> Place:
    task = s.pending[-1]
    return _DECKS.get(task.phase) or Place("tokens", int(task.about))


class _Bag(Sequence[str]):
    """Its chances are worked out only if they are needed. A replay just asks whether an outcome is in it."""

    def __init__(self, s: AbyssState, place: Place) -> None:
        self._s, self._place = s.copy(), place

    @cached_property
    def _pieces(self) -> list[str]:
        s, place = self._s, self._place
        if place == DECK:
            return weighted_bag(exploration(s, ALL, doubtful=False).chances)
        if place.kind in s.trails:
            return weighted_bag(by_the_trail(s, place, ALL))
        return weighted_bag(from_a_pile(pool.read(s, place), pool.pool_of(s, place.kind)))

    def __contains__(self, piece: object) -> bool:
        s, place = self._s, self._place
        return isinstance(piece, str) and (piece in named_in(pool.read(s, place)) or can_be(s, place, piece))

    def __len__(self) -> int:
        return len(self._pieces)

    def __getitem__(self, index: Any) -> Any:
        return self._pieces[index]


def bag(s: AbyssState) -> Sequence[str]:
    place = _pile(s)
    return _Bag(s, place) if signs_in(held := pool.read(s, place)) else held


def readings(s: AbyssState) -> list[str]:
    phase = s.pending[-1].phase
    if phase == "reveal":
        # Only a monster has no offers, and only its race says which council pile an ally goes to.
        races = {*map(race_of, s.deck), *races_in(s, DECK)}
        tags = [tag(race) for race in RACES if race in races]
        return [*[UNKNOWN] * bool(tags), *[MONSTER] * (MONSTER in bag(s)), *tags]
    if phase == "scheme":
        return [UNKNOWN, *dict.fromkeys(bag(s))]
    if phase == "tile":
        return [UNKNOWN, *(tile for tile in dict.fromkeys(bag(s)) if s.components.locations[tile].measure == "nothing")]
    return [UNKNOWN]


def resolve(s: AbyssState, outcome: str) -> None:
    place = _pile(s)
    if is_sign(outcome):
        _turn_down(s, place)
        pool.write(s, place, with_one_named(pool.read(s, place), UNKNOWN, outcome))
    elif outcome not in pool.read(s, place):
        name(s, place, outcome)
    elif place == DECK and not s.deck_seen:
        trails.show(s, place, [outcome])
    task = s.pending.pop()
    if place == DECK and is_sign(outcome):
        trails.pass_on(s, DECK, TRACK._replace(slot=len(s.track)), [outcome])
    elif place == SUPPLY:
        trails.pass_on(s, SUPPLY, Place("tokens", task.seat), [outcome], secret_of=(task.seat,))
    elif place.seat is not None:
        trails.pass_on(s, place, Place("tokens", task.seat), [outcome], secret_of=(place.seat, task.seat))
    DRAWS[task.phase].resolve(s, task, outcome)
    if s.theft and not s.theft.value:
        s.theft = None
    carry_on(s)


def _turn_down(s: AbyssState, place: Place) -> None:
    """All of a deck becomes unknown, and of a rival's tokens one of each kind."""
    held = pool.read(s, place)
    if place.seat is not None:
        trails.begin(s, "token")
        pool.forget(s, place, [*dict.fromkeys(held)])
    elif place == DECK:
        turn_the_deck_down(s)
    else:
        pool.forget(s, place, held)
