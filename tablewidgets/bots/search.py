"""Information-set Monte Carlo tree search, with redealt secrets and cut-off playouts. docs/bots.md explains it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import hypot
from random import Random
from typing import Any, Final, NamedTuple

from ..core.moves import Move
from ..core.rules import Plan, RulesEngine, State
from ..text.errors import TableError
from ..text.messages import msg
from .descent import Descent, Spread
from .endings import weigh_every_run
from .plans import after, first_run, goes_on, plans_for
from .tree import SCORE, WIN, Branch, InfoSet
from .worlds import POINT, Worlds

SHORTLIST: Final = 3
"""Every other iteration goes to the least visited of this many best moves."""
LEAST_LISTED: Final = 4
"""The visits that a search for a list of moves gives to each of them, as time allows."""
_LEAST_FOR_CLEAR: Final = 12
_CLEAR: Final = 1.0
"""A clear lead is more than this many times the doubt in a guess and the noise of the search together."""


class RestsOnUnknown(TableError):
    def __init__(self) -> None:
        super().__init__(msg("That move cannot be weighed until the face-down cards are named."))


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
        self._rules, self._listing, self._descent = rules, listing, Descent(self.worlds)
        world = self.worlds.world(0)
        self._root = self._descent.open(world, self._root_plans(world.state))
        self._runs: list[Plan] = []
        """The first run of each root branch."""
        self._untried: list[Branch] = []
        """Near the end, the root branches that are each owed a visit, the best last."""
        self._spreads: dict[Branch, Spread] = defaultdict(Spread)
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
    def is_clear(self) -> bool:
        """Whether the best run is so far ahead that more search would hardly change the choice."""
        if self.iterations < _LEAST_FOR_CLEAR or not self.has_tried_all:
            return False
        best, *others = self.findings()[:SHORTLIST]
        doubt = _CLEAR * self._descent.doubt(self._root)
        return all(
            best.win - other.win + POINT * (best.lead - other.lead) > doubt + _CLEAR * hypot(best.noise, other.noise)
            for other in others
        )

    @property
    def has_tried_all(self) -> bool:
        owed = self._ranking().values() if self._listing else [*self._ranking().values()][:SHORTLIST]
        return all(branch.visits for branch in (*owed, *self._untried))

    def include(self, steps: Sequence[Move]) -> Plan:
        """Return the whole run. If the steps only begin one, it is finished as seems best at a glance."""
        if not self.worlds.allow(run := tuple(steps)):
            raise RestsOnUnknown
        rules, world = self._rules, self.worlds.world(0, run)
        world.state = after(rules, world.state, run)
        while goes_on(rules, world.state, self.worlds.seat):
            begun = [each[len(run) :] for each in self._ranking() if each[: len(run)] == run]
            rest = begun[0] if begun else world.best_at_a_glance(plans_for(rules, world.state))
            rest = first_run(rules, world.state, rest)
            run, world.state = run + rest, after(rules, world.state, rest)
        if not self.worlds.allow(run):
            raise RestsOnUnknown
        if run not in self.included:
            self.included.append(run)
            if self._preparation is None:
                self._add_included()
        return run

    def work(self, *, owed_only: bool = False) -> None:
        """One iteration, or a little of what comes before the first. Near the end of a game that may be much."""
        if self._preparation is None:
            self.iterate()
        elif next(self._preparation, True):
            self._preparation = None

    def iterate(self) -> None:
        while self._preparation:
            self.work()
        branch = self._next_branch()
        self._descent.visit(self._root, branch, self.worlds.world(branch.visits, branch.plan), self._spreads[branch])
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
        usual, seat, found = self._descent.doubt(self._root) * 2, self.worlds.seat, []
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
        plans += tuple(single for single in singles if not rules.mid_run(after(rules, state, single)))
        return tuple(filter(self.worlds.is_sure, plans)) or plans

    def _add_included(self) -> None:
        """An included run stands in for a plan that is the same steps in another order, or else gets a branch."""
        rules, first, branches = self._rules, self.worlds.first, self._root.branches
        for run in self.included:
            if run in self._runs:
                continue
            for index, branch in enumerate(branches):
                alike = (
                    sorted(branch.plan) == sorted(run) and branch.plan not in self.included and self.worlds.is_sure(run)
                )
                if alike and after(rules, first, branch.plan) == after(rules, first, run):
                    branch.plan = self._runs[index] = run
                    break
            else:
                branches.append(self.worlds.world(0, run).branch(run))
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
        return self._root.most_promising(self._descent.doubt(self._root))

    def _neglected(self, listed: Iterable[Branch]) -> Branch | None:
        """A root branch that is owed a visit, however poor its guess."""
        if self._listing and (least := min(listed, key=lambda branch: branch.visits)).visits < LEAST_LISTED:
            return least
        while self._untried and self._untried[-1].visits:
            self._untried.pop()
        return self._untried[-1] if self._untried else None
