"""The strong bot against OpenSpiel's Python ISMCTS bot, at equal CPU time."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from math import tanh
from random import Random
from statistics import median, pstdev
from time import process_time
from typing import Any, Final

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

import tablewidgets as tw
from tablewidgets import bots
from tablewidgets.core.moves import Move
from tablewidgets.core.players import Bot
from tablewidgets.core.rules import CHANCE, NOBODY, RulesEngine, State, totals
from tablewidgets.core.viewpoints import ALL

from .clock import cpu_clock
from .figures import Effort, Figure, against_goal, seats_near

SECONDS: Final = 0.06
"""For each of ISMCTS's decisions, times `effort.seconds`."""
GAMES: Final = 0.18
"""Times `effort.games`. The default makes 36, about the fewest whose interval can lie wholly above 90%."""
SPREADS: Final = 2
"""A rollout's reward is the tanh of its lead over this many standard deviations of a random game's."""
EXPLORATION: Final = 0.35
"""Near the standard deviation of those rewards. With so few simulations, leads serve ISMCTS better than wins do."""
_CATCHING_UP: Final = 4
"""Strong spreads over this many choices whatever time it is behind."""


def strong_against_ismcts(game_id: str, effort: Effort) -> list[Figure]:
    seats = seats_near(game_id, 2)
    games, seconds = seats * max(1, round(GAMES * effort.games / seats)), SECONDS * effort.seconds
    rival = TimedISMCTS(tw.openspiel_game(game_id, seats), seconds)
    ours = PacedStrong(rival, seats - 1)
    with cpu_clock():
        played = tw.simulate(game_id, [ours, *[tw.openspiel_bot(rival)] * (seats - 1)], games=games, progress=False)
    standing, rivals = played.summary["players"][:2]
    detail = (
        f"{standing['win_low']:.1%} to {standing['win_high']:.1%}; "
        f"mean scores {standing['mean_score']:.0f} and {rivals['mean_score']:.0f}; "
        f"CPU {ours.spent:.0f} s and {rival.spent / (seats - 1):.0f} s; ISMCTS's median search: "
        f"{median(rival.simulations):.0f} simulations, {median(rival.choices):.0f} moves to choose from, "
        f"{median(rival.depths):.0f} decisions deep"
    )
    name = f"Strong against OpenSpiel's ISMCTS at {seconds:g} s a decision, {seats} seats, {games} games"
    return [against_goal(name, 100 * standing["win_rate"], detail, reach=90, goal=99, unit="%")]


class PacedStrong(Bot):
    """`strong`, given the time that each rival has used. It chooses a whole run at once, so it decides less often."""

    level = "strong"

    def __init__(self, rival: TimedISMCTS, rivals: int) -> None:
        super().__init__()
        self._rival, self._rivals, self.spent = rival, rivals, 0.0

    def _decide(self, rules: RulesEngine[Any], state: State, rng: Random, names: Sequence[str]) -> Sequence[Move]:
        began, behind = process_time(), self._rival.spent / self._rivals - self.spent
        seconds = min(max(1e-6, behind / _CATCHING_UP), bots.MOST_SECONDS)
        steps = tw.bot("strong", seconds=seconds)._decide(rules, state, rng, names)
        self.spent += process_time() - began
        return steps


class _OutOfTime(Exception):
    pass


class TimedISMCTS(ismcts.ISMCTSBot):  # type: ignore[misc]
    """OpenSpiel's search, stopped by the clock where it would count simulations."""

    def __init__(self, game: Any, seconds: float) -> None:
        self._rng = Random(0)
        evaluator = Rollouts(game._cursor.rules, self._rng)
        super().__init__(game, evaluator, EXPLORATION, max_simulations=10**9, random_state=np.random.RandomState(0))
        self.set_resampler(self._redeal)
        self._seconds, self._deadline, self.spent = seconds, 0.0, 0.0
        self._depth = self._deepest = 0
        self.simulations: list[int] = []
        self.depths: list[int] = []
        self.choices: list[int] = []

    def step(self, state: Any) -> Any:
        began = process_time()
        self._deadline = began + self._seconds
        action = super().step(state)
        self.spent += process_time() - began
        return action

    def run_search(self, state: Any) -> Any:
        self._deepest = 0
        with suppress(_OutOfTime):
            return super().run_search(state)  # a forced move
        self.simulations.append(self._root_node.total_visits)
        self.depths.append(self._deepest)
        self.choices.append(len(state.legal_actions()))
        return self.get_final_policy(state, self._root_node)

    def lookup_or_create_node(self, state: Any) -> Any:
        self._deepest = max(self._deepest, self._depth)
        self._depth += 1
        return super().lookup_or_create_node(state)

    def _redeal(self, state: Any, player: int) -> Any:
        """Each simulation starts here."""
        if process_time() >= self._deadline and self._root_node.total_visits > 0:
            raise _OutOfTime
        self._depth = 0
        return state.resample_from_infostate(player, self._rng.random)


class Rollouts(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """One uniformly random game to the end, played straight on the rules so that the adapter costs ISMCTS nothing."""

    def __init__(self, rules: RulesEngine[Any], rng: Random) -> None:
        super().__init__()
        self._rules, self._rng = rules, rng
        start = rules.start()
        rules.begin(start)
        self._scale = SPREADS * pstdev(self._leads(self._play_out(start))[0] for _ in range(50)) or 1.0

    def evaluate(self, state: Any) -> list[float]:
        return [tanh(lead / self._scale) for lead in self._leads(self._play_out(state._data.state))]

    def _play_out(self, start: State) -> State:
        rules, state, random = self._rules, start.copy(), self._rng.random
        while state.actor != NOBODY:
            if state.actor == CHANCE:
                bag = rules.bag(state)[1]
                rules.resolve(state, bag[int(random() * len(bag))])
            else:
                moves = rules.legal(state)
                rules.apply(state, moves[int(random() * len(moves))])
        return state

    def _leads(self, state: State) -> list[float]:
        """Each seat's points over its best rival."""
        scores = [totals(sheet)["total"] for sheet in self._rules.score_sheets(state, ALL)]
        return [score - max(scores[:seat] + scores[seat + 1 :], default=0) for seat, score in enumerate(scores)]
