"""Who will win, and with what score, judged from one state without looking ahead."""

import json
from collections.abc import Sequence
from functools import cache
from math import exp
from typing import Any, Final, NamedTuple

from ..core.rules import NOBODY, GameType, RulesEngine, State, totals
from ..core.viewpoints import ALL
from .network import Network

_UNFITTED_SPREAD: Final = (2.0, 0.15)
"""Without weights, the lead that multiplies the odds by e: these points, and this share of the best score."""


class Forecast(NamedTuple):
    wins: Sequence[float]
    """Each seat's chance. They sum to 1, and a shared win is split."""
    scores: Sequence[float]
    """Each seat's expected final total."""


def forecast(rules: RulesEngine[Any], state: State) -> Forecast:
    """It reads the whole state, secrets included: redeal it first to judge for one seat."""
    if state.actor == NOBODY:
        return result(rules, state)
    scores, sharpness = estimate(rules, fitted_network(rules.game_type), state)
    return Forecast(chances(scores, sharpness), scores)


def result(rules: RulesEngine[Any], state: State) -> Forecast:
    """How a finished game ended."""
    winners = rules.winners(state)
    return Forecast([(seat in winners) / len(winners) for seat in range(rules.seats)], _totals(rules, state))


def estimate(rules: RulesEngine[Any], network: Network | None, state: State) -> tuple[list[float], float]:
    """The final scores to expect of an unfinished game, and what a point's lead adds to the log odds of winning."""
    if network and (appraisal := rules.appraise(state)):
        return network.estimate(appraisal)
    scores, (points, share) = _totals(rules, state), _UNFITTED_SPREAD
    return scores, 1 / (points + share * max(map(abs, scores)))


def chances(scores: Sequence[float], sharpness: float) -> list[float]:
    best = max(scores)
    odds = [exp((score - best) * sharpness) for score in scores]
    whole = sum(odds)
    return [each / whole for each in odds]


@cache
def fitted_network(game_type: GameType) -> Network | None:
    return Network(json.loads(game_type.weights.read_text("utf-8"))) if game_type.weights else None


def _totals(rules: RulesEngine[Any], state: State) -> list[float]:
    return [float(totals(sheet)["total"]) for sheet in rules.score_sheets(state, ALL)]
