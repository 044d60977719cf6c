"""The intents that play: moves and drafts, bots and seats."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..bots import make_bot
from ..core.moves import Move
from ..core.tree import legal_move
from ..core.viewpoints import sees
from ..text.errors import TableError, quote, whole_number
from ..text.messages import Seat, msg
from . import bot_turn, page
from .drafts import Draft
from .intents import Handler, Intent, Reply, refusal

if TYPE_CHECKING:
    from .presenter import Presenter


def _play(table: Presenter, intent: Intent) -> Reply | None:
    return _play_steps(table, [intent.field("move", str)])


def _play_run(table: Presenter, intent: Intent) -> Reply | None:
    return _play_steps(table, intent.field("steps", list))


def _play_steps(table: Presenter, steps: Sequence[object]) -> Reply | None:
    cursor, at = table.cursor, table._at
    if table.paused:
        raise TableError(msg("The table takes no move just now. Use the buttons above the board to go on."))
    if cursor.to_move is not None and not table.visibility.may_play(table.draft.state):
        # Whether the move is legal may be that seat's secret, so it is not looked at.
        text = msg(
            "It is {who}’s decision. {why}", who=Seat(cursor.to_move), why=page.why_waiting(cursor, table.visibility)
        )
        return refusal(text, cursor.rules.display.turn_rule)
    table.draft.extend(steps)
    if at == table._at:
        table.publish()
    return None


def _unpick(table: Presenter, intent: Intent) -> None:
    _redraft(table, _own_draft(table).without(intent.field("move", str)))


def _repick(table: Presenter, intent: Intent) -> None:
    """Begin the run with another piece. If that one is refused, the first stays picked."""
    first, cursor = _own_draft(table).run[0], table.cursor
    before = cursor.line[cursor.run_start(cursor.ply)].moment()
    move = legal_move(before, intent.field("move", str), table.cursor.match.names)
    if move.verb != first.verb:
        raise TableError(f"{quote(move)} cannot take the place of {quote(first)}.")
    _redraft(table, [move])


def _cancel(table: Presenter, intent: Intent) -> None:
    _own_draft(table)
    _redraft(table, [])


def _suggest(table: Presenter, intent: Intent) -> None:
    rules, draft = table.cursor.rules, _own_draft(table)
    if steps := rules.display.prompt(
        rules.view(draft.state, table.visibility.eyes), rules.legal(draft.state)
    ).suggestion:
        _redraft(table, [draft.run[0], *steps])


def _own_draft(table: Presenter) -> Draft:
    if not table.visibility.may_play(table.draft.state) or not table.draft.run:
        raise TableError(msg("Nothing is picked on this table."))
    return table.draft


def _redraft(table: Presenter, steps: Sequence[Move]) -> None:
    if (start := table.cursor.run_start(table.cursor.ply)) != table.cursor.ply:
        table.cursor.goto(start)
    table.draft = Draft(table.cursor)
    table.draft.extend(steps)
    table.publish()


def _bot(table: Presenter, intent: Intent) -> Reply | None:
    """Let the bot think for a slice. When it has a whole run, that is played as one change."""
    if not bot_turn.bot_is_due(table.cursor):
        return None
    thought, table.thought = table.thought or bot_turn.whole_run(table.cursor, table.visibility.eyes), None
    try:
        next(thought)
    except StopIteration as done:
        table.cursor.play(*done.value)
        return None
    table.thought = thought
    return {"thinking": True}


def _release(table: Presenter, intent: Intent) -> None:
    """Let bots play on from here, although it is the past."""
    with table.cursor.changing(stepped=False):
        pass


def _seat(table: Presenter, intent: Intent) -> None:
    seat, level = whole_number(intent.raw("seat"), "The seat", 0, table.cursor.rules.seats - 1), intent.raw("bot")
    if level is None:
        table.replaced_bots.take_over(seat)
        if not sees(table.visibility.viewpoint, seat):
            table.set_viewpoint(None)
    elif level == table.replaced_bots.levels()[seat]:
        table.replaced_bots.give_back(seat)
    else:
        table.cursor.set_player(seat, make_bot(level))


TIMELY: dict[str, Handler] = {
    "play": _play,
    "run": _play_run,
    "unpick": _unpick,
    "repick": _repick,
    "cancel": _cancel,
    "suggest": _suggest,
    "bot": _bot,
    "release": _release,
}
ANY_TIME: dict[str, Handler] = {"seat": _seat}
