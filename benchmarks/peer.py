"""Catanatron, the engine that we compare with. It is GPL, so nothing else in the project imports it."""

from __future__ import annotations

from collections.abc import Callable
from importlib.metadata import version
from random import Random
from typing import Any


class Catanatron:
    """Random four-player games of Catan."""

    def __init__(self) -> None:
        try:
            from catanatron import Color, Game, RandomPlayer
            from catanatron.game import TURNS_LIMIT
        except ImportError:
            raise SystemExit(
                "The speed and copy rows compare with Catanatron, which is not installed. "
                "Run pip install -e '.[bench]', or name other rows."
            ) from None
        self.name = f"Catanatron {version('catanatron')}"
        self._deal: Callable[[int], Any] = lambda seed: Game([RandomPlayer(color) for color in Color], seed=seed)
        self._most_turns = TURNS_LIMIT

    def play(self, rng: Random, stop: int) -> tuple[int, Any]:
        """Play one game, or its first `stop` decisions. Return their number and the position."""
        game, most_turns, count = self._deal(rng.randrange(1, 2**31)), self._most_turns, 0
        while count < stop and game.winning_color() is None and game.state.num_turns < most_turns:
            game.execute(rng.choice(game.state.playable_actions), validate_action=False)
            count += 1
        return count, game
