"""A first look through a record's moves, which refuses what is too large or wrongly laid out.

In a replay the first would be slow to show, and the second would look like a wrong move.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ...core.marking import MOST_MARKS
from ...core.match import MOST_MOVES
from ...text.errors import quote
from ...text.messages import msg
from ...text.spelling import plain
from .syntax import DEEPEST, SIGNATURE_AS_TYPED, RecordLine, count_notes, on_line

_SEVERAL_THINGS = r"^\(|\)$|\s(?:[#{]|\d{1,9}\.)"


class Outline(NamedTuple):
    deal: RecordLine | None
    """The draws of the set-up."""
    forks: set[int]
    """The numbers of the lines whose moves have variations."""


def read_outline(lines: Iterable[tuple[int, str]]) -> Outline:
    several_things, deal, forks = re.compile(_SEVERAL_THINGS).search, None, set()
    signature = re.compile(rf"{SIGNATURE_AS_TYPED}\s+\d+$").search
    moves = variations = marks = notes = last_move = 0
    opened: list[tuple[int, int]] = []
    """The line of each open bracket, and of the move before it."""
    for number, typed in lines:
        if typed[0] == "#":
            notes = count_notes(notes, number, typed)
            continue
        if typed[0] == "@":
            if opened and not last_move:
                raise on_line(number, msg("A mark in a variation comes after one of its moves, not after the bracket."))
            if (marks := marks + 1) > MOST_MARKS:
                raise on_line(number, msg("A position takes at most {most} marks.", most=MOST_MARKS))
            continue
        text = plain(typed).rstrip()
        if text == ")" and notes and opened and not last_move:
            raise on_line(opened[-1][0], msg("This variation has a comment, but no move for it to belong to."))
        notes = marks = 0
        if text == "(":
            if not last_move:
                raise on_line(number, msg("A variation comes after the move that it replaces."))
            forks.add(last_move)
            opened.append((number, last_move))
            variations, last_move = variations + 1, 0
        elif text == ")":
            if not opened:
                raise on_line(number, msg("No variation is open."))
            last_move = opened.pop()[1]
        elif text.startswith("->") and not moves and not deal:
            deal = RecordLine(number, text)
        else:
            moves, last_move = moves + 1, number
            if signature(text):
                raise on_line(number, msg("A second record begins here. Keep each record in a file of its own."))
            if several_things(text):
                wrong = msg("Each move, comment and bracket takes a line of its own, unlike {given}.")
                raise on_line(number, wrong.given(given=quote(typed)))
        if len(opened) > DEEPEST or moves > MOST_MOVES or variations > MOST_MOVES:
            wrong = msg("A record has at most {most} moves and variations {deepest} deep.")
            raise on_line(number, wrong.given(most=f"{MOST_MOVES:,}", deepest=DEEPEST))
    if opened:
        raise on_line(opened[-1][0], msg("This variation is never closed."))
    return Outline(deal, forks)
