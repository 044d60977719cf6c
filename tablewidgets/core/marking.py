"""Reading highlights and arrows against a position."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

from .errors import TableError, quote
from .places import Mark, Place
from .rules import Rules, State
from .spelling import Names
from .text import meaning, msg
from .viewpoints import ALL, Viewpoint

MOST_MARKS: Final = 60


def places_in_sight(rules: Rules[Any], state: State, viewpoint: Viewpoint) -> list[Place]:
    display = rules.display
    mats = [Place(f"mat {seat}", f"mat-{seat}", display.turn_rule) for seat in range(rules.seats)]
    return [*display.places(rules.view(state, viewpoint)), *mats]


def read_mark(rules: Rules[Any], state: State, place: object, to: object = None, viewpoint: Viewpoint = ALL) -> Mark:
    legal = rules.legal(state) if state.actor >= 0 else []
    seats = range(rules.seats) if viewpoint == ALL else ()
    sights = [place for eyes in (viewpoint, *seats) for place in places_in_sight(rules, state, eyes)]
    names = Names(meaning("unknown", "place"), [*map(str, legal), *(each.name for each in sights)])
    mark = Mark(names.get(place), None if to is None else names.get(to))
    if mark.place == mark.to:
        raise TableError(msg("An arrow leads from one place to another, not from {place} to itself.", place=quote(to)))
    return mark


def read_written_mark(rules: Rules[Any], state: State, text: str, viewpoint: Viewpoint = ALL) -> Mark:
    """Read "d4" or "d4 -> h4"."""
    place, arrow, to = text.partition("->")
    return read_mark(rules, state, place.strip(), to.strip() if arrow else None, viewpoint)


def with_mark(marks: Sequence[Mark], mark: Mark) -> tuple[Mark, ...]:
    if mark not in marks and len(marks) >= MOST_MARKS:
        raise TableError(msg("A position takes at most {most} marks.", most=MOST_MARKS))
    return tuple(dict.fromkeys((*marks, mark)))
