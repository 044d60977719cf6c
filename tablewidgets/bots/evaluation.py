"""Who will win, and with what score, judged from one state without looking ahead."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import exp
from operator import mul
from struct import Struct
from typing import Any, Final, NamedTuple

from ..core.rules import NOBODY, Appraisal, GameType, RulesEngine, State, totals
from ..core.viewpoints import ALL

UNIT: Final = 1000
"""The weight that stands for 1."""
BIAS: Final = "always"
"""A feature that is 1 in every state."""
LOG_SHARPNESS: Final = (-4.0, 1.5)
"""Its range, however odd the state."""
SHARPNESS, COMMON, EDGE, FIRST_HIDDEN = range(4)
"""The lanes of a Network."""
_UNFITTED_SPREAD: Final = (2.0, 0.15)
"""Without weights, the lead that multiplies the odds by e: these points, and this share of the best score."""


class Network:
    """A tiny network that turns a game's features into points still to come, quickly and in plain Python.

    Each feature has a row of whole-number weights, one for each lane. A seat's lanes are the sum of its features' rows:

        lane 0      the logarithm of sharpness: how much a point's lead adds to the log odds of winning
        lane 1      the points that the average seat has still to score. All seats' estimates are averaged
        lane 2      this seat's edge: only its difference from the average seat's counts
        the next    hidden units. The first half's sizes are added to the edge, and the second half's subtracted
        the rest    as many again: what the seat adds to its rivals' hidden units, which take the average of these

    A row is packed into one long integer, 32 bits a lane, so one multiplication and one addition serve all its lanes.
    """

    def __init__(self, weights: Mapping[str, Sequence[int]]) -> None:
        hidden = (len(weights[BIAS]) - FIRST_HIDDEN) // 2
        own = FIRST_HIDDEN + hidden
        packed = {name: sum(weight << 32 * lane for lane, weight in enumerate(row)) for name, row in weights.items()}
        self._row = defaultdict(int, packed).__getitem__
        # Adding half of its range keeps a negative lane from borrowing, and flipping that bit again restores its sign.
        self._signs = sum(1 << 32 * lane + 31 for lane in range(own))
        self._lanes = Struct(f"<{own}i")
        self._middle = FIRST_HIDDEN + hidden // 2

    def estimate(self, appraisal: Appraisal) -> tuple[list[float], float]:
        """Each seat's expected final score, and the sharpness."""
        row, signs, middle, unpack, size = self._row, self._signs, self._middle, self._lanes.unpack, self._lanes.size
        table = sum(map(mul, map(row, appraisal.table), appraisal.table.values()), row(BIAS))
        sums = [sum(map(mul, map(row, features), features.values()), table) for features in appraisal.seats]
        for_rivals = [total + signs >> 8 * size for total in sums]
        everyone, rivals = sum(for_rivals), len(sums) - 1 or 1
        edges, log_sharpness, common = [], 0.0, 0.0
        for total, given in zip(sums, for_rivals, strict=True):
            # To stay in whole numbers, its own lanes are multiplied where the rivals' would be divided.
            mixed = (total - (given << 8 * size)) * rivals + (everyone - given << 32 * FIRST_HIDDEN)
            lanes = unpack((mixed + signs ^ signs).to_bytes(size, "little"))
            hidden = sum(map(abs, lanes[FIRST_HIDDEN:middle])) - sum(map(abs, lanes[middle:]))
            edges.append((lanes[EDGE] + hidden) / rivals)
            log_sharpness, common = lanes[SHARPNESS] / rivals, common + lanes[COMMON] / rivals
        shift, (low, high) = (common - sum(edges)) / len(edges), LOG_SHARPNESS
        scores = [points + (edge + shift) / UNIT for points, edge in zip(appraisal.points, edges, strict=True)]
        return scores, exp(max(low, min(high, log_sharpness / UNIT)))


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


@lru_cache(32)
def fitted_network(game_type: GameType) -> Network | None:
    return Network(json.loads(game_type.weights.read_text("utf-8"))) if game_type.weights else None


def _totals(rules: RulesEngine[Any], state: State) -> list[float]:
    return [float(totals(sheet)["total"]) for sheet in rules.score_sheets(state, ALL)]
