"""Advice for people. The search finds the leading moves, and playouts to the end or an exact search judge them."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import hypot
from random import Random
from typing import Any, Final, NamedTuple

from ..core.moves import Move
from ..core.rules import Plan, RulesEngine, State
from .estimates import WIDTH, Evidence, estimate, usual_errors
from .playouts import Playout, play_out
from .search import SHORTLIST, Finding, Search
from .solving import Solution, solve
from .worlds import POINT

LISTED: Final = 5
"""So many of the best moves get playouts, as does each that was asked about."""
_FORESIGHT: Final = ((0, 0), (6, 3), (96, 8), (384, 24))
"""From which playout on each choice near the end gets how many iterations. Better playouts beat a great many."""
_TRAILING: Final = 4
"""A listed move below the best three gets one playout for this many of theirs."""
_PLAYOUT_WORK: Final = 3.0
"""The work for playouts, as a multiple of the search's."""
_HEAD_START: Final = 8
"""The search's iterations before the first playout, so that poor moves get none."""
_FIRST_WORLD: Final = 2**20
"""Playouts meet other luck than the search has chosen its moves by."""
_MOST_KEPT: Final = 200
_MOST_PLAYOUTS: Final = 4_000
_FOR_SOLVED: Final = 24
"""A solved move still gets so many playouts, to show how the game goes on."""
_SOLVING_SLICE: Final = 15
"""A piece of an exact search takes about as long as so many evaluations."""
_WORTH_SOLVING: Final = 20_000
"""The greatest breadth of a playout after which an exact search is tried."""
_ALLOWANCE: Final = 60
_SCORE_TRUST: Final = 12
"""The search's expected score counts for this many playouts."""


class Candidate(NamedTuple):
    steps: Plan
    """A whole run, or the rest of one that has begun."""
    visits: int
    win: float
    """The acting seat's chance after this move."""
    margin: float
    """It covers all the error in `win`, the evaluation's too, about 9 times in 10. It is 0 for an exact figure."""
    exact: bool
    score: float | None
    """Its expected final total. None if the game has no weights of its own and no playout has reached the end."""
    cost: float
    """How far `win` is below the first candidate's, at least 0."""
    cost_margin: float
    """Less than the two margins, since much of their error is shared. A smaller cost may be none at all."""
    playouts: Sequence[Playout]
    """The first few hundred. Only the best moves have any, and those that were asked about."""


@dataclass
class _Trials:
    """What is known of one run beyond the search's figures."""

    kept: list[Playout] = field(default_factory=list)
    results: dict[int, float] = field(default_factory=dict)
    points: float = 0.0
    choices: int | None = None
    solving_tried: bool = False
    solution: Solution | None = None


class Adviser:
    """The acting seat's moves, judged from what it may know. Its work comes in pieces, for a Pondering to call."""

    def __init__(
        self,
        rules: RulesEngine[Any],
        state: State,
        rng: Random,
        include: Iterable[Sequence[Move]] = (),
        *,
        listing: bool = True,
    ) -> None:
        """Without `listing` it spends nothing on poor moves, unless they are included."""
        self._search = Search(rules, state, rng, listing=listing)
        self._worlds, self._listed = self._search.worlds, LISTED if listing else 2
        self._near_end = rules.near_end(self._worlds.first) is not False
        self._trials: dict[Plan, _Trials] = {}
        self._playing: Iterator[None] | None = None
        """The playout under way."""
        self._solving: list[Iterator[None]] = []
        """The exact searches that are still to finish, the first under way."""
        self._playing_work = self._solving_work = 0
        self._leaders: list[Plan] = []
        self._ranked_at = 0
        """How many playouts there were when the leaders were last picked."""
        self._solved = False
        for steps in include:
            self.include(steps)

    @property
    def iterations(self) -> int:
        return self._search.iterations

    @property
    def playouts(self) -> int:
        return sum(len(trials.results) for trials in self._trials.values())

    @property
    def has_answer(self) -> bool:
        return self._search.has_answer

    @property
    def is_settled(self) -> bool:
        """Whether more work would change nothing."""
        return self._solved

    @property
    def is_even(self) -> bool:
        """Whether all the work is done that goes with the iterations so far."""
        return not self._playing and (not self._solving or self._solving_work >= self._allowance)

    def include(self, steps: Sequence[Move]) -> Plan:
        """Weigh and list these legal steps too. Return their run, which it finishes if they only begin one.

        Raises RestsOnUnknown if they name face-down cards that are too unlikely to be dealt.
        """
        self._solved = False
        return self._search.include(steps)

    def is_sure(self, run: Plan) -> bool:
        """Whether a run is legal whatever the face-down cards are."""
        return self._worlds.is_sure(run)

    def work(self, *, owed_only: bool = False) -> None:
        before = self._worlds.evaluations
        # An exact search may well fail, so it gets no more than half of the time.
        if self._solving and (self._solving_work <= before or (owed_only and not self._playing)):
            self._solving_work += _SOLVING_SLICE
            if next(self._solving[0], True):
                del self._solving[0]
        elif self._playing:
            if next(self._playing, True):
                self._playing = None
            self._playing_work += self._worlds.evaluations - before
        else:
            self._search.work()
        if not self._playing and self.has_answer and (run := self._next_to_play()):
            self._playing = self._play(run)

    def candidates(self) -> list[Candidate]:
        """The best first. Of runs that begin alike only the best is listed, if that leaves enough to compare."""
        if not (findings := self._search.findings()):
            return []
        trials = [self._trials.get(finding.run) or _Trials() for finding in findings]
        errors = usual_errors(self._worlds.rules.game_type, near_end=self._near_end)
        evidence = [
            Evidence(found.win, found.noise, self._results(tried), tried.choices)
            for found, tried in zip(findings, trials, strict=True)
        ]
        rows = []
        most_lead = max((f.lead for f, tried in zip(findings, trials, strict=True) if not tried.solution), default=0.0)
        for found, tried, (win, margin, own) in zip(findings, trials, estimate(evidence, errors), strict=True):
            # Points count a little beside an estimate, and only part exact chances that are equal.
            score, points = self._score(found, tried), POINT * (found.lead - most_lead)
            if exact := tried.solution:
                win, margin, own, score, points = exact.win, 0.0, 0.0, exact.score, 1e-9 * exact.lead
            row = Candidate(found.run, found.visits, win, margin, bool(exact), score, 0.0, 0.0, tried.kept)
            rows.append((win + points, own, row))
        # A sure win goes before one that only looks sure, and a sure loss after any hope.
        rows.sort(key=lambda row: (row[2].exact * ((row[2].win == 1) - (row[2].win == 0)), row[0]), reverse=True)
        _, best_error, best = rows[0]
        return [best] + [
            row._replace(
                cost=max(0.0, best.win - row.win),
                cost_margin=best.margin + row.margin if best.exact or row.exact else WIDTH * hypot(best_error, own),
            )
            for _, own, row in rows[1:]
        ]

    @property
    def _allowance(self) -> int:
        """The work that a small number of iterations warrants near the end, beside the search's own."""
        return _ALLOWANCE * (self.iterations + 1)

    def _results(self, tried: _Trials) -> dict[int, float]:
        """Near the end the first third are left out, since the later ones were played better."""
        outdated = len(tried.results) // 3 if self._near_end and tried.choices else 0
        return {} if tried.solution else dict(islice(tried.results.items(), outdated, None))

    def _score(self, found: Finding, tried: _Trials) -> float | None:
        trust = _SCORE_TRUST if self._worlds.network and self._worlds.rules.game_type.is_fitted else 0
        weight = trust + len(tried.results)
        return (trust * found.score + tried.points) / weight if weight else None

    def _next_to_play(self) -> Plan | None:
        trials = {found.run: self._trials.setdefault(found.run, _Trials()) for found in self._search.findings()}
        if not self._ranked_at or self.playouts > 1.2 * self._ranked_at:
            self._leaders = [row.steps for row in self.candidates()] if self.playouts else [*trials]
            self._ranked_at = self.playouts
        # The search may have found a new favourite since.
        ranked = [run for run in dict.fromkeys([*[*trials][:1], *self._leaders, *trials]) if run in trials]
        unsolved, included = [run for run in ranked if not trials[run].solution], self._search.included
        self._solved = not unsolved and self._search.has_tried_all
        chosen = [run for rank, run in enumerate(unsolved) if rank < self._listed or run in included]
        # Near the end one playout is quick, and tells whether an exact search is worth trying.
        early = self._near_end and self._playing_work < self._allowance / 2
        if early and (untried := [run for run in chosen if not trials[run].results]):
            return untried[0]
        search_work = self._worlds.evaluations - self._playing_work
        if self.iterations < _HEAD_START or self._playing_work >= _PLAYOUT_WORK * search_work:
            return None
        chosen += [run for run in ranked[:LISTED] if run not in unsolved and len(trials[run].kept) < _FOR_SOLVED]
        leading = {*ranked[:SHORTLIST], *included}
        turns = {run: (len(trials[run].results) + 1) * (1 if run in leading else _TRAILING) for run in chosen}
        return min(turns, key=turns.__getitem__) if turns and min(turns.values()) <= _MOST_PLAYOUTS else None

    def _play(self, run: Plan) -> Iterator[None]:
        tried = self._trials[run]
        playout = yield from self.play_on(run, len(tried.results))
        tried.results[playout.world] = playout.won
        tried.points += playout.score
        tried.choices = max(tried.choices or 0, playout.choices)
        if len(tried.kept) < min(_MOST_KEPT, len(tried.results)):
            tried.kept.append(playout)
        self._worlds.evaluations += 1  # or a run that ends the game would cost nothing
        small = self._near_end and playout.breadth <= _WORTH_SOLVING
        if small and not tried.solving_tried and self._worlds.first_tells_all:
            tried.solving_tried = True
            self._solving.append(self._solve(run))

    def _solve(self, run: Plan) -> Iterator[None]:
        if solution := (yield from solve(self._worlds.rules, self._worlds.first, run)):
            # The playouts so far did not follow it.
            self._trials[run] = _Trials(solving_tried=True, solution=solution)
            yield from self._play(run)

    def play_on(
        self, run: Plan, number: int, until: Callable[[State], bool] | None = None
    ) -> Generator[None, None, Playout]:
        """A listed run in the numbered world, and on to the end or to the first choice at which `until` holds."""
        solution = self._trials.get(run, _Trials()).solution
        branch = self._search.branch_of(run)
        world = self._worlds.world(_FIRST_WORLD + number, branch.plan)
        foresight = max(each for first, each in _FORESIGHT if first <= number) if self._near_end and not until else 0
        solved = solution.choices if solution else {}
        playout = yield from play_out(world, branch, run if solution else branch.plan, solved, foresight, until)
        return playout._replace(world=number)
