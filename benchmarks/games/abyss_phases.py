"""Random self-play of Five Phases, beside the figures from the prototypes that its rules were designed with."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import Final

from tablewidgets.core.chance import Moment
from tablewidgets.core.rules import NOBODY, totals
from tablewidgets.core.viewpoints import ALL
from tablewidgets.games.abyss_phases.rules import GAME_TYPE, FivePhases

from ..figures import Figure, near

GAMES: Final = 2000
EXPECTED: Final = {2: (8.6, 15.7), 3: (6.6, 13.0), 4: (6.7, 15.4)}
"""Mean rounds and mean score, by seat count."""


def figures() -> Iterator[Figure]:
    for seats, (rounds, score) in EXPECTED.items():
        rules = GAME_TYPE.rules(seats, {})
        games = [_play(rules, seed) for seed in range(GAMES)]
        how = f"random play, {seats} seats, {GAMES:,} games"
        yield near(f"Mean rounds, {how}", fmean(length for length, _ in games), rounds)
        yield near(f"Mean score, {how}", fmean(points for _, points in games), score)


def _play(rules: FivePhases, seed: int) -> tuple[int, float]:
    state, rng = rules.start(), Random(seed)
    moment = Moment(rules, state, seed)
    moment.play(None)
    while state.actor != NOBODY:
        moment.play(rng.choice(rules.legal(state)))
    return state.round, fmean(totals(sheet)["total"] for sheet in rules.score_sheets(state, ALL))
