"""Highlights and arrows for the page, and which rule explains a piece."""

from collections.abc import Sequence
from typing import Any

from ..core.marking import places_in_sight
from ..core.moves import Move
from ..core.places import Mark
from ..core.rules import RulesEngine, State
from ..core.viewpoints import Viewpoint
from .protocol.book import Explanation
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


def spots_of(names: Sequence[str], rules: RulesEngine[Any], state: State, eyes: Viewpoint) -> list[str]:
    return [place.spot for place in places_in_sight(rules, state, eyes) if place.name in names]


def explanation(spots: Sequence[str], rules: RulesEngine[Any], state: State, eyes: Viewpoint) -> Explanation | None:
    """For a click on the first of `spots`, which lies within the others."""
    places = sorted(places_in_sight(rules, state, eyes), key=lambda place: place.card is None)
    place = next((place for spot in spots[:20] for place in places if place.spot == spot), None)
    return {"rule": place.rule, "card": place.card} if place else None
