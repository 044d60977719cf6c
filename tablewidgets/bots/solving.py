"""The exact value of a move, where every deal, draw and reply that is left can be searched."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from itertools import islice
from math import inf
from typing import Any, Final, NamedTuple, TypeAlias

from ..core.rules import CHANCE, NOBODY, Plan, RulesEngine, State
from .choices import every_run
from .evaluation import forecast, result
from .plans import after

MOST_STEPS: Final = 10_000
"""For one move, in all its deals together."""
_MOST_DEALS: Final = 500
_DEEPEST: Final = 60
_BETWEEN_PAUSES: Final = 40
_ROUNDING: Final = 1e-9

_Ending: TypeAlias = Sequence[float]
"""Each seat's win chance, and then each seat's expected score."""
_Solving: TypeAlias = Generator[None, None, _Ending]


class Solution(NamedTuple):
    win: float
    score: float
    lead: float
    """Over the average rival."""
    choices: dict[str, Plan]
    """The best play from here on, by `situation`."""


class _Unsolved(Exception):
    pass


def situation(rules: RulesEngine[Any], state: State) -> str:
    """All that the seat to move knows."""
    return repr(rules.view(state, state.actor))


def solve(rules: RulesEngine[Any], state: State, run: Plan) -> Generator[None, None, Solution | None]:
    """The state must be a redeal. It yields wherever the work may pause.

    Rivals find their best reply as if they saw every card. The seat itself does not: if its best play later would
    depend on a card that it cannot see, there is no solution.
    """
    deals = sorted(islice(rules.deals(state) or (), _MOST_DEALS + 1), key=lambda deal: -deal[1])
    if not 0 < len(deals) <= _MOST_DEALS:
        return None
    solver, seat, parts = _Solver(rules, state.actor, several_deals=len(deals) > 1), state.actor, []
    try:
        for deal, chance in deals:
            parts.append((chance, (yield from solver.value(after(rules, deal, run), 0, len(deals)))))
    except _Unsolved:
        return None
    ending = _expected(parts)
    return Solution(round(ending[seat], 12), ending[rules.seats + seat], solver.lead(ending, seat), solver.choices)


class _Solver:
    def __init__(self, rules: RulesEngine[Any], seat: int, *, several_deals: bool) -> None:
        self._rules, self._seat, self._several_deals, self._steps = rules, seat, several_deals, 0
        self.choices: dict[str, Plan] = {}

    def lead(self, ending: _Ending, seat: int) -> float:
        scores = ending[self._rules.seats :]
        return (len(scores) * scores[seat] - sum(scores)) / max(1, len(scores) - 1)

    def value(self, state: State, depth: int, alike: int) -> _Solving:
        """`alike` is how many deals and draws lead to states like this one. It tells early if steps will run out."""
        before = self._steps
        ending = yield from self._value(state, depth, alike)
        if (self._steps - before) * alike > 2 * MOST_STEPS:
            raise _Unsolved
        return ending

    def _value(self, state: State, depth: int, alike: int) -> _Solving:
        rules = self._rules
        yield from self._step()
        if depth > _DEEPEST:
            raise _Unsolved
        if state.actor == CHANCE and rules.is_refill(state):
            refilled = state.copy()
            while refilled.actor == CHANCE and rules.is_refill(refilled):
                rules.resolve(refilled, rules.bag(refilled)[1][0])
            state = refilled if refilled.actor == NOBODY else state
        if state.actor == NOBODY:
            wins, scores = result(rules, state)
            return (*wins, *scores)
        if state.actor != CHANCE:
            return (yield from self._choose(state, depth, alike))
        bag, parts = rules.bag(state)[1], []
        for outcome, copies in Counter(bag).items():
            rules.resolve(drawn := state.copy(), outcome)
            parts.append((copies / len(bag), (yield from self.value(drawn, depth + 1, alike * len(set(bag))))))
        return _expected(parts)

    def _choose(self, state: State, depth: int, alike: int) -> _Solving:
        rules, mover, options = self._rules, state.actor, []
        for run in every_run(rules, state):
            yield from self._step()
            if run:
                options.append((run, after(rules, state, run)))
        if len(options) == 1:
            return (yield from self.value(options[0][1], depth + 1, alike))
        key = situation(rules, state)
        earlier = self.choices.get(key)
        # A sure win makes the other runs needless, so the likeliest go first, and those that draw go last.
        options.sort(key=lambda pair: (pair[0] != earlier, pair[1].actor == CHANCE, -self._promise(pair[1], mover)))
        # A first choice that must serve in other deals too had better win by as much as it can.
        thorough = mover == self._seat and not earlier and self._several_deals
        endings: dict[Plan, _Ending] = {}
        for run, reached in options:
            won = any(ending[mover] > 1 - _ROUNDING for ending in endings.values())
            if won and reached.actor != NOBODY and (not thorough or reached.actor == CHANCE):
                break
            endings[run] = yield from self.value(reached, depth + 1, alike)
        best = max(endings, key=lambda run: (round(endings[run][mover], 9), self.lead(endings[run], mover)))
        earlier = self.choices.setdefault(key, best)
        if mover != self._seat:
            return endings[best]
        # If the seat cannot tell this world from one that was searched before, it must do as it did there.
        if earlier not in endings or endings[earlier][mover] < endings[best][mover] - _ROUNDING:
            raise _Unsolved
        return endings[earlier]

    def _promise(self, state: State, seat: int) -> float:
        if state.actor == NOBODY:
            return inf
        wins, scores = forecast(self._rules, state)
        return self.lead((*wins, *scores), seat)

    def _step(self) -> Iterator[None]:
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise _Unsolved
        if not self._steps % _BETWEEN_PAUSES:
            yield


def _expected(parts: Sequence[tuple[float, _Ending]]) -> _Ending:
    return [sum(chance * ending[index] for chance, ending in parts) for index in range(len(parts[0][1]))]
