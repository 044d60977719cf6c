"""Players that choose their own moves."""

from collections.abc import Sequence
from math import ceil
from random import Random
from time import perf_counter
from typing import Any, Final

from ..core.moves import Move
from ..core.players import Bot, Thought
from ..core.rules import RulesEngine, State
from ..text.errors import TableError
from ..text.messages import msg
from ..text.spelling import Names
from .medium import MediumBot
from .plans import rule_of_thumb, without_unknown
from .pondering import Effort, Pondering, read_effort
from .search import Search

DEFAULT_SECONDS: Final = 1.0
MOST_SECONDS: Final = 60
"""The limit also binds a record, which anyone may have written."""
_TO_FINISH_A_RUN: Final = 0.1
"""The share of its thinking that it spends when asked partway through a run."""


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
        return (rule_of_thumb(rules, without_unknown(rules, state, rng)),)


class StrongBot(Bot):
    """Searches each move for so many seconds or, reproducibly, iterations. Given neither, it hurries if it can."""

    level = "strong"

    def __init__(self, seed: int | None = None, seconds: object = None, iterations: object = None) -> None:
        super().__init__(seed)
        self._effort = read_effort(seconds, iterations, usual=DEFAULT_SECONDS, longest=MOST_SECONDS)
        self._may_hurry = seconds is None and iterations is None

    @property
    def _settings(self) -> dict[str, float]:
        seconds, iterations = self._effort
        if iterations:
            return {"iterations": iterations} | super()._settings
        return ({} if self._may_hurry else {"seconds": seconds}) | super()._settings

    def _decide(self, rules: RulesEngine[Any], state: State, rng: Random, names: Sequence[str]) -> Sequence[Move]:
        thought = self._think(rules, state, rng, names)
        while True:
            try:
                next(thought)
            except StopIteration as done:
                steps: Sequence[Move] = done.value
                return steps

    def _think(self, rules: RulesEngine[Any], state: State, rng: Random, names: Sequence[str]) -> Thought:
        began, (seconds, iterations) = perf_counter(), self._effort
        share = _TO_FINISH_A_RUN if rules.mid_run(state) else 1
        search = Search(rules, without_unknown(rules, state, rng), rng)
        if not search.is_forced:
            left = share * seconds - (perf_counter() - began)
            pondering = Pondering(search, Effort(left, iterations and ceil(share * iterations)))
            pondering.think()
            while not pondering.done and not (self._may_hurry and search.is_clear):
                yield
                pondering.think()
        return search.choice()


LEVELS: dict[str, type[Bot]] = {kind.level: kind for kind in (EasyBot, MediumBot, StrongBot, RandomBot)}


def make_bot(level: object, seed: int | None = None, seconds: object = None, iterations: object = None) -> Bot:
    kind = LEVELS[Names(msg("bot level"), LEVELS).get(level)]
    if kind is StrongBot:
        return StrongBot(seed, seconds, iterations)
    if seconds is not None or iterations is not None:
        given = "iterations" if seconds is None else "seconds"
        raise TableError(f"The {kind.level!r} bot does not search, so it takes no {given}. Only 'strong' does.")
    return kind(seed)
