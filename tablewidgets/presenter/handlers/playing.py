"""The intents that play: moves and drafts, bots and seats."""

from collections.abc import Sequence

from ...bots import make_bot
from ...core.moves import Move
from ...core.tree import legal_move
from ...core.viewpoints import sees
from ...text.errors import TableError, quote, whole_number
from ...text.messages import Seat, msg
from .. import bot_turn, page
from ..controls import left_out
from ..drafts import Draft
from ..outcomes import refusal
from ..protocol.intents import MoveIntent, RunIntent, SeatIntent
from ..protocol.replies import Outcome
from ..state import TableState


def play(table: TableState, intent: MoveIntent) -> Outcome | None:
    return play_run(table, {"type": "run", "steps": [intent["move"]]})


def play_run(table: TableState, intent: RunIntent) -> Outcome | None:
    cursor, at = table.cursor, table.at
    if table.paused:
        raise TableError(msg("The table takes no move just now. Use the buttons above the board to go on."))
    if cursor.to_move is not None and not table.visibility.may_play(table.draft.state):
        # Whether the move is legal may be that seat's secret, so it is not looked at.
        why = page.why_waiting(cursor, table.visibility)
        text = msg("It is {who}’s decision. {why}", who=Seat(cursor.to_move), why=why)
        return refusal(text, cursor.rules.display.turn_rule)
    table.draft.extend(intent["steps"])
    if at == table.at:
        table.publish()
    return None


def unpick(table: TableState, intent: MoveIntent) -> None:
    _redraft(table, _own_draft(table).without(intent["move"]))


def repick(table: TableState, intent: MoveIntent) -> None:
    """Begin the run with another piece. If that one is refused, the first stays picked."""
    first, cursor = _own_draft(table).run[0], table.cursor
    before = cursor.line[cursor.run_start(cursor.ply)].moment()
    move = legal_move(before, intent["move"], cursor.match.names)
    if move.verb != first.verb:
        raise TableError(f"{quote(move)} cannot take the place of {quote(first)}.")
    _redraft(table, [move])


def cancel(table: TableState, _: object) -> None:
    _own_draft(table)
    _redraft(table, [])


def suggest(table: TableState, _: object) -> None:
    rules, draft = table.cursor.rules, _own_draft(table)
    seen = rules.view(draft.state, table.visibility.eyes)
    if steps := rules.display.prompt(seen, rules.legal(draft.state)).suggestion:
        _redraft(table, [draft.run[0], *steps])


def _own_draft(table: TableState) -> Draft:
    if not table.visibility.may_play(table.draft.state) or not table.draft.run:
        raise TableError(msg("Nothing is picked on this table."))
    return table.draft


def _redraft(table: TableState, steps: Sequence[Move]) -> None:
    if (start := table.cursor.run_start(table.cursor.ply)) != table.cursor.ply:
        if table.role != "owner":  # those steps are in the tree, so others in their place would be a variation
            raise left_out()
        table.cursor.goto(start)
    table.draft = Draft(table.cursor)
    table.draft.extend(steps)
    table.publish()


def let_bot_think(table: TableState, _: object) -> Outcome | None:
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


def release_bots(table: TableState, _: object) -> None:
    """Let bots play on from here, although it is the past."""
    with table.cursor.changing(stepped=False):
        pass


def change_seat(table: TableState, intent: SeatIntent) -> None:
    seat, level = whole_number(intent["seat"], "The seat", 0, table.cursor.rules.seats - 1), intent["bot"]
    if level is None:
        table.replaced_bots.take_over(seat)
        if not sees(table.visibility.viewpoint, seat):
            table.set_viewpoint(None)
    elif level == table.replaced_bots.levels()[seat]:
        table.replaced_bots.give_back(seat)
    else:
        table.cursor.set_player(seat, make_bot(level))
