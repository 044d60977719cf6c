"""Following a game that is played elsewhere: what may be entered next."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ..text.errors import TableError
from .chance import Moment
from .cursor import Cursor
from .lines import line_of, read_outcome
from .moves import Move
from .rules import RulesEngine, State
from .unknown import UNKNOWN, Unseen

__all__ = ["DueDraw", "due_draw", "line_of", "possible_moves"]


class DueDraw(NamedTuple):
    pile: str
    outcomes: tuple[str, ...]
    """Each different thing that it can be, given what is known."""
    seen_by: tuple[int, ...]
    assumed: bool = False
    """Whether it cannot stay unknown, so that a "?" is taken to be something."""


def due_draw(before: Moment, move: Move | None, named: Sequence[str]) -> DueDraw | None:
    """The draw that follows a legal move, or with None the deal, and these first draws. `before` is not changed."""
    moment = before.copy()
    moment.start(move)
    for outcome in named:
        moment.draw_given(outcome if isinstance(outcome, Unseen) else read_outcome(moment.rules, outcome))
    if not moment.is_drawing:
        return None
    rules, state = moment.rules, moment.state
    pile, bag = rules.bag(state)
    outcomes, seats = tuple(dict.fromkeys(bag)), range(rules.seats)
    if UNKNOWN not in rules.readings(state):
        return DueDraw(pile, outcomes, tuple(seats), assumed=True)
    return DueDraw(pile, outcomes, tuple(seat for seat in seats if _is_shown(rules, state, outcomes, seat)))


def _is_shown(rules: RulesEngine[Any], state: State, outcomes: Sequence[str], seat: int) -> bool:
    """Whether the seat can tell one outcome from another, or the only one from an unknown one."""
    one, other = state.copy(), state.copy()
    rules.resolve(one, outcomes[0])
    rules.resolve(other, outcomes[-1] if len(outcomes) > 1 else UNKNOWN)
    return rules.view(one, seat) != rules.view(other, seat)


def possible_moves(cursor: Cursor) -> list[tuple[int, Move]]:
    """Each move with its seat: the legal ones, those that leave a part unknown, and those of other readings."""
    with cursor.match.lock:
        rules, node, states = cursor.rules, cursor.node, [cursor.now.state]
        last = node.outcomes[-1] if node.outcomes else None
        if isinstance(last, Unseen) and node.parent and not node.children:
            for reading in last.readings:
                with suppress(TableError):
                    moment = node.parent.moment()
                    if moment.play(node.move, (*node.outcomes[:-1], Unseen(reading))) == node.outcomes:
                        for naming in node.named:
                            moment.name(naming)
                        states.append(moment.state)
    seats: dict[Move, int] = {}
    for state in states:
        for move in (*rules.legal(state), *rules.unseen_moves(state)):
            seats.setdefault(move, state.actor)
    return [(seat, move) for move, seat in seats.items()]
