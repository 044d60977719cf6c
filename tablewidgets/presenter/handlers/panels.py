"""The intents of the tabs beside the mats: the move list, Inspect, hints and the review."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction

from ...analysis.knowing import knows_the_mover
from ...analysis.study import SECONDS, Study
from ...bots.pondering import Effort
from ...core import layout
from ...core.chance import write_position
from ...core.cursor import Cursor
from ...core.display import Display
from ...core.tree import Node
from ...core.unknown import as_played
from ...core.viewpoints import ALL, sees
from ...formats.records.writing import write_record
from ...text.errors import TableError, quote, whole_number
from ...text.messages import Seat, Text, msg, sentence, spans
from .. import pasting
from ..controls import confirm, left_out, noting, refusal
from ..move_list import MoveList, saw_all
from ..protocol import intents as sent
from ..protocol.panels import Chance, Inspection, LegalMove, MemoryRow, PileOdds, SeenDraw
from ..protocol.replies import Outcome, TextFile
from ..reviewing import Reviewing
from ..state import TableState
from ..visibility import people

# The move list


def list_moves(table: TableState, _: object) -> Outcome:
    eyes, reviewing = table.visibility.eyes, table.panels.reviewing
    moves = MoveList(table.cursor, eyes, reviewing.costs(eyes) if reviewing else None)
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
    parts: dict[str, Callable[[TableState], Inspection]]
    parts = {"legal": _legal, "odds": _odds, "draws": _draws, "memory": _memory}
    return {"data": parts[intent["part"]](table)}


def _legal(table: TableState) -> list[LegalMove] | None:
    rules, state = table.cursor.rules, table.draft.state
    if state.actor >= 0 and not sees(table.visibility.eyes, state.actor) and rules.needs_secrets(state):
        return None
    return [{"move": str(move), "label": spans(rules.display.label([move]))} for move in rules.legal(state)]


def _odds(table: TableState) -> list[PileOdds]:
    odds = table.cursor.odds(table.visibility.eyes)
    return [_pile_odds(table.cursor.rules.display, pile, chances) for pile, chances in odds.items()]


def _draws(table: TableState) -> list[SeenDraw]:
    """Those of the latest move, and what the viewpoint may swap each for."""
    node, rules, eyes = table.cursor.node, table.cursor.rules, table.visibility.eyes
    if node.parent is None or node.move is None or not node.outcomes:
        return []
    state, seen, draws = node.parent.moment().state, saw_all(node, eyes), list[SeenDraw]()
    rules.apply(state, node.move)
    for outcome in node.outcomes:
        pile, bag = rules.bag(state)
        odds = rules.odds(state, eyes).get(pile)
        # All that could have come may be a secret: what the pile lacked, a rival holds.
        known = not table.cursor.now.is_guessed(pile) and (
            eyes == ALL or (seen and odds is not None and not odds.elsewhere)
        )
        chances = {each: Fraction(n, len(bag)) for each, n in Counter(sorted(bag)).items()} if known else {}
        label = spans(rules.display.outcome_name(outcome)) if seen else None
        draws.append({**_pile_odds(rules.display, pile, chances), "outcome": outcome if seen else None, "label": label})
        rules.resolve(state, as_played(outcome))
    return draws


def _pile_odds(display: Display, pile: str, chances: Mapping[str, Fraction]) -> PileOdds:
    rows: list[Chance] = [
        {"outcome": outcome, "label": spans(display.outcome_name(outcome)), "odds": chance.as_integer_ratio()}
        for outcome, chance in chances.items()
    ]
    return {"pile": sentence(display.pile_name(pile)), "chances": rows}


def _memory(table: TableState) -> list[MemoryRow]:
    """Most cards come to a hand in sight of all, so a list of them would show a person's hand. Its items are None."""
    rules, eyes = table.cursor.rules, table.visibility.eyes
    hidden = [Seat(seat) for seat in people(table.cursor) if not sees(eyes, seat)] if table.visibility.guarded else []
    rows: list[MemoryRow] = []
    for row in rules.display.remembered(rules.view(table.draft.state, eyes)):
        items = [spans(item) for item in row.items if not isinstance(item, layout.Counter | layout.Pile | layout.Piece)]
        named = row.label.params.values() if isinstance(row.label, Text) else ()
        rows.append({"label": spans(row.label), "items": None if any(each in hidden for each in named) else items})
    return rows


def redraw(table: TableState, intent: sent.RedrawIntent) -> None:
    draws, index, outcome = _draws(table), intent["index"], intent["outcome"]
    if not 0 <= index < len(draws) or all(each["outcome"] != outcome for each in draws[index]["chances"]):
        raise TableError(f"{quote(outcome)} is not among the outcomes that this table offers here.")
    table.cursor.redraw([*table.cursor.node.outcomes[:index], outcome])


def export(table: TableState, intent: sent.ExportIntent) -> Outcome:
    if table.visibility.hides_a_hand:
        confirm(intent, msg("This text tells of every hand."), msg("Go on"))
    return {"data": _text_file(intent["what"], table.cursor)}


def download(table: TableState, _: object) -> Outcome:
    """An exported file holds the whole game anyway, whatever the table's controls."""
    if not table.in_a_file:
        raise left_out()
    return {"data": _text_file("record", table.cursor)}


def _text_file(what: str, cursor: Cursor) -> TextFile:
    """The record, the position or a cell. Secrets and all, so only for a click that asks for just this."""
    if what == "position":
        position = json.dumps(write_position(cursor.now, cursor.match.names), ensure_ascii=False)
        return {"name": f"{cursor.rules.id}-position.json", "text": position}
    if what == "cell":
        return {"name": f"{cursor.rules.id}.py", "text": _as_cell(cursor)}
    return {"name": f"{cursor.rules.id}.tw", "text": write_record(cursor)}


def _as_cell(cursor: Cursor) -> str:
    """The record stays readable, and no name or comment in it can end the string."""
    record = write_record(cursor).replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
    return f'import tablewidgets as tw\n\ngame = tw.loads("""\\\n{record}""")\ntw.play(game)\n'


def open_text(table: TableState, intent: sent.OpenIntent) -> Outcome:
    cursor, notes = pasting.open_text(intent["text"], table.cursor)
    table.set_game(cursor)
    return noting(notes)


# Hints and the review


def analyse(table: TableState, _: object) -> Outcome:
    cursor, hints = table.cursor, table.panels.hints
    if why := _without_hints(table):
        return {"data": {**hints.watch(cursor, table.visibility.eyes), "why": spans(why)}}
    return {"data": hints.sharpen(cursor, table.draft)}


def weigh(table: TableState, intent: sent.RunIntent) -> Outcome:
    if why := _without_hints(table):
        return refusal(why)
    table.panels.hints.weigh(table.cursor, table.draft, intent["steps"])
    return {}


def step_line(table: TableState, intent: sent.LineIntent) -> Outcome:
    if why := _without_hints(table):
        return refusal(why)
    line = table.panels.hints.continuation(table.cursor, table.draft, intent["steps"], afresh=intent["afresh"])
    return {"data": line.scene(intent["step"])}


def _without_hints(table: TableState) -> Text | None:
    """Why there are none, if so."""
    if (seat := table.cursor.to_move) is None:
        return msg("The game is over.")
    if not sees(table.visibility.eyes, seat):
        return msg("The best move depends on {who}’s cards, which this table does not show.", who=Seat(seat))
    if not knows_the_mover(table.cursor.rules, table.cursor.now.state, table.visibility.eyes):
        return msg("The best move depends on {who}’s cards, which nobody has named.", who=Seat(seat))
    return None


def begin_review(table: TableState, _: object) -> None:
    if table.panels.study_in_view is None:
        table.panels.begin_review(Study(table.cursor, table.panels.store, Effort(SECONDS), 0, table.cores))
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
