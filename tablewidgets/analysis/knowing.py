"""Which moves can be judged at all, given a viewpoint and any pieces that nobody has named."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any, Final

from ..core.moves import Move
from ..core.rules import RulesEngine, State
from ..core.viewpoints import ALL, Viewpoint

_WORLDS: Final = 24


def knows_the_mover(rules: RulesEngine[Any], state: State, viewpoint: Viewpoint) -> bool:
    """Whether a viewpoint knows what the seat to move does.

    In a game that was followed from one seat, "all" knows only that seat, which has the fewest unknown pieces.
    """
    if viewpoint != ALL or state.actor < 0:
        return viewpoint == state.actor
    unknown: Counter[int | None] = Counter()
    for place in rules.face_down(state) if rules.has_unknown(state) else ():
        unknown[place.seat] += place.size
    own = unknown[state.actor]
    return not own or all(own < unknown[seat] for seat in range(rules.seats) if seat != state.actor)


def sure_moves(rules: RulesEngine[Any], state: State) -> list[Move]:
    """Those that are legal whatever the unknown pieces turn out to be."""
    legal = [rules.legal(world) for world in _worlds(rules, state)]
    return [move for move in rules.legal(state) if all(move in each for each in legal)]


def _worlds(rules: RulesEngine[Any], state: State) -> Iterator[State]:
    for number in range(_WORLDS if rules.has_unknown(state) else 0):
        yield rules.resample(state, state.actor, Random(number))
