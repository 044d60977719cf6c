"""The intents of a score sheet: starting one, entering what happened, correcting it and undoing."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from ...core.chance import read_seed
from ...core.lines import Step, read_line
from ...core.moves import Move
from ...core.players import seat_players
from ...core.transcript import Correction, Entry
from ...core.tree import legal_move
from ...text.errors import TableError, quote, whole_number
from ...text.messages import msg, plural
from ...text.spelling import LONGEST_TYPED, fold, plain
from ..controls import confirm
from ..drafts import Draft
from ..protocol import intents as sent
from ..protocol.replies import Outcome
from ..state import TableState
from ..transcribing import page
from ..transcribing.ahead import Decision
from ..transcribing.entries import main_line
from ..transcribing.sheet import Sheet, begin
from ..transcribing.typed import read_drawn

_MOST_PARTS: Final = 60


def new_sheet(table: TableState, intent: sent.NewSheetIntent) -> None:
    rules = table.cursor.rules.game_type.rules(len(intent["names"]), intent["options"])
    players = seat_players([name.strip() or None for name in intent["names"]])
    table.set_game(begin(rules, read_seed(None), players, whole_number(intent["me"], "me", 0, rules.seats - 1)))


def _sheet(table: TableState) -> Sheet:
    if table.sheet is None or table.editor:
        raise TableError("This table is no score sheet.")
    return table.sheet


def _at_the_end(table: TableState) -> Sheet:
    if (sheet := _sheet(table)).away:
        raise TableError(msg("This is an earlier moment. To correct the game, open its entries."))
    return sheet


@contextmanager
def _changing(table: TableState, sheet: Sheet) -> Iterator[None]:
    """All of it is entered, or none."""
    picked = table.draft.steps
    try:
        with sheet.change(picked):
            yield
    except TableError:
        if table.draft.steps != picked:
            _pick(table, picked)
        raise


def _pick(table: TableState, steps: Sequence[Move]) -> None:
    table.draft = Draft(table.cursor)
    table.draft.extend(steps)
    table.publish()


# Entering


def enter_run(table: TableState, steps: Sequence[str]) -> None:
    """From the board or a hint. It is the move of the first seat that could make it."""
    with _changing(table, _at_the_end(table)):
        for step in steps:
            _enter(table, Step(step))


def enter_move(table: TableState, intent: sent.MoveEntry) -> None:
    sheet = _at_the_end(table)
    with _changing(table, sheet):
        _enter(table, Step(intent["move"]), [] if table.draft.steps else [_decision(sheet, intent["decider"])])


def _enter(table: TableState, step: Step, among: Sequence[Decision] = ()) -> None:
    sheet, rules, draft = _sheet(table), table.cursor.rules, table.draft
    decisions = among or sheet.standing().decisions
    if draft.steps:
        moves = rules.legal(draft.state)
        decisions = [Decision(draft.state.actor, draft.moment, moves, ())]
    elif not decisions:
        raise TableError(msg("The game is over.") if table.cursor.is_over else msg("First say what was drawn."))
    move = rules.moves.find_unseen(step.move) or rules.moves.read(step.move, decisions[0].moves)
    alike = [each for each in decisions if any(other.verb == move.verb for other in each.moves)]
    decision = next((each for each in alike if move in each.moves), (alike or decisions)[0])
    state, entry = decision.moment.state, Entry(decision.seat, (*map(str, draft.steps), str(move)), step.outcomes)
    if move not in (*rules.legal(state), *rules.unseen_moves(state)):
        if not table.cursor.match.unseen:
            legal_move(decision.moment, move, table.cursor.match.names, unseen=True)
        sheet.enter(entry)  # it may fit if a draw that was missed was another than was assumed
    elif _goes_on(decision, move):
        sheet.skip(decision.passes)
        table.draft.extend([move])
        table.publish()
    else:
        sheet.enter(entry, decision.passes)


def drop_run(table: TableState) -> None:
    """Take out the steps of an unfinished run that are in the line already."""
    with _changing(table, sheet := _sheet(table)):
        sheet.remove(len(sheet.entries()) - len(sheet.transcript.waiting) - 1)


def _goes_on(decision: Decision, move: Move) -> bool:
    moment = decision.moment.copy()
    moment.start(move)
    return not moment.is_drawing and moment.rules.mid_run(moment.state)


def _decision(sheet: Sheet, number: int) -> Decision:
    if not 0 <= number < len(decisions := sheet.standing().decisions):
        raise TableError(f"There is no decision {quote(number)} to enter here.")
    return decisions[number]


def skip(table: TableState, intent: sent.SkipEntry) -> None:
    sheet = _at_the_end(table)
    with _changing(table, sheet):
        sheet.skip(_decision(sheet, intent["decider"]).passes)


def draw(table: TableState, intent: sent.TextEntry) -> None:
    with _changing(table, _at_the_end(table)):
        _draw(table, intent["text"])


def _draw(table: TableState, given: str) -> None:
    sheet, at = _sheet(table), table.at
    now = sheet.standing()
    if table.draft.steps or not (now.asked or now.face_down):
        raise TableError(msg("Nothing is drawn just now."))
    possible = now.asked.due.outcomes if now.asked else now.face_down.could_be if now.face_down else ()
    sheet.draw(read_drawn(table.cursor.rules, given, possible))
    if at == table.at:
        table.start_afresh()


def enter_typed(table: TableState, intent: sent.TextEntry) -> None:
    """Draws, or a record's line. A player's name and a colon may come before a move."""
    sheet, rules, text = _at_the_end(table), table.cursor.rules, intent["text"]
    parts = [part.strip() for part in re.split("[,;]", plain(text[:LONGEST_TYPED]).strip().removeprefix("->"))]
    if len(text) > LONGEST_TYPED or len(parts) > _MOST_PARTS:
        raise TableError(msg("That is too much to enter at once. A whole record opens in the Inspect tab."))
    now, verbs = sheet.standing(), {move.verb for move in rules.moves}
    is_line = ":" in text or "->" in parts[0] or not verbs.isdisjoint(fold(parts[0]).split()[:2])
    with _changing(table, sheet):
        if (now.asked or now.face_down) and (not is_line or rules.outcomes.find(parts[0])):
            for part in filter(None, parts):
                _draw(table, part)
        else:
            _enter_line(table, text.strip())


def _enter_line(table: TableState, text: str) -> None:
    sheet, names = _sheet(table), [fold(name) for name in table.cursor.match.names]
    name, colon, rest = text.rpartition(":")
    among: list[Decision] = []
    if colon and fold(name) in names:
        text, among = rest, [each for each in sheet.standing().decisions if names[each.seat] == fold(name)]
        if not among:
            raise TableError(msg("{name} has no decision to make just now.", name=quote(name.strip())))
    for step in read_line(table.cursor.rules, text.replace(";", ",")):
        if isinstance(step, Step):
            _enter(table, step, among)
        else:
            sheet.enter(Entry(None, (str(step),)))
        among = []


def ask_again(table: TableState, _: object) -> None:
    _sheet(table).passed_over.clear()
    table.start_afresh()


def go_to_the_latest(table: TableState, _: object) -> None:
    table.cursor.visit(main_line(_sheet(table).cursor.match.root)[-1])


# Correcting


def list_entries(table: TableState, _: object) -> Outcome:
    return {"data": page.listing(_sheet(table).cursor)}


def correct(table: TableState, intent: sent.CorrectEntry) -> None:
    sheet = _sheet(table)
    entries = sheet.entries()
    entry = entries[index := whole_number(intent["entry"], "The entry", 0, len(entries) - 1)]
    how: Correction = "insert" if intent["do"] == "insert" else "change"
    if entry.is_deal and not index and intent["do"] != "change":
        raise TableError(msg("A game begins with its deal. Change its cards one by one."))
    if intent["do"] == "change" and ("draw" in intent or (entry.is_deal and not index)):
        how = whole_number(intent.get("draw", 0), "The draw", 0, max(len(entry.draws) - 1, 0))
    with _changing(table, sheet):
        sheet.remove(index) if intent["do"] == "remove" else sheet.correct(index, how)


def resume(table: TableState, _: object) -> None:
    if (sheet := _sheet(table)).transcript.correcting is not None:
        _pick(table, sheet.undo())
    else:
        with _changing(table, sheet):
            sheet.resume()


def drop_waiting(table: TableState, intent: sent.BareEntry) -> None:
    sheet = _sheet(table)
    count = len(sheet.transcript.waiting)
    confirm(intent, plural("Drop the {n} entry that waits?", "Drop the {n} entries that wait?", count), msg("Go on"))
    with _changing(table, sheet):
        sheet.drop_waiting()


def undo(table: TableState, _: object) -> None:
    """A step that was picked comes off first."""
    if (sheet := _sheet(table)).away:
        go_to_the_latest(table, None)
    else:
        _pick(table, table.draft.steps[:-1] if table.draft.steps else sheet.undo())
