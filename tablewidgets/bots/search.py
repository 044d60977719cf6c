"""Information-set Monte Carlo tree search, with redealt secrets and cut-off playouts. docs/bots.md explains it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from random import Random
from typing import Any, Final, NamedTuple

from ..core.appraisal import Plan
from ..core.moves import Move
from ..core.rules import CHANCE, NOBODY, RulesEngine, State
from .endings import weigh_every_run
from .plans import after, first_run, plans_for, rule_of_thumb
from .tree import SCORE, WIN, Branch, InfoSet, Value
from .worlds import POINT, World, Worlds

DOUBT: Final = 0.7
"""In points: how far a guess may be out, compared with its siblings'."""
UNFITTED_DOUBT: Final = 0.25
"""The same for a game with no weights, whose guesses are single playouts, as a win chance."""
PLAYOUT: Final = 8
"""A playout is cut off once it has weighed this many plans."""
SHORTLIST: Final = 3
"""Every other iteration goes to the least visited of this many best moves."""
LEAST_LISTED: Final = 4
"""The visits that a search for a list of moves gives to each of them, as time allows."""
HORIZON: Final = (0.28, -0.2)
"""How far looking deeper may move a win chance, in deviations of a game's result: a factor and a power of the visits.
They are chosen so that a much longer search stays within the margin about nine times in ten."""
_DEEPEST: Final = 40
_MOST_BRANCHES: Final = 150_000
"""The tree stops growing here, at about 80 MB."""
_GOLDEN: Final = (sqrt(5) - 1) / 2
"""Steps of this length spread a branch's draws evenly over the bag, however few they are."""


class Candidate(NamedTuple):
    steps: tuple[Move, ...]
    """A whole run, or the rest of one that has begun."""
    visits: int
    win: float
    """The acting seat's chance after this move."""
    score: float | None
    """Its expected final total. None if the game has no weights and a playout stopped short of the end."""
    margin: float
    """How far a much longer search may move `win`. The evaluation's own error is not in it."""


@dataclass
class _Spread:
    """How the win chances at the ends of one root branch's playouts vary."""

    sum: float = 0.0
    squares: float = 0.0
    finished: int = 0
    """Those that reached the end of the game, and so have nothing beyond their horizon."""
    results: int = 0
    points: float = 0.0
    """In a game with no weights: how many were played on to the end, and the sum of their final totals."""

    def add(self, win: float, finished: bool, total: float | None = None) -> None:
        if total is not None:
            self.results += 1
            self.points += total
        self.finished += finished
        self.sum += win
        self.squares += win * win

    def margin(self, visits: int, usual: float, win: float) -> float:
        """One playout of the `usual` deviation is counted in, since a few that agree prove little."""
        scatter = max(0.0, self.squares - self.sum**2 / visits) if visits else 0.0
        sampling = 1.96 * sqrt(scatter + usual**2) / (visits + 1)
        (factor, power), cut_off = HORIZON, 1 - self.finished / (visits + 1)
        horizon = factor * (visits + 1) ** power * sqrt(cut_off * max(0.05, win * (1 - win)))
        return min(0.5, hypot(sampling, horizon))


class Search:
    """The acting seat's moves, weighed from what it may know. It neither changes nor keeps the state.

    `include` is a whole run that must be among the candidates, and is visited as often as the best of them.
    With `listing` it spares some visits for the poorer moves, so that they too can be shown.
    """

    def __init__(
        self, rules: RulesEngine[Any], state: State, rng: Random, include: Sequence[Move] = (), *, listing: bool = False
    ) -> None:
        self.iterations = 0
        self._rules, self._worlds, self._include = rules, Worlds(rules, state, rng), tuple(include)
        self._listing, self._branches = listing, 0
        world = self._worlds.world(0)
        self._root = self._open(world, self._root_plans(world.state))
        self._runs: list[Plan] = []
        """The first run of each root branch."""
        self._untried: list[Branch] = []
        """Near the end, the root branches that are each owed a visit, the best last."""
        self._spreads: dict[Branch, _Spread] = defaultdict(_Spread)
        self._preparation: Iterator[None] | None = self._prepared()
        self.prepare()

    @property
    def is_prepared(self) -> bool:
        return self._preparation is None

    @property
    def is_forced(self) -> bool:
        return self.is_prepared and len(set(self._runs)) == 1

    @property
    def has_answer(self) -> bool:
        """Whether there are candidates, with the included run among them."""
        return self.iterations > 0 and (not self._include or self._root.branches[0].visits > 0)

    def prepare(self) -> None:
        """Do a little of what comes before the first iteration. Near the end of a game that may be much."""
        if self._preparation and next(self._preparation, True):
            self._preparation = None

    def iterate(self) -> None:
        while not self.is_prepared:
            self.prepare()
        branch = self._next_branch()
        world, spread = self._worlds.world(branch.visits), self._spreads[branch]
        playout = self._follow if self._worlds.network else self._sample
        self._root.record(branch, playout(branch, world, spread))
        self.iterations += 1

    def choice(self) -> Plan:
        """The run to play, once prepared. After a very short search it may rest on a first guess."""
        return next(iter(self._ranking()))

    def candidates(self) -> list[Candidate]:
        """The runs that have been visited, the best first.

        Of runs that begin alike only the best is listed, if that leaves enough to compare.
        """
        usual = self._doubt(self._root) * 2
        found = []
        for run, branch in self._ranking(least_visits=1).items():
            value, spread = self._root.value(branch), self._spreads[branch]
            win = max(0.0, min(1.0, value[WIN]))
            score: float | None = value[SCORE]
            if not self._worlds.network:  # short of the end, its playouts know only the score so far
                score = spread.points / spread.results if spread.results == branch.visits else None
            found.append(Candidate(run, branch.visits, win, score, spread.margin(branch.visits, usual, win)))
        return found

    def _prepared(self) -> Iterator[None]:
        worlds = self._worlds
        branches, unfinished = yield from weigh_every_run(worlds, self._root.branches)
        self._root = InfoSet(worlds.seat, branches)
        self._runs = [first_run(self._rules, worlds.first, branch.plan) for branch in branches]
        self._untried = sorted(unfinished, key=lambda branch: branch.guess[worlds.seat])

    def _root_plans(self, state: State) -> tuple[Plan, ...]:
        rules, include, plans = self._rules, self._include, plans_for(self._rules, state)
        # A move that only begins longer plans gets a branch too, or it would be judged by those sequels alone.
        singles = [(move,) for move in rules.legal(state) if (move,) not in plans]
        plans += tuple(single for single in singles if not rules.mid_run(after(rules, state, single)))
        if not include:
            return plans
        # The included run stands in for any plan that is the same steps in another order.
        outcome, steps = after(rules, state, include), sorted(include)
        return (include, *(plan for plan in plans if sorted(plan) != steps or after(rules, state, plan) != outcome))

    def _ranking(self, least_visits: int = 0) -> dict[Plan, Branch]:
        """The runs to show, best first, each with the best plan that begins with it."""
        utilities = self._root.utilities()
        best: dict[Plan, Branch] = {}
        for index in sorted(range(len(utilities)), key=utilities.__getitem__, reverse=True):
            if (branch := self._root.branches[index]).visits >= least_visits:
                best.setdefault(self._runs[index], branch)
        shown = {*{run[0]: run for run in reversed(best)}.values()}
        for run in best:
            if len(shown) < SHORTLIST or run == self._include:
                shown.add(run)
        return {run: branch for run, branch in best.items() if run in shown}

    def _next_branch(self) -> Branch:
        ranking = self._ranking()
        leaders = list(ranking.values())[:SHORTLIST]
        if self._include and self.iterations and not self.has_answer:
            return self._root.branches[0]
        if self._include and ranking[self._include].visits < leaders[0].visits:
            return ranking[self._include]
        if self.iterations % 2:
            return min(leaders, key=lambda branch: branch.visits)
        if self.iterations % 4 == 2 and (neglected := self._neglected(ranking.values())):
            return neglected
        return self._root.most_promising(self._doubt(self._root))

    def _neglected(self, listed: Iterable[Branch]) -> Branch | None:
        """A root branch that is owed a visit, however poor its guess."""
        if self._listing and (least := min(listed, key=lambda branch: branch.visits)).visits < LEAST_LISTED:
            return least
        while self._untried and self._untried[-1].visits:
            self._untried.pop()
        return self._untried[-1] if self._untried else None

    def _follow(self, branch: Branch, world: World, spread: _Spread, depth: int = 0, playout: int = PLAYOUT) -> Value:
        """Play the branch's plan and go on, down the tree and then beyond it. Return what to add to its total."""
        drawn, plans = self._to_next_choice(branch, world)
        decision = branch.next.get((drawn, plans))
        if decision is None:
            if not plans or depth >= _DEEPEST or self._branches >= _MOST_BRANCHES:
                value = world.value(world.state)
                spread.add(value[WIN], finished=not plans)
                return value
            decision = branch.next[drawn, plans] = self._open(world, plans)
            playout -= len(plans)
        onward = decision.most_promising(self._doubt(decision))
        if playout > 0:
            decision.record(onward, self._follow(onward, world, spread, depth + 1, playout))
        else:
            spread.add(onward.guess[WIN], finished=False)
        return decision.restate()

    def _sample(self, branch: Branch, world: World, spread: _Spread, depth: int = 0) -> Value:
        """`_follow` for a game with no weights. The best of many playouts is mostly luck, so their mean goes up."""
        drawn, plans = self._to_next_choice(branch, world)
        if decision := branch.next.get((drawn, plans)):
            onward = decision.most_promising(UNFITTED_DOUBT)
            decision.record(onward, value := self._sample(onward, world, spread, depth + 1))
            return value
        seat, usual = world.state.actor, plans and rule_of_thumb(self._rules, world.state)
        value = world.value(world.state)
        spread.add(value[WIN], finished=not plans, total=value[SCORE] if world.state.actor == NOBODY else None)
        if plans and depth < _DEEPEST and self._branches < _MOST_BRANCHES:
            # The heuristic's choice goes first, or a move would be judged by how it fares against random answers.
            worse = [part - UNFITTED_DOUBT * (index == seat) for index, part in enumerate(value)]
            branches = [Branch(plan, value if plan[0] == usual else worse, 1.0) for plan in plans]
            branch.next[drawn, plans] = InfoSet(seat, branches)
            self._branches += len(plans)
        return value

    def _to_next_choice(self, branch: Branch, world: World) -> tuple[tuple[str, ...], tuple[Plan, ...]]:
        """Play a branch, and the draws and forced moves after it. Return those, and the plans to choose from next."""
        rules, state = self._rules, world.state
        for step in branch.plan:
            rules.apply(state, step)
        passed: tuple[str, ...] = ()
        while state.actor != NOBODY:
            if state.actor == CHANCE:
                pile, bag = rules.bag(state)
                luck = world.luck(pile)
                if not passed:
                    if branch.shift is None:
                        branch.shift = luck
                    luck = (branch.shift + branch.visits * _GOLDEN) % 1
                passed += (bag[int(luck * len(bag))],)
                rules.resolve(state, passed[-1])
            elif len(plans := plans_for(rules, state)) > 1:
                return passed, plans
            else:
                passed += plans[0]
                for step in plans[0]:
                    rules.apply(state, step)
        return passed, ()

    def _open(self, world: World, plans: Sequence[Plan]) -> InfoSet:
        self._branches += len(plans)
        return InfoSet(world.state.actor, [world.branch(plan) for plan in plans])

    def _doubt(self, decision: InfoSet) -> float:
        """DOUBT as a utility. A point counts for most in a close game."""
        if not self._worlds.network:
            return UNFITTED_DOUBT
        chance = decision.branches[0].guess[decision.seat]
        return DOUBT * (self._worlds.sharpness * max(0.06, chance * (1 - chance)) + POINT)
