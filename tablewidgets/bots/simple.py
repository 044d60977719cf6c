"""Bots that do not search."""

from collections.abc import Sequence
from random import Random
from typing import Any

from ..core.moves import Move
from ..core.players import Bot
from ..core.rules import RulesEngine, State
from .plans import rule_of_thumb


class RandomBot(Bot):
    """Picks uniformly among the legal moves."""

    level = "random"

    def _decide(self, rules: RulesEngine[Any], state: State, rng: Random, names: Sequence[str]) -> Sequence[Move]:
        moves = rules.legal(state)
        # The same pick as rng.choice(moves), whose two calls would take a tenth of a random game's time.
        count = len(moves)
        bits = count.bit_length()
        while (index := rng.getrandbits(bits)) >= count > 0:
            pass
        return (moves[index],)


class EasyBot(Bot):
    """Follows the game's own rules of thumb, from its seat's view."""

    level = "easy"

    def _decide(self, rules: RulesEngine[Any], state: State, rng: Random, names: Sequence[str]) -> Sequence[Move]:
        return (rule_of_thumb(rules, state),)
