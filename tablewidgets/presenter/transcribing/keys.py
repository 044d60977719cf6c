"""A sheet's keys: one for each move that may be entered next, and a palette of what may have been drawn."""

from collections.abc import Sequence
from typing import Final

from ...core.cursor import Cursor
from ...core.display import Button, Display
from ...core.moves import Move
from ...core.unknown import UNKNOWN
from ...text.messages import Param, Text, sentence, spans
from ...text.schema import Span
from ...text.spelling import fold
from ..protocol.transcripts import Decider, Key, KeyGroup, Palette
from .ahead import Decision
from .entries import transcript_of

_MOST_KEYS: Final = 22
"""Beyond so many in all, a later decision has one key, which goes on to it."""
_MOST_LATER: Final = 4
_MOST_BESIDE_THE_BOARD: Final = 2


def deciders(cursor: Cursor, decisions: Sequence[Decision], *, drawing: bool) -> tuple[list[Decider], bool]:
    """And whether the first has moves that only the board offers. With `drawing`, a palette ends the last one."""
    display, me = cursor.rules.display, transcript_of(cursor).me
    how, found, count, on_board = display.transcribing, list[Decider](), 0, False
    for index, decision in enumerate(decisions):
        if index > (_MOST_BESIDE_THE_BOARD if on_board else _MOST_LATER):
            break
        # The palette, or a later key, says these. The first decision keeps its pass, and one's own move its key.
        unsaid = [*how.leads] if drawing and (index or decision.seat != me) else []
        unsaid += [how.passing] if index and (drawing or index + 1 < len(decisions)) else []
        groups, lacking = _groups(cursor, decision, [move for move in decision.moves if move not in unsaid])
        size = sum(len(group["keys"]) for group in groups)
        on_board = on_board if index else lacking
        if index and (lacking or count + size > _MOST_KEYS or (on_board and size > 1)):
            duty = display.duty(cursor.rules.view(decision.moment.state, me))
            found.append({"seat": decision.seat, "groups": [], "duty": spans(duty, cursor.match.names)})
        else:
            found.append({"seat": decision.seat, "groups": groups})
            count += size
    return found, on_board


def _groups(cursor: Cursor, decision: Decision, moves: Sequence[Move]) -> tuple[list[KeyGroup], bool]:
    """And whether any move was left without a key."""
    rules, state = cursor.rules, decision.moment.state
    display, how = rules.display, rules.display.transcribing
    offered = display.prompt(rules.view(state, transcript_of(cursor).me), rules.legal(state)).buttons
    buttons = {button.move: button for button in offered}
    bare: list[Key] = []
    by_verb: dict[str, list[Key]] = {}
    lacking = False
    for move in moves:
        if button := buttons.get(move):
            headed = button.icons and move.verb in how.headings
            (by_verb.setdefault(move.verb, []) if headed else bare).append(_button_key(button))
        elif move.verb in how.headings and move.args:
            piece = None if UNKNOWN in move.args else how.piece(move)
            key = _key(move, piece or display.outcome_name(move.args[0]), display.label([move]))
            by_verb.setdefault(move.verb, []).append(key)
        elif not move.args or UNKNOWN in move.args or move not in rules.legal(state):
            bare.append(_key(move, display.label([move])))
        else:
            lacking = True
    if rules.needs_secrets(state):  # a hand has no order that the real table shows
        for keys in by_verb.values():
            keys.sort(key=lambda key: fold(sentence(display.outcome_name(key["value"].split(" ", 1)[1]))))
    groups: list[KeyGroup] = [{"heading": spans(how.headings[verb]), "keys": keys} for verb, keys in by_verb.items()]
    return [{"heading": [], "keys": bare}, *groups] if bare else groups, lacking


def _button_key(button: Button) -> Key:
    if not button.icons:
        return _key(button.move, button.label)
    icons: list[Span] = [{"text": "", "icon": icon} for icon in button.icons]
    return {"value": str(button.move), "label": icons, "name": spans(button.label)}


def _key(value: str, label: Param, name: Param | None = None) -> Key:
    key: Key = {"value": str(value), "label": spans(label)}
    return key if name is None else {**key, "name": spans(name)}


def palette(display: Display, pile: str, outcomes: Sequence[str], caption: Text | None) -> Palette:
    how, said = display.transcribing, spans(caption) if caption else []

    def key(outcome: str) -> Key:
        brief, name = how.brief(outcome), display.outcome_name(outcome)
        made = _key(outcome, name) if brief is None else _key(outcome, brief, name)
        return made if outcome in outcomes else {**made, "spent": True}

    if rows := how.grid(pile):
        keys = [key(each) if each else None for row in rows for each in row]
        return {"caption": said, "keys": keys, "columns": len(rows[0])}
    ordered = sorted(outcomes, key=lambda each: fold(sentence(display.outcome_name(each))))
    return {"caption": said, "keys": [key(each) for each in ordered], "columns": 0}
