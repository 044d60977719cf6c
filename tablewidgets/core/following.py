"""Following a game that is played elsewhere: what may be entered next, and a list of entries played out."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ..text.errors import TableError
from .chance import Moment
from .cursor import Cursor
from .fitting import Fitter
from .lines import Step, line_of, read_outcome, read_outcomes
from .match import Match
from .moves import Move
from .players import Player
from .rules import RulesEngine, State
from .unknown import UNKNOWN, Unseen

__all__ = ["DueDraw", "Replayed", "deal_draw", "due_draw", "line_of", "next_draw", "possible_moves", "replay"]


class DueDraw(NamedTuple):
    pile: str
    outcomes: tuple[str, ...]
    """Each different thing that it can be, given what is known."""
    seen_by: tuple[int, ...]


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
        return DueDraw(pile, outcomes, tuple(seats))
    return DueDraw(pile, outcomes, tuple(seat for seat in seats if _is_shown(rules, state, outcomes, seat)))


def _is_shown(rules: RulesEngine[Any], state: State, outcomes: Sequence[str], seat: int) -> bool:
    """Whether the seat can tell a named draw from one that stays unknown."""
    named, unknown = state.copy(), state.copy()
    rules.resolve(named, outcomes[0])
    rules.resolve(unknown, UNKNOWN)
    other = state.copy()
    rules.resolve(other, outcomes[-1])
    return rules.view(named, seat) != rules.view(other if len(outcomes) > 1 else unknown, seat)


def deal_draw(rules: RulesEngine[Any], named: Sequence[str]) -> DueDraw | None:
    start = Moment(rules, rules.start(), 0)
    root, _ = Fitter([]).deal(start.copy(), [read_outcome(rules, each) for each in named])
    return due_draw(start, None, root.outcomes[: len(named)])


def next_draw(cursor: Cursor, move: str, named: Sequence[str]) -> DueDraw | None:
    """The same for a move at the cursor. It raises a TableError if they do not fit."""
    step, fitter = Step(move, tuple(read_outcome(cursor.rules, each) for each in named)), Fitter(cursor.match.names)
    with cursor.match.lock, fitter.undoing(always=True):
        node, _ = fitter.play(cursor.node, cursor.now.copy(), step)
        return due_draw(cursor.node.moment(), node.move, node.outcomes[: len(named)])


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


class Replayed(NamedTuple):
    cursor: Cursor
    fitted: int
    """How many of the entries were played."""
    error: TableError | None
    """Why the next one does not fit."""
    plies: list[int]
    """The ply after each entry that was played."""


def replay(rules: RulesEngine[Any], players: Sequence[Player], entries: Sequence[str], seed: int = 0) -> Replayed:
    """Play a record's lines up to the first that does not fit. If that is the deal, the seed deals."""
    dealt = int(bool(entries) and entries[0].lstrip().startswith("->"))
    try:
        outcomes = read_outcomes(rules, entries[0].lstrip()[2:]) if dealt else ()
        root, _ = Fitter([player.name for player in players]).deal(Moment(rules, rules.start(), seed), outcomes)
    except TableError as error:
        return Replayed(Cursor.deal(rules, seed, players), 0, error, [])
    cursor, plies = Cursor(Match(root, players)), [0] * dealt
    for entry in entries[dealt:]:
        try:
            cursor.play(entry)
        except TableError as error:
            return Replayed(cursor, len(plies), error, plies)
        plies.append(cursor.ply)
    return Replayed(cursor, len(plies), None, plies)
