"""The moves that must be weighed, however poor: the one that was played, and those that someone names."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Final

from ..core.chance import Moment
from ..core.cursor import Cursor
from ..core.moves import Move
from ..core.rules import Plan
from ..core.tree import legal_move
from ..text.errors import TableError, quote
from ..text.messages import msg

MOST_ASKED: Final = 200


def played_next(cursor: Cursor) -> Plan | None:
    """What the line in view goes on with, to the end of that run."""
    nodes = cursor.line[cursor.ply + 1 : cursor.run_end(cursor.ply + 1) + 1]
    steps = tuple(node.move for node in nodes if node.move)
    return steps if steps and not nodes[-1].mid_run and is_spelt_out(steps) else None


def is_spelt_out(steps: Plan) -> bool:
    """A move such as "discard ?" is not, and cannot be weighed."""
    return all(step._id >= 0 for step in steps)


def read_runs(moment: Moment, given: object, names: Sequence[str]) -> list[Plan]:
    """A list of moves. Each is text with commas between its steps, or a list of steps."""
    if given is None:
        return []
    if isinstance(given, bytes | Mapping) or not isinstance(given, Iterable):
        raise TableError(f"moves is a list of moves, such as game.moves()[:2], not {quote(given)}.")
    items = [given] if isinstance(given, str) else sorted(given, key=str) if isinstance(given, set) else given
    if len(items := list(islice(items, MOST_ASKED + 1))) > MOST_ASKED:
        raise TableError(f"moves takes at most {MOST_ASKED} moves.")
    return [read_run(moment, _steps_of(moment, item), names) for item in items]


def read_run(moment: Moment, given: Sequence[object], names: Sequence[str]) -> Plan:
    """One legal run, or its beginning. Nothing is drawn."""
    moment, steps = moment.copy(), list[Move]()
    for each in given:
        if steps and not moment.rules.mid_run(moment.state):
            raise TableError(msg("The move is complete before {move}.", move=quote(each)))
        steps.append(legal_move(moment, each, names))
        moment.rules.apply(moment.state, steps[-1])
    if not steps:
        raise TableError("A move to weigh needs at least one step, and this one is empty.")
    return tuple(steps)


def _steps_of(moment: Moment, item: object) -> Sequence[object]:
    if isinstance(item, list | tuple):
        return item
    if not isinstance(item, str) or moment.rules.moves.find(item):
        return [item]
    if "->" in item:
        raise TableError(f"A move is weighed before its draws, so leave out the '->' and the rest of {quote(item)}.")
    return [step.strip() for step in re.split("[,;،]", item) if step.strip()]
