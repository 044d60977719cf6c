"""A teacher's highlights and arrows."""

from collections.abc import Sequence
from math import atan2, degrees, hypot
from typing import Any

from ...core.marking import moves_in_sight, places_in_sight
from ...core.places import Mark
from ...core.rules import RulesEngine, State
from ...core.viewpoints import Viewpoint
from .canvas import Canvas, Rect
from .colours import INK, POINTER

_HEAD = 12
_SHORTEST = 36
_INSIDE = 12
_SLIM = 26


def draw_marks(canvas: Canvas, marks: Sequence[Mark], rules: RulesEngine[Any], state: State, eyes: Viewpoint) -> None:
    """A mark on what this viewpoint cannot see or play is left out: it would tell of a hand."""
    if not marks:
        return
    places = places_in_sight(rules, state, eyes)
    moves = {str(move): move for move in moves_in_sight(rules, state, eyes)}

    def at(name: str) -> list[Rect]:
        spots = dict.fromkeys(place.spot for place in places if place.name == name)
        found = [box for spot in spots for box in canvas.spots[spot]]
        return found or (canvas.spots[name] if spots else [])

    def boxes(name: str) -> list[Rect]:
        if (found := at(name)) or name not in moves:
            return found
        # A move points at what it names: a place, a piece of the mover's, or several places.
        words = [str(word) for word in moves[name].args]
        named = " ".join(words)
        return (at(named) or at(f"{named} {state.actor}"))[:1] or [box for word in words for box in at(word)]

    with canvas.from_the_left(0, 0):
        for box in dict.fromkeys(box for mark in marks if mark.to is None for box in boxes(mark.place)):
            _highlight(canvas, box)
        for mark in marks:
            if mark.to is not None and (start := boxes(mark.place)) and (end := boxes(mark.to)):
                _arrow(canvas, start[0], end[0])


def _highlight(canvas: Canvas, box: Rect) -> None:
    # Round something small, a full ring would cover its neighbours.
    thickness = 2 if box.height < _SLIM else 3
    ring = (box.x - 4, box.y - thickness, box.width + 8, box.height + 2 * thickness)
    canvas.rect(*ring, "none", 7, f' stroke="{INK}" stroke-width="{2 * thickness - 1}"')
    canvas.rect(*ring, "none", 7, f' stroke="{POINTER}" stroke-width="{thickness}" stroke-dasharray="6 5"')


def _arrow(canvas: Canvas, start: Rect, end: Rect) -> None:
    x, y = start.x + start.width / 2, start.y + start.height / 2
    dx, dy = end.x + end.width / 2 - x, end.y + end.height / 2 - y
    if not (length := hypot(dx, dy)):
        return

    def rim(box: Rect) -> float:
        return max(min(box.width / (abs(dx) or 1e-9), box.height / (abs(dy) or 1e-9)) * length / 2 - _INSIDE, 6)

    # It keeps off the words in the middle of a large piece, unless that would leave too little of it.
    room = min(max(length - _SHORTEST, 0) / (rim(start) + rim(end)), 1)
    tail, tip = round(max(rim(start) * room, 6)), round(length - max(rim(end) * room, 4))
    place = f"translate({x:.0f} {y:.0f}) rotate({degrees(atan2(dy, dx)):.1f})"
    canvas.path(
        f"M{tail} -3H{tip - _HEAD}V-9L{tip} 0 {tip - _HEAD} 9V3H{tail}z",
        f'transform="{place}" fill="{POINTER}" stroke="{INK}" stroke-width="1.5"',
    )
