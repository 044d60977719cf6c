"""Highlights and arrows for the page."""

from collections.abc import Sequence
from typing import Any

from ..core.marking import places_in_sight
from ..core.moves import Move
from ..core.places import Mark
from ..core.rules import RulesEngine, State
from ..core.viewpoints import Viewpoint
from .protocol.views import MarkEnd


def drawn_marks(
    given: Sequence[Mark], rules: RulesEngine[Any], state: State, eyes: Viewpoint, moves: Sequence[Move]
) -> list[list[MarkEnd]]:
    """A mark on what this viewpoint cannot see or play is left out: it would tell of a hand."""
    if not given:
        return []
    places = places_in_sight(rules, state, eyes)

    def end(name: str) -> MarkEnd:
        spots = list(dict.fromkeys(place.spot for place in places if place.name == name))
        return {"spots": spots} if spots else {"move": name} if name in moves else {}

    ends = ([end(name) for name in mark if name is not None] for mark in given)
    return [both for both in ends if all(both)]
