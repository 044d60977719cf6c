"""Information-set Monte Carlo tree search, with redealt secrets and cut-off playouts. docs/bots.md explains it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import Any, Final, NamedTuple

from ..core.moves import Move
from ..core.rules import Plan, RulesEngine, State
from .endings import weigh_every_run
from .plans import after, first_run, goes_on, plans_for, rule_of_thumb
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
_DEEPEST: Final = 40
_MOST_BRANCHES: Final = 150_000
"""The tree stops growing here, at about 80 MB."""
_GOLDEN: Final = (sqrt(5) - 1) / 2
"""Steps of this length spread a branch's draws evenly over the bag, however few they are."""


class Finding(NamedTuple):
    """The search's figures for one run."""

    run: Plan
    visits: int
    win: float
    noise: float
    """The standard error of `win` through the luck of the search. The evaluation's error is not in it."""
    score: float
    lead: float
    """Over the average rival, in the end."""


@dataclass
class _Spread:
    """How the win chances at the ends of one root branch's playouts vary."""

    sum: float = 0.0
    squares: float = 0.0

    def add(self, win: float) -> None:
        self.sum += win
        self.squares += win * win

    def error(self, visits: int, usual: float) -> float:
        """One playout of the `usual` deviation is counted in, since a few that agree prove little."""
        scatter = max(0.0, self.squares - self.sum**2 / visits) if visits else 0.0
        return sqrt(scatter + usual**2) / (visits + 1)


class Search:
    """The acting seat's moves, weighed from what it may know. It does not change the state.

    With `listing` it spares some visits for the poorer moves, so that they too can be shown.
    """

    is_even = True
    is_settled = False

    def __init__(self, rules: RulesEngine[Any], state: State, rng: Random, *, listing: bool = False) -> None:
        self.iterations = 0
        self.worlds = Worlds(rules, state, rng)
        self.included: list[Plan] = []
        """The runs that must be among the findings. Each is visited as often as the best."""
        self._rules, self._listing, self._branches = rules, listing, 0
        world = self.worlds.world(0)
        self._root = self._open(world, self._root_plans(world.state))
        self._runs: list[Plan] = []
        """The first run of each root branch."""
        self._untried: list[Branch] = []
        """Near the end, the root branches that are each owed a visit, the best last."""
        self._spreads: dict[Branch, _Spread] = defaultdict(_Spread)
        self._preparation: Iterator[None] | None = self._prepared()
        self.work()

    @property
    def is_forced(self) -> bool:
        return self._preparation is None and len(set(self._runs)) == 1

    @property
    def has_answer(self) -> bool:
        """Whether there are findings, with the included runs among them."""
        return self.iterations > 0 and (not self.included or set(self.included) <= set(self._ranking(least_visits=1)))

    @property
    def has_tried_all(self) -> bool:
        owed = self._ranking().values() if self._listing else [*self._ranking().values()][:SHORTLIST]
        return all(branch.visits for branch in (*owed, *self._untried))

    def include(self, steps: Sequence[Move]) -> Plan:
        """Return the whole run. If the steps only begin one, it is finished as seems best at a glance."""
        rules, world, run = self._rules, self.worlds.world(0), tuple(steps)
        world.state = after(rules, world.state, run)
        while goes_on(rules, world.state, self.worlds.seat):
            begun = [each[len(run) :] for each in self._ranking() if each[: len(run)] == run]
            rest = begun[0] if begun else world.best_at_a_glance(plans_for(rules, world.state))
            rest = first_run(rules, world.state, rest)
            run, world.state = run + rest, after(rules, world.state, rest)
        if run not in self.included:
            self.included.append(run)
            if self._preparation is None:
                self._add_included()
        return run

    def work(self) -> None:
        """One iteration, or a little of what comes before the first. Near the end of a game that may be much."""
        if self._preparation is None:
            self.iterate()
        elif next(self._preparation, True):
            self._preparation = None

    def iterate(self) -> None:
        while self._preparation:
            self.work()
        branch = self._next_branch()
        world, spread = self.worlds.world(branch.visits), self._spreads[branch]
        playout = self._follow if self.worlds.network else self._sample
        self._root.record(branch, playout(branch, world, spread))
        self.iterations += 1

    def choice(self) -> Plan:
        """The run to play, once prepared. After a very short search it may rest on a first guess."""
        return next(iter(self._ranking()))

    def branch_of(self, run: Plan) -> Branch:
        """The best plan that begins with a run."""
        ranked = zip(self._root.utilities(), self._runs, self._root.branches, strict=True)
        return max((each for each in ranked if each[1] == run), key=lambda each: each[0])[2]

    def findings(self) -> list[Finding]:
        """For the runs that have been visited, the best first."""
        usual, seat, found = self._doubt(self._root) * 2, self.worlds.seat, []
        for run, branch in self._ranking(least_visits=1).items():
            value, noise = self._root.value(branch), self._spreads[branch].error(branch.visits, usual)
            lead = (value[seat] - value[WIN]) / POINT
            found.append(Finding(run, branch.visits, max(0.0, min(1.0, value[WIN])), noise, value[SCORE], lead))
        return found

    def _prepared(self) -> Iterator[None]:
        worlds = self.worlds
        branches, unfinished = yield from weigh_every_run(worlds, self._root.branches)
        self._root = InfoSet(worlds.seat, branches)
        self._runs = [first_run(self._rules, worlds.first, branch.plan) for branch in branches]
        self._untried = sorted(unfinished, key=lambda branch: branch.guess[worlds.seat])
        self._add_included()

    def _root_plans(self, state: State) -> tuple[Plan, ...]:
        rules, plans = self._rules, plans_for(self._rules, state)
        # A move that only begins longer plans gets a branch too, or it would be judged by those sequels alone.
        singles = [(move,) for move in rules.legal(state) if (move,) not in plans]
        return plans + tuple(single for single in singles if not rules.mid_run(after(rules, state, single)))

    def _add_included(self) -> None:
        """An included run stands in for a plan that is the same steps in another order, or else gets a branch."""
        rules, first, branches = self._rules, self.worlds.first, self._root.branches
        for run in self.included:
            if run in self._runs:
                continue
            for index, branch in enumerate(branches):
                alike = sorted(branch.plan) == sorted(run) and branch.plan not in self.included
                if alike and after(rules, first, branch.plan) == after(rules, first, run):
                    branch.plan = self._runs[index] = run
                    break
            else:
                branches.append(self.worlds.world(0).branch(run))
                self._runs.append(run)

    def _ranking(self, least_visits: int = 0) -> dict[Plan, Branch]:
        """The runs to show, best first, each with the best plan that begins with it."""
        utilities = self._root.utilities()
        best: dict[Plan, Branch] = {}
        for index in sorted(range(len(utilities)), key=utilities.__getitem__, reverse=True):
            if (branch := self._root.branches[index]).visits >= least_visits:
                best.setdefault(self._runs[index], branch)
        shown = {*{run[0]: run for run in reversed(best)}.values()}
        for run in best:
            if len(shown) < SHORTLIST or run in self.included:
                shown.add(run)
        return {run: branch for run, branch in best.items() if run in shown}

    def _next_branch(self) -> Branch:
        ranking = self._ranking()
        leaders = list(ranking.values())[:SHORTLIST]
        if self.included:
            asked = min((ranking[run] for run in self.included), key=lambda branch: branch.visits)
            # One that is included late catches up without holding the others still.
            if self.iterations and (not asked.visits or (self.iterations % 3 and asked.visits < leaders[0].visits)):
                return asked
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
                spread.add(value[WIN])
                return value
            decision = branch.next[drawn, plans] = self._open(world, plans)
            playout -= len(plans)
        onward = decision.most_promising(self._doubt(decision))
        if playout > 0:
            decision.record(onward, self._follow(onward, world, spread, depth + 1, playout))
        else:
            spread.add(onward.guess[WIN])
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
        spread.add(value[WIN])
        if plans and depth < _DEEPEST and self._branches < _MOST_BRANCHES:
            # The heuristic's choice goes first, or a move would be judged by how it fares against random answers.
            worse = [part - UNFITTED_DOUBT * (index == seat) for index, part in enumerate(value)]
            branches = [Branch(plan, value if plan[0] == usual else worse, 1.0) for plan in plans]
            branch.next[drawn, plans] = InfoSet(seat, branches)
            self._branches += len(plans)
        return value

    def _to_next_choice(self, branch: Branch, world: World) -> tuple[tuple[str, ...], tuple[Plan, ...]]:
        def spread_evenly(luck: float) -> float:
            if branch.shift is None:
                branch.shift = luck
            return (branch.shift + branch.visits * _GOLDEN) % 1

        return world.advance(branch.plan, spread_evenly)

    def _open(self, world: World, plans: Sequence[Plan]) -> InfoSet:
        self._branches += len(plans)
        return InfoSet(world.state.actor, [world.branch(plan) for plan in plans])

    def _doubt(self, decision: InfoSet) -> float:
        """DOUBT as a utility. A point counts for most in a close game."""
        if not self.worlds.network:
            return UNFITTED_DOUBT
        chance = decision.branches[0].guess[decision.seat]
        return DOUBT * (self.worlds.sharpness * max(0.06, chance * (1 - chance)) + POINT)
