"""A sheet's main line, read as entries. Passes that the next entry implies are left out."""

from typing import NamedTuple

from ...core.cursor import Cursor
from ...core.transcript import Entry, Transcript
from ...core.tree import Node


class Played(NamedTuple):
    entry: Entry
    first: Node
    last: Node


def transcript_of(cursor: Cursor) -> Transcript:
    assert cursor.match.transcript is not None
    return cursor.match.transcript


def main_line(root: Node) -> list[Node]:
    line = [root]
    while line[-1].children:
        line.append(line[-1].children[0])
    return line


def is_dealing(cursor: Cursor) -> bool:
    """If so, the root only stands in for the deal, with what is not yet named face down."""
    return transcript_of(cursor).lacks_its_deal and not cursor.match.size


def is_naming(entry: Entry) -> bool:
    return entry.seat is None and not entry.is_deal


def may_be_implied(cursor: Cursor, entry: Entry) -> bool:
    how = cursor.rules.display.transcribing
    is_bare_pass = entry.steps == (how.passing,) and not entry.draws and not entry.comment
    return is_bare_pass and (entry.seat != transcript_of(cursor).me or how.implies_own_passes)


def played(cursor: Cursor) -> list[Played]:
    if is_dealing(cursor):
        return []
    found: list[Played] = []
    run: list[Node] = []
    for node in main_line(cursor.match.root):
        run.append(node)
        if node.mid_run and node.children and not node.named:
            continue
        steps, seat = tuple(str(each.move) for each in run if each.move), node.seat if node.move else None
        found.append(Played(Entry(seat, steps, tuple(map(str, node.outcomes)), node.comment), run[0], node))
        found += [Played(Entry(None, (str(naming),)), node, node) for naming in node.named]
        run = []
    kept: list[Played] = []
    next_seat = None
    for each in reversed(found):
        # A pass stays if the next entry is its own seat's, since that might otherwise be taken for this decision.
        if not may_be_implied(cursor, each.entry):
            next_seat = each.entry.seat
        elif next_seat not in (None, each.entry.seat):
            continue
        kept.append(each)
    return kept[::-1]
