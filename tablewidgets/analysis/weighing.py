"""Work on one position, a slice at a time. It starts from a store's figures, and replaces them with better ones."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from random import Random
from time import perf_counter
from typing import Any, Final

from ..bots.advice import Adviser, Candidate
from ..bots.evaluation import result
from ..bots.onlooker import Chances, Onlooker
from ..bots.pondering import SLICE, Effort, Pondering
from ..bots.search import RestsOnUnknown
from ..core.chance import derive
from ..core.moves import Move
from ..core.rules import NOBODY, Plan, RulesEngine, State
from ..core.viewpoints import Viewpoint
from .explaining import Explainer
from .figures import Figures, Store, Weighed, estimated, key_of, shared_out, uncertain, weighed, whole_range
from .lines import Line
from .reasons import Reason

_MOST_REMEMBERED: Final = 8
"""Of the moves that were asked about at an earlier visit."""
_FIRST_REASONS: Final = 0.3
"""Seconds of search before them. They are found again each time that the search has doubled."""


class Weighing:
    """The moves of the seat to move, from what it may know. Once the search is done, the listed ones get reasons."""

    def __init__(
        self,
        store: Store,
        rules: RulesEngine[Any],
        state: State,
        effort: Effort,
        seed: int,
        asked: Iterable[Sequence[Move]] = (),
        *,
        made_up: bool,
        listing: bool = True,
    ) -> None:
        """Without `listing` it only finds what the moves that are asked about cost, as far as they can be weighed."""
        self._store, self._rules, self._state, self._listing = store, rules, state, listing
        self._key, self._made_up = key_of(rules, state, state.actor, made_up=made_up), made_up
        self._adviser = Adviser(rules, state, Random(derive(seed, "analysis", 0)), listing=listing)
        self._pondering = Pondering(self._adviser, effort)
        self._onlooker = Onlooker(rules, state, state.actor, seed) if rules.seats != 2 else None
        earlier = stored.asked[-_MOST_REMEMBERED:] if (stored := store.get(self._key)) else ()
        self._asked: list[Plan] = []
        for steps in (*earlier, *asked):
            with suppress(RestsOnUnknown):
                self.include(steps)
        self._explainer = Explainer(rules, state, self._adviser)
        self._reasons: dict[Plan, Reason] = {}
        self._lines: dict[Plan, Line] = {}
        self._job: Iterator[None] | None = None
        self._reasons_due = _FIRST_REASONS
        self._closing = False
        """Whether the last job has begun."""
        self._published: Figures | None = None

    @property
    def figures(self) -> Figures | None:
        return self._store.get(self._key)

    @property
    def done(self) -> bool:
        return self._closing and self._job is None

    def include(self, steps: Sequence[Move]) -> None:
        """Weigh these legal steps too. Raises RestsOnUnknown if they name too many unknown cards."""
        if (run := self._adviser.include(steps)) not in self._asked:
            self._asked.append(run)

    def prolong(self, seconds: float) -> None:
        """Search on for so long at least."""
        pondering = self._pondering
        pondering.effort = Effort(max(pondering.spent + seconds, 0 if self._closing else pondering.effort.seconds))
        self._job, self._closing = None, False

    def search(self) -> Iterator[None]:
        """All of the search and no reasons. It yields after each slice."""
        while not self._pondering.done:
            self._pondering.think()
            yield
        self._publish()

    def explain(self, move: Weighed) -> Iterator[None]:
        """Find a move's reason, after the search. It yields often."""
        yield from self._explaining([move])
        self._publish()

    def finish(self) -> Figures:
        """All the work at once. Every move that was searched gets a line."""
        for _ in self.search():
            pass
        assert self.figures is not None
        for _ in self._explaining(self.figures.listed):
            pass
        for move in self._adviser.candidates():
            for _ in () if move.steps in self._lines else self._find_line(move, quick=True):
                pass
        self._closing = True
        self._publish()
        return self.figures

    def think(self) -> None:
        """One slice, for someone who watches: reasons come early, and are renewed."""
        if self._job:
            began = perf_counter()
            if all(perf_counter() - began < SLICE for _ in self._job):
                self._job = None
        else:
            self._pondering.think()
        self._publish()
        if self._job is None and not self._closing and self._adviser.has_answer and (figures := self.figures):
            self._job = self._next_job(figures)

    def _next_job(self, figures: Figures) -> Iterator[None] | None:
        spent = self._pondering.spent
        if self._pondering.done:
            # The search's tree now guides the playouts better than it did.
            self._explainer, self._closing = Explainer(self._rules, self._state, self._adviser), True
            return self._explaining(figures.listed)
        if spent >= self._reasons_due:
            self._reasons_due = 2 * spent
            return self._explaining(figures.listed)
        lacking = [move for move in figures.listed if figures.other_than(move) and not figures.reason(move)]
        return self._explaining(lacking) if lacking and spent >= _FIRST_REASONS and figures is self._published else None

    def _explaining(self, moves: Sequence[Weighed]) -> Iterator[None]:
        figures, candidates = self.figures, {each.steps: each for each in self._adviser.candidates()}
        assert figures is not None
        for move in moves:
            other = figures.other_than(move)
            # Stored figures that are still the better ones may have a move that this search has not.
            if candidate := candidates.get(move.steps):
                if other and other.steps in candidates:
                    self._reasons[move.steps] = yield from self._explainer.reason(candidate, candidates[other.steps])
                if self._listing:
                    yield from self._find_line(candidate)

    def _find_line(self, move: Candidate, *, quick: bool = False) -> Iterator[None]:
        self._lines[move.steps] = yield from self._explainer.line(move, quick=quick)

    def _publish(self) -> None:
        if not self._adviser.has_answer:
            return
        stored, candidates = self.figures, self._adviser.candidates()
        if self._made_up:
            candidates = [
                each._replace(exact=False, margin=whole_range(uncertain(each.win)), cost_margin=1.0)
                for each in candidates
            ]
        reasons, lines = (stored.reasons, {**stored.lines, **self._lines}) if stored else ({}, dict(self._lines))
        if stored is None or stored is self._published or self._outdoes(stored, candidates):
            moves, adviser = weighed(candidates), self._adviser
            chances, reasons = self._chances(moves[0], candidates[0]), {**reasons, **self._reasons}
            figures = Figures(chances, adviser.iterations, adviser.playouts, moves, [*self._asked], reasons, lines)
            figures = self._published = figures._replace(finished=self.done)
        else:
            fitting = {move.steps: reason for move in stored.moves if (reason := stored.reason(move))}
            asked = list(dict.fromkeys([*stored.asked, *self._asked]))
            figures = stored._replace(asked=asked, reasons=self._reasons | fitting, lines=lines, finished=self.done)
        self._store.put(self._key, figures)

    def _outdoes(self, stored: Figures, candidates: Sequence[Candidate]) -> bool:
        if self._adviser.is_settled or not all(map(stored.of, self._asked)):
            return True
        as_exact = sum(each.exact for each in candidates) >= sum(move.exact for move in stored.listed)
        return as_exact and self._adviser.iterations >= stored.iterations

    def _chances(self, best: Weighed, candidate: Candidate) -> Chances:
        """The search has the mover's chance alone. The rivals share the rest as the evaluation and the playouts say."""
        seat, seats = self._state.actor, self._rules.seats
        if self._onlooker is None or best.win == 1 or seats == 1:
            return Chances([best.win if each == seat else 1 - best.win for each in range(seats)], [best.margin] * seats)
        wins, margins = map(list, estimated(self._onlooker.chances([each.end for each in candidate.playouts[:60]])))
        del wins[seat]
        wins = [round(win, 9) for win in shared_out(wins, 1 - best.win)]
        wins.insert(seat, best.win)
        margins[seat] = best.margin
        return Chances(wins, [*map(whole_range, wins)] if self._made_up else margins)


class Watching:
    """Every seat's chance, for a viewpoint that does not know what the seat to move knows."""

    def __init__(
        self,
        store: Store,
        rules: RulesEngine[Any],
        state: State,
        viewpoint: Viewpoint,
        effort: Effort,
        seed: int,
        *,
        made_up: bool,
    ) -> None:
        self._store, self._key, self._made_up = store, onlookers_key(rules, state, viewpoint, made_up=made_up), made_up
        self._pondering = Pondering(Onlooker(rules, state, viewpoint, seed), effort)
        self._known = None
        if state.actor == NOBODY and rules.winners(state) and not made_up:
            self._known = Chances(result(rules, state).wins, [0.0] * rules.seats)
        self._publish()

    @property
    def figures(self) -> Figures | None:
        return self._store.get(self._key)

    @property
    def done(self) -> bool:
        return self._known is not None or self._pondering.done

    def search(self) -> Iterator[None]:
        while not self.done:
            self.think()
            yield

    def think(self) -> None:
        self._pondering.think()
        self._publish()

    def _publish(self) -> None:
        onlooker, stored = self._pondering.thinker, self.figures
        if stored is None or onlooker.playouts > stored.playouts:
            chances = self._known or estimated(onlooker.chances())
            if self._made_up:
                chances = Chances(chances.wins, [*map(whole_range, chances.wins)])
            self._store.put(self._key, Figures(chances, onlooker.iterations, onlooker.playouts))


def onlookers_key(rules: RulesEngine[Any], state: State, viewpoint: Viewpoint, *, made_up: bool) -> str:
    return f"{key_of(rules, state, viewpoint, made_up=made_up)} watched"
