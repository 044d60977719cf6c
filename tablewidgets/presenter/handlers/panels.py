"""The intents of the tabs beside the mats: the move list, Inspect, hints and the review."""

from ...analysis.chances import win_chances
from ...analysis.study import SECONDS, Study
from ...bots.pondering import Effort
from ...core.tree import Node
from ...core.viewpoints import sees
from ...text.errors import TableError, quote, whole_number
from ...text.messages import Seat, msg, spans
from .. import inspection, pasting
from ..advice import Reviewing
from ..controls import left_out
from ..move_list import MoveList
from ..outcomes import confirm, noting
from ..protocol import intents as sent
from ..protocol.replies import Outcome
from ..state import TableState

# The move list


def list_moves(table: TableState, _: object) -> Outcome:
    moves = MoveList(table.cursor, table.visibility.eyes)
    table.panels.listed |= moves.nodes
    return {"data": moves.listing}


def visit(table: TableState, intent: sent.KeyIntent) -> None:
    table.cursor.visit(_present(table, table.panels.listed.get(intent["key"])))


def promote(table: TableState, _: object) -> None:
    table.cursor.promote()


def delete(table: TableState, _: object) -> None:
    table.cursor.delete()


def comment(table: TableState, intent: sent.CommentIntent) -> None:
    """On the move where the writing began, wherever the game has gone since."""
    table.cursor.comment(intent["text"], _present(table, table.panels.listed.get(intent["key"])))


def _present(table: TableState, node: Node | None) -> Node:
    if node is None or not table.cursor.match.holds(node):
        raise TableError(msg("That move is no longer in the game."))
    return node


# Inspect


def inspect(table: TableState, intent: sent.InspectIntent) -> Outcome:
    return {"data": inspection.PARTS[intent["part"]](table.cursor, table.draft.state, table.visibility)}


def redraw(table: TableState, intent: sent.RedrawIntent) -> None:
    draws = list(inspection.draws(table.cursor, table.visibility.eyes))
    index, outcome = intent["index"], intent["outcome"]
    if not 0 <= index < len(draws) or outcome not in draws[index].chances:
        raise TableError(f"{quote(outcome)} is not among the outcomes that this table offers here.")
    table.cursor.redraw([*table.cursor.node.outcomes[:index], outcome])


def export(table: TableState, intent: sent.ExportIntent) -> Outcome:
    if table.visibility.hides_a_hand:
        confirm(intent, msg("This text tells of every hand."), msg("Go on"))
    return {"data": inspection.export(intent["what"], table.cursor)}


def download(table: TableState, _: object) -> Outcome:
    """An exported file holds the whole game anyway, whatever the table's controls."""
    if not table.in_a_file:
        raise left_out()
    return {"data": inspection.export("record", table.cursor)}


def open_text(table: TableState, intent: sent.OpenIntent) -> Outcome:
    cursor, notes = pasting.open_text(intent["text"], table.cursor)
    table.set_game(cursor)
    return noting(notes)


# Hints and the review


def analyse(table: TableState, _: object) -> Outcome:
    cursor, eyes = table.cursor, table.visibility.eyes
    if cursor.to_move is not None and sees(eyes, cursor.to_move):
        return {"data": table.panels.hints.sharpen(cursor, table.draft)}
    why = msg("The game is over.")
    if cursor.to_move is not None:
        why = msg("The best move depends on {who}’s cards, which this table does not show.", who=Seat(cursor.to_move))
    chances = win_chances(cursor.rules, cursor.now.state, eyes, 0)
    return {"data": {"rows": [], "why": spans(why), "chances": [round(chance, 5) for chance in chances]}}


def begin_review(table: TableState, _: object) -> None:
    if table.panels.study_in_view is None:
        table.panels.begin_review(Study(table.cursor, Effort(SECONDS), 0))
        table.publish()


def review(table: TableState, _: object) -> Outcome:
    return {"data": _begun(table).carry_on(table.cursor, table.visibility.eyes)}


def go_to_point(table: TableState, intent: sent.PointIntent) -> None:
    stops = _begun(table).stops
    point = whole_number(intent["point"], "The point of the graph", 0, len(stops) - 1)
    table.cursor.visit(_present(table, stops[point]))


def try_again(table: TableState, intent: sent.PointIntent) -> None:
    go_to_point(table, intent)
    table.visibility.lent = True
    table.publish()


def _begun(table: TableState) -> Reviewing:
    if table.panels.reviewing is None:
        raise TableError("No review has been started on this table.")
    return table.panels.reviewing
