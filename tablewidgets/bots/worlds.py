"""The redealt worlds that a search plays in. Every root move meets the same ones, with the same luck, in one order."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from math import fsum
from random import Random
from typing import Any, Final, NamedTuple

from ..core.chance import derive
from ..core.rules import CHANCE, NOBODY, Plan, RulesEngine, State
from .evaluation import chances, estimate, fitted_network, result
from .plans import after, can_play, plans_for, rule_of_thumb
from .tree import Branch, Value

POINT: Final = 0.003
"""The utility of a point's lead, beside 1 for a win. It keeps play sensible when the game is decided."""
TRUST_BEFORE_A_DRAW: Final = 4.0
"""A guess is worth this many visits if each visit would bring a draw's luck with it, and otherwise one."""
_MOST_DEALS: Final = 512
"""After this many, deals come round again, with fresh draws."""
_FIRST_DEALS: Final = 6
"""How many make the average deal."""
_SURE_DEALS: Final = 32
_MOST_TRIES: Final = 600
"""How many deals are looked through for those that hold the face-down cards which a move names."""
_BLIND_STEPS: Final = 24
"""How far the heuristic plays on in a game with no weights, whose score so far says little."""


class Step(NamedTuple):
    actor: int
    """A seat, or CHANCE."""
    action: str
    """A Move, or an outcome."""


class Worlds:
    """Deals of what the acting seat cannot see, made as they are needed."""

    def __init__(self, rules: RulesEngine[Any], state: State, rng: Random, first_deals: int = _FIRST_DEALS) -> None:
        self.rules, self.seat, self.network = rules, state.actor, fitted_network(rules.game_type)
        self.evaluations = 0
        """A measure of the work done, which is the same on any machine."""
        self._rng = Random(rng.getrandbits(64))
        self.seed = self._rng.getrandbits(64)
        self.first: State = rules.resample(state, self.seat, self._rng)
        self.faces_unknown = rules.has_unknown(state) and rules.view(state, self.seat) != rules.view(
            self.first, self.seat
        )
        """Whether the seat faces cards that nobody knows, so that what it can play differs from deal to deal."""
        self.first_tells_all = not self.faces_unknown and not rules.redeal_forgets(state)
        """Whether all that the seat knows can be told from the first deal."""
        self._source = self.first if self.first_tells_all else state.copy()
        self._fitting: dict[Plan, list[tuple[State, list[float]]]] = {}
        scores, self.sharpness = estimate(rules, self.network, self.first)
        self._deals = [(self.first, scores)]
        while len(self._deals) < first_deals:
            self._deal()
        self._average = mean_by_seat(scores for _, scores in self._deals)

    def world(self, number: int, plan: Plan = ()) -> World:
        """One in which the plan can be played. See `allow`."""
        while len(self._deals) <= number % _MOST_DEALS:
            self._deal()
        state, scores = self._deals[number % _MOST_DEALS]
        if self.faces_unknown and not can_play(self.rules, state, plan):
            fitting = self._deals_for(plan)
            state, scores = fitting[number % len(fitting)]
        favour = [score - usual for score, usual in zip(scores, self._average, strict=True)]
        return World(self, state, number, favour)

    def allow(self, plan: Plan) -> bool:
        """Whether a deal is found in which a plan, which is legal as far as the seat knows, can be played."""
        return not self.faces_unknown or bool(self._deals_for(plan))

    def is_sure(self, plan: Plan) -> bool:
        """Whether a plan of the first deal rests on no guess at a face-down card."""
        deals = (self.world(number).start for number in range(_SURE_DEALS if self.faces_unknown else 0))
        return all(can_play(self.rules, state, plan) for state in deals)

    def _deal(self) -> None:
        state = self.rules.resample(self._source, self.seat, self._rng)
        same = state == self.first
        self._deals.append(self._deals[0] if same else (state, estimate(self.rules, self.network, state)[0]))

    def _deals_for(self, plan: Plan) -> list[tuple[State, list[float]]]:
        if plan not in self._fitting:
            rules, rng = self.rules, Random(self.seed)
            deals = chain([self.first], (rules.resample(self._source, self.seat, rng) for _ in range(_MOST_TRIES)))
            found = islice((state for state in deals if can_play(rules, state, plan)), _SURE_DEALS)
            self._fitting[plan] = [(state, estimate(rules, self.network, state)[0]) for state in found]
        return self._fitting[plan]


class World:
    """One deal and its coming draws, for one iteration to play in."""

    def __init__(self, worlds: Worlds, start: State, number: int, favour: list[float]) -> None:
        self.start, self.state, self.number = start, start.copy(), number
        self.rules, self.network = worlds.rules, worlds.network
        self.steps: list[Step] | None = None
        """Where `advance` notes what happens, if anyone wants to know."""
        self.breadths: list[int] = []
        """How many outcomes each of the noted draws had."""
        self.worlds, self._seed = worlds, worlds.seed + number
        self._favour = favour
        """The points that this deal gives each seat over the average one. Left in, they would drown small choices."""
        self._uses: dict[str, int] = {}

    def with_other_luck(self, number: int) -> World:
        """The world as it stands, for looking ahead without learning its coming draws."""
        return World(self.worlds, self.state, derive(self._seed, "other luck", number), self._favour)

    def count(self) -> None:
        """Note one piece of work."""
        self.worlds.evaluations += 1

    def luck(self, pile: str) -> float:
        """Where in the bag, from 0 to 1, the pile's next draw falls."""
        self._uses[pile] = count = self._uses.get(pile, 0) + 1
        return derive(self._seed, pile, count) % 2**53 / 2**53

    def draw(self, state: State) -> None:
        """Make whatever draws are due in a state of this world."""
        rules = self.rules
        while state.actor == CHANCE:
            pile, bag = rules.bag(state)
            rules.resolve(state, bag[int(self.luck(pile) * len(bag))])

    def advance(
        self, plan: Plan, first_luck: Callable[[float], float] | None = None
    ) -> tuple[tuple[str, ...], tuple[Plan, ...]]:
        """Play a plan, and the draws and forced moves after it. Return those, and the plans to choose from next."""
        rules, state = self.rules, self.state
        self._play(plan)
        passed: tuple[str, ...] = ()
        while state.actor != NOBODY:
            if state.actor == CHANCE:
                pile, bag = rules.bag(state)
                luck = first_luck(self.luck(pile)) if first_luck and not passed else self.luck(pile)
                passed += (bag[int(luck * len(bag))],)
                if self.steps is not None:
                    self.steps.append(Step(CHANCE, passed[-1]))
                    self.breadths.append(1 if rules.is_refill(state) else len(set(bag)))
                rules.resolve(state, passed[-1])
            elif len(plans := plans_for(rules, state)) > 1:
                return passed, plans
            else:
                passed += plans[0]
                self._play(plans[0])
        return passed, ()

    def best_at_a_glance(self, plans: Sequence[Plan]) -> Plan:
        return max(plans, key=lambda plan: self.value(after(self.rules, self.state, plan))[self.state.actor])

    def branch(self, plan: Plan) -> Branch:
        """The plan with a first guess at its value. The world stays as it is."""
        reached = after(self.rules, self.state, plan)
        trust = TRUST_BEFORE_A_DRAW if reached.actor == CHANCE and self.network else 1.0
        return Branch(plan, self.value(reached), trust)

    def value(self, state: State) -> Value:
        """Of a state reached in this world. It may be played on."""
        rules, network, seat = self.rules, self.network, self.worlds.seat
        self.count()
        if network is None:
            self._play_on(state)
        if state.actor == NOBODY:
            wins, scores = result(rules, state)
        else:
            raw, sharpness = estimate(rules, network, state)
            scores = [score - favour for score, favour in zip(raw, self._favour, strict=True)]
            wins = chances(scores, sharpness)
        return (*utilities(wins, scores), wins[seat], scores[seat])

    def _play(self, plan: Plan) -> None:
        for step in plan:
            if self.steps is not None:
                self.steps.append(Step(self.state.actor, step))
            self.rules.apply(self.state, step)

    def _play_on(self, state: State) -> None:
        rules, uses = self.rules, self._uses.copy()
        for _ in range(_BLIND_STEPS):
            self.draw(state)
            if state.actor == NOBODY:
                break
            self.count()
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
