"""The redealt worlds that a search plays in. Every root move meets the same ones, with the same luck, in one order."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import fsum
from random import Random
from typing import Any, Final

from ..core.chance import derive
from ..core.rules import CHANCE, NOBODY, Plan, RulesEngine, State
from .evaluation import chances, estimate, fitted_network, result
from .plans import after, rule_of_thumb
from .tree import Branch, Value

POINT: Final = 0.003
"""The utility of a point's lead, beside 1 for a win. It keeps play sensible when the game is decided."""
TRUST_BEFORE_A_DRAW: Final = 4.0
"""A guess is worth this many visits if each visit would bring a draw's luck with it, and otherwise one."""
_MOST_DEALS: Final = 512
"""After this many, deals come round again, with fresh draws."""
_FIRST_DEALS: Final = 6
"""How many make the average deal."""
_BLIND_STEPS: Final = 24
"""How far the heuristic plays on in a game with no weights, whose score so far says little."""


class Worlds:
    """Deals of what the acting seat cannot see, made as they are needed."""

    def __init__(self, rules: RulesEngine[Any], state: State, rng: Random) -> None:
        self.rules, self.seat, self.network = rules, state.actor, fitted_network(rules.game_type)
        self._rng = Random(rng.getrandbits(64))
        self.seed = self._rng.getrandbits(64)
        self.first: State = rules.resample(state, self.seat, self._rng)
        scores, self.sharpness = estimate(rules, self.network, self.first)
        self._deals = [(self.first, scores)]
        while len(self._deals) < _FIRST_DEALS:
            self._deal()
        self._average = mean_by_seat(scores for _, scores in self._deals)

    def world(self, number: int) -> World:
        while len(self._deals) <= number % _MOST_DEALS:
            self._deal()
        state, scores = self._deals[number % _MOST_DEALS]
        favour = [score - usual for score, usual in zip(scores, self._average, strict=True)]
        return World(self, state.copy(), self.seed + number, favour)

    def _deal(self) -> None:
        state = self.rules.resample(self.first, self.seat, self._rng)
        same = state == self.first
        self._deals.append(self._deals[0] if same else (state, estimate(self.rules, self.network, state)[0]))


class World:
    """One deal and its coming draws, for one iteration to play in."""

    def __init__(self, worlds: Worlds, state: State, seed: int, favour: list[float]) -> None:
        self.state = state
        self._worlds, self._seed = worlds, seed
        self._favour = favour
        """The points that this deal gives each seat over the average one. Left in, they would drown small choices."""
        self._uses: dict[str, int] = {}

    def luck(self, pile: str) -> float:
        """Where in the bag, from 0 to 1, the pile's next draw falls."""
        self._uses[pile] = count = self._uses.get(pile, 0) + 1
        return derive(self._seed, pile, count) % 2**53 / 2**53

    def draw(self, state: State) -> None:
        """Make whatever draws are due in a state of this world."""
        rules = self._worlds.rules
        while state.actor == CHANCE:
            pile, bag = rules.bag(state)
            rules.resolve(state, bag[int(self.luck(pile) * len(bag))])

    def branch(self, plan: Plan) -> Branch:
        """The plan with a first guess at its value. The world stays as it is."""
        reached = after(self._worlds.rules, self.state, plan)
        trust = TRUST_BEFORE_A_DRAW if reached.actor == CHANCE and self._worlds.network else 1.0
        return Branch(plan, self.value(reached), trust)

    def value(self, state: State) -> Value:
        """Of a state reached in this world. It may be played on."""
        rules, network, seat = self._worlds.rules, self._worlds.network, self._worlds.seat
        if network is None:
            self._play_on(state)
        if state.actor == NOBODY:
            wins, scores = result(rules, state)
        else:
            raw, sharpness = estimate(rules, network, state)
            scores = [score - favour for score, favour in zip(raw, self._favour, strict=True)]
            wins = chances(scores, sharpness)
        return (*utilities(wins, scores), wins[seat], scores[seat])

    def _play_on(self, state: State) -> None:
        rules, uses = self._worlds.rules, self._uses.copy()
        for _ in range(_BLIND_STEPS):
            self.draw(state)
            if state.actor == NOBODY:
                break
            rules.apply(state, rule_of_thumb(rules, state))
        self._uses = uses  # so that the next plan to be judged meets the same draws


def utilities(wins: Sequence[float], scores: Sequence[float]) -> list[float]:
    """Each seat's win chance, and a little for its lead over the average rival."""
    whole, seats = sum(scores), len(scores)
    rate = POINT / max(1, seats - 1)
    return [win + rate * (seats * score - whole) for win, score in zip(wins, scores, strict=True)]


def mean_by_seat(rows: Iterable[Sequence[float]]) -> list[float]:
    # Not statistics.fmean, whose module is slow to load in a browser.
    return [fsum(column) / len(column) for column in zip(*rows, strict=True)]
