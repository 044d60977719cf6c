"""An unfinished run, private to one table and free to be unpicked."""

from __future__ import annotations

from collections.abc import Iterable

from ..core.errors import TableError, quote
from ..core.game import Game
from ..core.moves import Move
from ..core.rules import State
from ..core.tree import legal_move
from .timeline import run_start


class Draft:
    """The steps that follow the game's cursor. They enter the game together, when the run is complete."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._steps: list[Move] = []
        self._moment = game._tree.now.copy()

    @property
    def state(self) -> State:
        return self._moment.state

    @property
    def run(self) -> list[Move]:
        """The whole run so far, with any steps that were played from Python."""
        tree = self._game._tree
        return [
            node.move for node in tree.line[run_start(tree, tree.ply) + 1 : tree.ply + 1] if node.move
        ] + self._steps

    def add(self, given: object) -> None:
        move = legal_move(self._moment, given, self._game._names)
        after = self._moment.copy()
        after.play(move)
        if after.rules.mid_run(after.state):
            self._steps.append(move)
            self._moment = after
        else:
            self._game.play(*self._steps, move)

    def without(self, given: object) -> list[Move]:
        """The run less one step. Later picks of its kind stay; other later steps depended on it."""
        run, move = self.run, self._game._rules.moves.read(given)
        if move not in run:
            raise TableError(f"{quote(move)} is not among the steps picked.")
        index = len(run) - 1 - run[::-1].index(move)
        return run[:index] + [later for later in run[index + 1 :] if later.verb == move.verb]

    def extend(self, steps: Iterable[Move]) -> None:
        for step in steps:
            self.add(step)
