"""A tiny network that turns a game's features into points still to come, quickly and in plain Python.

Each feature has a row of whole-number weights, one for each lane. A seat's lanes are the sum of its features' rows:

    lane 0      the logarithm of sharpness: how much a point's lead adds to the log odds of winning
    lane 1      the points that the average seat has still to score. All seats' estimates are averaged
    lane 2      this seat's edge: only its difference from the average seat's counts
    the rest    hidden units. The sizes of the first half are added to the edge, and those of the second subtracted

A row is packed into one long integer, 32 bits a lane, so that one multiplication and one addition serve all its lanes.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import exp
from operator import mul
from struct import Struct
from typing import Final

from ..core.appraisal import Appraisal

UNIT: Final = 1000
"""The weight that stands for 1."""
BIAS: Final = "always"
"""A feature that is 1 in every state."""
LOG_SHARPNESS: Final = (-4.0, 1.5)
"""Its range, however odd the state."""


class Network:
    def __init__(self, weights: Mapping[str, Sequence[int]]) -> None:
        lanes = len(weights[BIAS])
        packed = {name: sum(weight << 32 * lane for lane, weight in enumerate(row)) for name, row in weights.items()}
        self._row = defaultdict(int, packed).__getitem__
        # Adding half of its range keeps a negative lane from borrowing, and flipping that bit again restores its sign.
        self._signs = sum(1 << 32 * lane + 31 for lane in range(lanes))
        self._lanes = Struct(f"<{lanes}i")
        self._middle = (3 + lanes) // 2

    def estimate(self, appraisal: Appraisal) -> tuple[list[float], float]:
        """Each seat's expected final score, and the sharpness."""
        row, signs, middle, unpack, size = self._row, self._signs, self._middle, self._lanes.unpack, self._lanes.size
        table = sum(map(mul, map(row, appraisal.table), appraisal.table.values()), row(BIAS) + signs)
        edges, log_sharpness, common = [], 0, 0
        for features in appraisal.seats:
            total = sum(map(mul, map(row, features), features.values()), table)
            lanes = unpack((total ^ signs).to_bytes(size, "little"))
            edges.append(lanes[2] + sum(map(abs, lanes[3:middle])) - sum(map(abs, lanes[middle:])))
            log_sharpness, common = lanes[0], common + lanes[1]
        shift, (low, high) = (common - sum(edges)) / len(edges), LOG_SHARPNESS
        scores = [points + (edge + shift) / UNIT for points, edge in zip(appraisal.points, edges, strict=True)]
        return scores, exp(max(low, min(high, log_sharpness / UNIT)))
