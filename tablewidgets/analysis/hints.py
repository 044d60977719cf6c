"""The best few moves for the seat to move, from what it may know."""

from collections.abc import Sequence
from random import Random
from typing import Any

from ..bots.pondering import Effort, Pondering
from ..bots.search import Candidate, Search
from ..core.chance import derive
from ..core.moves import Move
from ..core.rules import RulesEngine, State


def ponder(rules: RulesEngine[Any], state: State, effort: Effort, seed: int, include: Sequence[Move] = ()) -> Pondering:
    """A search for a list of moves, or with `include` for how that run compares with the best."""
    return Pondering(Search(rules, state, Random(derive(seed, "analysis", 0)), include, listing=not include), effort)


def notation(steps: Sequence[Move]) -> str:
    return ", ".join(steps)


def hint_row(candidate: Candidate) -> dict[str, Any]:
    return {
        "move": notation(candidate.steps),
        "steps": [str(step) for step in candidate.steps],
        "win_chance": candidate.win,
        "margin": candidate.margin,
        "score": candidate.score,
        "visits": candidate.visits,
    }
