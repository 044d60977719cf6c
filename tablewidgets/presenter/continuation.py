"""A hint's likely continuation, as tables to step through. It is played in a match of its own, with guessed secrets."""

from ..analysis.lines import Line
from ..core.chance import Moment
from ..core.cursor import Cursor
from ..core.players import Player
from ..core.tree import Node, grow
from ..text.errors import whole_number
from . import page
from .drafts import Draft
from .move_list import RunWords
from .protocol.panels import Scene
from .visibility import Visibility


class Continuation:
    def __init__(self, real: Cursor, line: Line) -> None:
        """It takes only the rules and the names from the real game. Every draw is the line's, so no seed is used."""
        moment = Moment(real.rules, line.start.copy(), 0)
        self._seat = line.start.actor
        self._cursor = Cursor.begin(moment, [Player(name, None) for name in real.match.names])
        self._runs: list[tuple[Node, ...]] = []
        node = self._cursor.node
        for run in line.runs:
            nodes = []
            for count, step in enumerate(run.steps, 1):
                nodes.append(node := grow(node, moment, step, run.draws if count == len(run.steps) else ()))
            self._cursor.match.attach(nodes)
            self._runs.append(tuple(nodes))

    def scene(self, step: int) -> Scene:
        """As the seat that was advised would see it, even on a table that shows all cards: the others' are guesses."""
        cursor, run = self._cursor, self._runs[whole_number(step, "The step of the line", 1, len(self._runs)) - 1]
        cursor.visit(run[-1])
        return {
            "view": page.view(cursor, Visibility(cursor, self._seat), Draft(cursor), paused=True),
            "step": step,
            "count": len(self._runs),
            "seat": run[0].seat,
            "label": RunWords(cursor, self._seat).of(run)["label"],
            "drew": bool(run[-1].outcomes),
        }
