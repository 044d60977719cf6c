"""An unfinished run, private to one table and free to be unpicked."""

from collections.abc import Sequence

from ..core.cursor import Cursor
from ..core.moves import Move
from ..core.rules import State
from ..core.tree import legal_move
from ..text.errors import TableError, quote
from ..text.messages import msg


class Draft:
    """The steps that follow the cursor. They enter the game together, when the run is complete."""

    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.steps: list[Move] = []
        self.moment = cursor.now.copy()

    @property
    def state(self) -> State:
        return self.moment.state

    @property
    def run(self) -> list[Move]:
        """The whole run so far, with any steps that were played from Python."""
        cursor = self.cursor
        played = cursor.line[cursor.run_start(cursor.ply) + 1 : cursor.ply + 1]
        return [node.move for node in played if node.move] + self.steps

    @property
    def _has_unknown(self) -> bool:
        """If so, a step may leave its piece unnamed, as in "discard ?"."""
        return self.cursor.rules.has_unknown(self.state)

    def extend(self, given: Sequence[object]) -> None:
        """Take all of these steps of one run, or none."""
        moment, steps = self.moment.copy(), self.steps.copy()
        for number, each in enumerate(given, 1):
            steps.append(legal_move(moment, each, self.cursor.match.names, unseen=self._has_unknown))
            moment.play(steps[-1])
            if not moment.rules.mid_run(moment.state):
                if number < len(given):
                    raise TableError(msg("The move is complete before {move}.", move=quote(given[number])))
                self.cursor.play(*steps)
                return
        self.moment, self.steps = moment, steps

    def without(self, given: object) -> list[Move]:
        """The run less one step. Later picks of its kind stay; other later steps depended on it."""
        run = self.run
        move = next((step for step in run if step == given), None) or self.cursor.rules.moves.read(given)
        if move not in run:
            raise TableError(f"{quote(move)} is not among the steps picked.")
        index = len(run) - 1 - run[::-1].index(move)
        return run[:index] + [later for later in run[index + 1 :] if later.verb == move.verb]
