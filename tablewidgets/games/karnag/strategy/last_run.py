"""The best Shift or Control after which no cube is left to act. The ordinary short lists do not count to the end."""

from __future__ import annotations

import pickle
from functools import lru_cache
from typing import Final

from ....core.appraisal import Plan
from ..engine import DECISIONS, settle
from ..scoring import final_points
from ..state import KarnagState

_MOST_SKIPPED: Final = 3
"""It is looked for with at most this many cubes to come, whose actions it would have to make impossible."""


def last_runs(s: KarnagState) -> tuple[Plan, ...]:
    """One run, or none."""
    if s.round < s.options.rounds or len(s.queue) - s.resolved > _MOST_SKIPPED:
        return ()
    return _best(pickle.dumps(s.copy()))  # a search asks again and again, and a state cannot be a key


@lru_cache(256)
def _best(pickled: bytes) -> tuple[Plan, ...]:
    s: KarnagState = pickle.loads(pickled)
    phase, leads = DECISIONS[s.phase], dict[Plan, int]()
    for pick in phase.moves(s):
        if pick != "pass":
            phase.play(picked := s.copy(), pick)
            for step in phase.moves(picked):
                phase.play(end := picked.copy(), step)
                settle(end)
                if end.phase in ("council", "over"):
                    points = final_points(end)
                    leads[pick, step] = points.pop(s.seat) - max(points)
    return (max(leads, key=leads.__getitem__),) if leads else ()
