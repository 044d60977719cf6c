"""What may be entered next: the decision that is due, those that follow if it is passed, and their draw."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple, TypeAlias

from ...core.chance import Moment
from ...core.cursor import Cursor
from ...core.following import DueDraw, due_draw
from ...core.moves import Move
from ...core.transcript import Entry
from ...core.unknown import UNKNOWN
from .entries import transcript_of

Ask: TypeAlias = Callable[[Sequence[str]], DueDraw | None]
"""The draw that is due after these."""

_MOST_PASSES: Final = 40


class Decision(NamedTuple):
    seat: int
    moment: Moment
    moves: list[Move]
    passes: tuple[Entry, ...]
    """Those that lead to it."""


class Ahead(NamedTuple):
    decisions: list[Decision]
    drawing: tuple[Entry, DueDraw] | None
    """The last decision's move that goes without saying once its draw is named, and that draw."""


def up_to_a_question(ask: Ask, draws: Sequence[str], me: int) -> tuple[tuple[str, ...], DueDraw | None]:
    """These draws and those after them that need not be asked, and then the one that must be."""
    draws = tuple(draws)
    while due := ask(draws):
        # After a draw that was only assumed, the one piece that is left is no surer.
        if me in due.seen_by and (len(due.outcomes) > 1 or (due.assumed and UNKNOWN in draws)):
            break
        draws += (due.outcomes[0] if me in due.seen_by else UNKNOWN,)
    return draws, due


def look_ahead(cursor: Cursor) -> Ahead:
    rules, me, moment = cursor.rules, transcript_of(cursor).me, cursor.now
    how, decisions, passes = rules.display.transcribing, list[Decision](), tuple[Entry, ...]()
    while (seat := moment.state.actor) >= 0 and len(passes) < _MOST_PASSES:
        moves = [*rules.legal(moment.state), *rules.unseen_moves(moment.state)]
        decisions.append(Decision(seat, moment, moves, passes))
        may_pass = (seat != me or how.implies_own_passes) and not rules.mid_run(moment.state)
        move = next((each for each in moves if each in how.leads or (may_pass and each == how.passing)), None)
        if move is None:
            break
        draws, due = up_to_a_question(partial(due_draw, moment, move), (), me)
        if due or move != how.passing:
            return Ahead(decisions, (Entry(seat, (str(move),), draws), due) if due else None)
        moment, passes = moment.copy(), (*passes, Entry(seat, (str(move),), draws))
        moment.play(move, draws)
    return Ahead(decisions, None)
