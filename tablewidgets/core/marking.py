"""Reading highlights and arrows against a position."""

from collections.abc import Sequence
from typing import Any, Final

from ..text.errors import TableError, quote
from ..text.messages import meaning, msg
from ..text.spelling import Names, plain
from .moves import Move
from .places import Mark, Place
from .rules import RulesEngine, State
from .viewpoints import ALL, Viewpoint, sees

MOST_MARKS: Final = 60


def places_in_sight(rules: RulesEngine[Any], state: State, viewpoint: Viewpoint) -> list[Place]:
    display = rules.display
    mats = [Place(f"mat {seat}", f"mat-{seat}", display.turn_rule) for seat in range(rules.seats)]
    return [*display.places(rules.view(state, viewpoint)), *mats]


def moves_in_sight(rules: RulesEngine[Any], state: State, viewpoint: Viewpoint) -> list[Move]:
    """The legal moves, unless they would tell this viewpoint of a hand."""
    knows = state.actor >= 0 and (sees(viewpoint, state.actor) or not rules.needs_secrets(state))
    return rules.legal(state) if knows else []


class Targets:
    """What a mark may point at in one state: a place in sight, or a legal move."""

    def __init__(self, rules: RulesEngine[Any], state: State, viewpoint: Viewpoint = ALL) -> None:
        self._rules, self._state = rules, state
        self._unasked: list[Viewpoint] = [viewpoint, *(range(rules.seats) if viewpoint == ALL else ())]
        """A view is dear, so the next is drawn only for a name that the earlier ones lack."""
        self._names: dict[str, None] = dict.fromkeys(map(str, rules.legal(state)) if state.actor >= 0 else ())

    def mark(self, place: object, to: object = None) -> Mark:
        mark = Mark(self._name(place), None if to is None else self._name(to))
        if mark.place == mark.to:
            wrong = msg("An arrow leads from one place to another, not from {place} to itself.")
            raise TableError(wrong.given(place=quote(to)))
        return mark

    def written_mark(self, text: str) -> Mark:
        """Read "d4" or "d4 -> h4"."""
        place, arrow, to = plain(text).partition("->")
        return self.mark(place.strip(), to.strip() if arrow else None)

    def _name(self, given: object) -> str:
        while not (isinstance(given, str) and given in self._names):
            if not self._unasked:
                return Names(meaning("unknown", "place"), self._names).get(given)
            for place in places_in_sight(self._rules, self._state, self._unasked.pop(0)):
                self._names[place.name] = None
        return str(given)


def with_mark(marks: Sequence[Mark], mark: Mark) -> tuple[Mark, ...]:
    if mark not in marks and len(marks) >= MOST_MARKS:
        raise TableError(msg("A position takes at most {most} marks.", most=MOST_MARKS))
    return tuple(dict.fromkeys((*marks, mark)))
