"""What a score sheet changes in a table's view, and its list of entries."""

from collections.abc import Sequence

from ...core.chance import Moment
from ...core.cursor import Cursor
from ...core.following import due_draw
from ...core.transcript import Entry
from ...core.unknown import UNKNOWN
from ...core.viewpoints import Viewpoint
from ...drawing.text_board import headline
from ...text.errors import IllegalMove
from ...text.messages import Param, Seat, Text, msg, plural, sentence, series, spans
from ..drafts import Draft
from ..page import empty_prompt
from ..protocol.transcripts import EntryListing, ListedEntry, Pause, TranscriptView
from ..protocol.views import View
from . import keys
from .ahead import Decision
from .entries import Played, is_dealing, is_naming, played, transcript_of
from .sheet import Sheet
from .standing import Asked, Standing, unnamed


def with_sheet(view: View, sheet: Sheet, draft: Draft) -> View:
    cursor, entries = sheet.cursor, played(sheet.cursor)
    part: TranscriptView = {
        "deciders": [],
        "mine": 0 if cursor.to_move == sheet.transcript.me else None,
        "on_board": not cursor.is_over,
        "palette": None,
        "pause": None,
        "latest": [],
        "may_undo": bool(entries or sheet.transcript.waiting[0].draws),
        "away": sheet.away,
        "unnamed": False,
    }
    if sheet.away:
        if not view["moves"] and not cursor.is_over:
            guide = msg("This is an earlier moment. To correct the game, open its entries.")
            view["prompt"] = empty_prompt(headline(cursor), guide)
        return {**view, "transcript": part}
    now = sheet.standing()
    part["pause"], part["unnamed"] = _pause(cursor, now, len(entries)), bool(unnamed(cursor))
    part["latest"] = spans(_latest(cursor, now, entries, draft), cursor.match.names)
    if is_dealing(cursor):
        view["stage"], view["log"] = sentence(msg("The deal")), []
        view["board"] = _dealt_so_far(cursor, now.asked.entry.draws if now.asked else (), view["eyes"])
    if now.decisions:
        _offer_moves(view, part, sheet, draft)
    elif now.asked:
        due = now.asked.due
        part["palette"], part["on_board"] = keys.palette(cursor.rules.display, due.pile, due.outcomes, None), False
        view["prompt"] = empty_prompt(_question(cursor, now.asked), msg("Pick it, or type its first letters."))
        view["moves"], view["to_move"] = [], now.asked.entry.seat
    elif place := now.face_down:
        question = msg("{place}, {n} face down: what was shown?", place=place.label, n=place.size)
        part["palette"] = keys.palette(cursor.rules.display, place.place, place.could_be, None)
        view["prompt"] = empty_prompt(question, msg("Name them one by one, and the score is known."))
    return {**view, "transcript": part}


def _dealt_so_far(cursor: Cursor, draws: Sequence[str], eyes: Viewpoint) -> object:
    """The root has all of the deal, and where a piece cannot lie face down it has had to assume one."""
    rules, outcomes = cursor.rules, cursor.match.root.outcomes
    moment = Moment(rules, rules.start(), 0)
    moment.start(None)
    for outcome in outcomes[: len(draws)]:
        moment.draw(outcome)
    return rules.display.board(rules.view(moment.state, eyes))


def _offer_moves(view: View, part: TranscriptView, sheet: Sheet, draft: Draft) -> None:
    cursor, now, me = sheet.cursor, sheet.standing(), sheet.transcript.me
    rules, decisions, asked = cursor.rules, now.decisions, now.asked
    if draft.steps:
        moves = [*rules.legal(draft.state), *rules.unseen_moves(draft.state)]
        decisions, asked = [Decision(draft.state.actor, draft.moment, moves, ())], None
    part["deciders"], part["on_board"] = keys.deciders(cursor, decisions, drawing=asked is not None)
    part["mine"] = next((index for index, each in enumerate(decisions) if each.seat == me), None)
    if asked and len(part["deciders"]) == len(decisions):
        caption = msg("{entry}. {question}", entry=_told(cursor, asked.entry, ()), question=_question(cursor, asked))
        part["palette"] = keys.palette(rules.display, asked.due.pile, asked.due.outcomes, caption)
    keyed = (key["value"] for each in part["deciders"] for group in each["groups"] for key in group["keys"])
    leads = (move for each in decisions for move in each.moves if move in rules.display.transcribing.leads)
    view["moves"] = list(dict.fromkeys([*view["moves"], *keyed, *map(str, leads)]))
    view["prompt"]["buttons"] = []
    if (seat := decisions[0].seat) != me:
        question = msg("{who} is to {duty}.", who=Seat(seat), duty=rules.display.duty(rules.view(draft.state, me)))
        guide = msg("Enter what {who} did.", who=Seat(seat))
        if len(decisions) > 1:
            guide = msg("Enter the next thing that happened. Whoever did nothing before it has passed.")
        view["prompt"] = {**empty_prompt(question, guide), "rule": view["prompt"]["rule"]}


def _question(cursor: Cursor, asked: Asked) -> Text:
    display, due = cursor.rules.display, asked.due
    own = display.transcribing.question(due.pile, len(asked.entry.draws), private=len(due.seen_by) < cursor.rules.seats)
    return own or msg("{pile}: what came?", pile=display.pile_name(due.pile))


def _pause(cursor: Cursor, now: Standing, index: int) -> Pause | None:
    _, waiting, correcting = transcript_of(cursor)
    if not waiting or (correcting is None and not now.misfit and not now.decisions and not cursor.is_over):
        return None
    entry = waiting[0]
    drawn = len(now.asked.entry.draws) if now.asked and now.asked.begun else None
    shown = entry.draws[drawn : drawn + 1] if drawn is not None else [each for each in entry.draws if each != UNKNOWN]
    words = _told(cursor, entry, shown[:3])
    if now.misfit:
        why = now.misfit._refusal._text if isinstance(now.misfit, IllegalMove) else str(now.misfit)
        text = msg("This no longer fits: {entry}. {why}", entry=words, why=why)
    elif correcting in ("insert", None):
        text = msg("Enter what came before this: {entry}.", entry=words)
    else:
        text = msg("Enter what came in place of this: {entry}.", entry=words)
    if later := len(waiting) - 1:
        text = plural("{text} {n} later entry is kept.", "{text} {n} later entries are kept.", later, text=text)
    return {
        "text": spans(text, cursor.match.names),
        "misfit": now.misfit is not None,
        "entry": index,
        "changing": correcting not in ("insert", None),
        "removable": not is_dealing(cursor),
    }


def _latest(cursor: Cursor, now: Standing, entries: Sequence[Played], draft: Draft) -> Param:
    if draft.steps:
        return _told(cursor, Entry(draft.state.actor, tuple(draft.run)), ())
    if now.asked and now.asked.begun:
        entry = now.asked.entry
        return _told(cursor, entry, [each for each in entry.draws if each != UNKNOWN][-1:])
    last = entries[-1]
    return _told(cursor, last.entry, [last.entry.draws[index] for index in _seen(cursor, last)[-1:]])


def _told(cursor: Cursor, entry: Entry, draws: Sequence[str]) -> Param:
    words = _label(cursor, entry)
    if draws:
        words = msg("{move} · {drawn}", move=words, drawn=series(map(cursor.rules.display.outcome_name, draws)))
    return words if entry.seat is None else msg("{who}: {what}", who=Seat(entry.seat), what=words)


def _label(cursor: Cursor, entry: Entry) -> Param:
    rules = cursor.rules
    if entry.is_deal:
        return msg("The deal")
    if is_naming(entry):
        pieces = entry.steps[0].partition(": ")[2].split(", ")
        return msg("Shown: {pieces}", pieces=series(map(rules.display.outcome_name, pieces)))
    return rules.display.label([rules.moves.find_unseen(step) or rules.moves.read(step) for step in entry.steps])


def _seen(cursor: Cursor, each: Played) -> list[int]:
    """Which of its draws the sheet's seat could see."""
    node, draws, me = each.last, each.entry.draws, transcript_of(cursor).me
    if UNKNOWN not in draws:
        return list(range(len(draws)))
    before = node.parent.moment() if node.parent else Moment(cursor.rules, cursor.rules.start(), 0)

    def saw(index: int) -> bool:
        due = due_draw(before, node.move, node.outcomes[:index])
        return due is not None and me in due.seen_by

    return [index for index, draw in enumerate(draws) if draw != UNKNOWN or saw(index)]


def listing(cursor: Cursor) -> EntryListing:
    display, (me, waiting, _), entries = cursor.rules.display, transcript_of(cursor), played(cursor)

    def row(entry: Entry, shown: Sequence[int]) -> ListedEntry:
        return {
            "seat": entry.seat,
            "label": spans(_label(cursor, entry), cursor.match.names),
            "draws": [{"index": index, "label": spans(display.outcome_name(entry.draws[index]))} for index in shown],
        }

    rows, told = list[ListedEntry](), 0
    line = entries[-1].last.path() if entries else []
    for each in entries:
        rows.append(row(each.entry, _seen(cursor, each)))
        events = [event for node in line[told : each.first.ply] for event in node.events]
        if heading := next(filter(None, (display.heading(event.seen_from(me)) for event in reversed(events))), None):
            rows[-1]["heading"] = spans(heading)
        told = each.first.ply
    # Until an entry is played, nothing tells a draw that was missed from one that the seat could not see.
    rows += [row(entry, [index for index, draw in enumerate(entry.draws) if draw != UNKNOWN]) for entry in waiting]
    return {"entries": rows, "fitted": len(entries)}
