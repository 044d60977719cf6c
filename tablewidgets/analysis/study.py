"""A line of play from what a viewpoint may know: the chances to win, what was luck, and what each choice cost."""

from collections.abc import Iterator, Sequence
from time import perf_counter
from typing import Final, NamedTuple

from ..bots.onlooker import Chances
from ..bots.plans import after
from ..bots.pondering import MOST_ITERATIONS, Effort
from ..core.chance import derive
from ..core.cursor import Cursor
from ..core.moves import Move
from ..core.rules import NOBODY, Plan, State
from ..core.tree import Node
from ..core.viewpoints import Viewpoint, sees
from ..text.errors import TableError
from .asking import is_spelt_out
from .figures import Figures, Store, Weighed, key_of, shared_out
from .knowing import knows_the_mover
from .lines import notation
from .looks import Cores, Look, take_elsewhere
from .luck import at_a_glance, luck_of
from .weighing import onlookers_key

SECONDS: Final = 20.0
MOST_LISTED: Final = 8
"""So many of the costliest moves have a reason, however short the time."""
_FIRST, _SHARPENING, _CHECKING, _EXPLAINING = 0.35, 0.25, 0.3, 0.1
"""The shares of the time: for every position, for those where it buys most, for the costliest moves, for reasons."""
_MOST_SHARPENED: Final = 16
_SUSPECTS: Final = 8
"""Among hundreds of quick estimates the worst are partly noise, so this many are searched afresh, and for longer."""
_LONGER: Final = 4
"""The iterations of a second look, as a multiple of the first's."""
_MOST_FOR_ONE: Final = 1 / 40
"""The share of the time for the first look at one position, however few there are."""
_LONG_SECONDS, _LONG_ITERATIONS = 3.0, 2_000
"""A smaller review would be over about as soon as other processes had started."""


class PlayedRun(NamedTuple):
    """One run of the line."""

    last: Node
    steps: Plan
    state: State
    """As it stood before the run."""


class Point(NamedTuple):
    """Each seat's win chance at a position, and how much of its change the draws of the run before it made."""

    chances: Chances
    luck: Sequence[float]
    knower: int | None
    """The seat to move, if the figures are from what it may know."""


class Study:
    """The line in view, whole runs only. It follows no later change of the game. Its figures are all in the store."""

    def __init__(self, cursor: Cursor, store: Store, effort: Effort, seed: int, cores: Cores | None = None) -> None:
        self._rules, self.store, self.effort, self.seed = cursor.rules, store, effort, seed
        self.root = cursor.match.root
        self.runs, end, self._made_up = _runs(cursor.line)
        if not self.runs:
            raise TableError("There is no move to review yet.")
        self.finished: list[Viewpoint] = []
        self._states = [*(run.state for run in self.runs), end]
        """At each point. Run `i` leads from point `i` to the next."""
        size = effort.iterations and effort.iterations * len(self._states)
        is_long = size >= _LONG_ITERATIONS if size else effort.seconds >= _LONG_SECONDS
        self._cores = cores if is_long and not self._rules.game_type.plugin else None
        self._keys: dict[tuple[int, Viewpoint], str] = {}
        self._knowers: dict[tuple[int, Viewpoint], int | None] = {}
        self._glances: dict[tuple[int, Viewpoint], list[float]] = {}
        unknown = any(map(self._rules.has_unknown, self._states))
        self._open = [(node, node.outcomes, node.named) for node in cursor.line] if unknown else []
        store.reviewed = set()

    @property
    def is_current(self) -> bool:
        """It is not once a card on its line has been named, which changes a node in place."""
        return all(node.outcomes is outcomes and node.named is named for node, outcomes, named in self._open)

    def resume(self, finished: Sequence[Viewpoint]) -> None:
        """Take up a study whose work for these viewpoints is in the store."""
        self.finished = list(finished)
        self.store.reviewed = self.store.keys()

    def figures(self, point: int, viewpoint: Viewpoint) -> Figures:
        """Once the work for this viewpoint is done."""
        figures = self.store.get(self._key(point, viewpoint))
        assert figures is not None
        return figures

    def curve(self, viewpoint: Viewpoint) -> list[Point]:
        """The start, and a point after each run."""
        return [
            Point(self.figures(point, viewpoint).chances, self._luck(point, viewpoint), self._knower(point, viewpoint))
            for point in range(len(self._states))
        ]

    def told(self, index: int, viewpoint: Viewpoint) -> str:
        """A run's notation, as far as the viewpoint saw it."""
        run = self.runs[index]
        hidden = not sees(viewpoint, run.state.actor) and any(map(self._rules.is_secret, run.steps))
        return run.steps[0].verb if hidden else notation(run.steps)

    def verdict(self, index: int, viewpoint: Viewpoint) -> Weighed | None:
        """On a run that was a choice, if the viewpoint may hear it: a better move tells of the player's hand."""
        played = self._played(index, viewpoint)
        figures = self.store.get(self._key(index, viewpoint)) if played else None
        if not (played and figures and (figures.moves[1:] or self._was_a_choice(index))):
            return None
        return figures.of(played)

    def mistakes(self, viewpoint: Viewpoint) -> dict[int, Weighed]:
        """By index in `runs`, the costliest first."""
        verdicts = ((index, self.verdict(index, viewpoint)) for index in range(len(self.runs)))
        found = [(index, verdict) for index, verdict in verdicts if verdict and verdict.is_mistake]
        return dict(sorted(found, key=lambda each: -each[1].cost))

    def work(self, viewpoint: Viewpoint) -> Iterator[float]:
        """Do what is still to do for this viewpoint. After each short slice, yield the share that is done."""
        done = 0.0
        for stage, share in (
            (self._first_looks, _FIRST),
            (self._sharpen, _SHARPENING),
            (self._check, _CHECKING),
            (self._explain, _EXPLAINING),
        ):
            for part in stage(viewpoint):
                yield done + share * part
            done += share
            if viewpoint in self.finished:
                return
        self.finished.append(viewpoint)

    def _first_looks(self, viewpoint: Viewpoint) -> Iterator[float]:
        def is_due(point: int) -> bool:
            stored, played = self.store.get(self._key(point, viewpoint)), self._played(point, viewpoint)
            return stored is None or bool(played and not (played in stored.asked and stored.of(played)))

        looks = []
        for point in range(len(self._states)):
            looks += [self._look(point, viewpoint, self._first_effort, 0)] if is_due(point) else []
            self._glance(point, viewpoint)
            yield 0.0
        yield from self._take(looks)

    def _sharpen(self, viewpoint: Viewpoint) -> Iterator[float]:
        """Time buys most where the margin is wide and playouts are short: late in a game that is still open."""

        def promise(point: int) -> tuple[float, int]:
            figures = self.figures(point, viewpoint)
            variance = (max(figures.chances.margins) / 2) ** 2
            # As many playouts again, for each time as long. One result has a variance of a quarter at most.
            news = variance * _LONGER * (figures.playouts + 0.25)
            return variance * news / (news + 0.25), point

        # A few iterations more would buy nothing.
        count = min(_MOST_SHARPENED, len(self._states) // 6, (self.effort.iterations or MOST_ITERATIONS) // 4)
        chosen = sorted(range(len(self._states)), key=promise, reverse=True)[:count]
        yield from self._take([self._look(point, viewpoint, self._longer(_SHARPENING / count), 1) for point in chosen])

    def _check(self, viewpoint: Viewpoint) -> Iterator[float]:
        verdicts = ((index, self.verdict(index, viewpoint)) for index in range(len(self.runs)))
        costs = {index: verdict.cost for index, verdict in verdicts if verdict and verdict.cost and verdict.cost_margin}
        seats = {self.runs[index].state.actor for index in costs}
        each, ranked = max(3, _SUSPECTS // max(1, len(seats))), sorted(costs, key=lambda index: -costs[index])
        chosen = [i for seat in seats for i in [i for i in ranked if self.runs[i].state.actor == seat][:each]]
        effort = self._longer(_CHECKING / max(1, len(chosen)))
        yield from self._take([self._look(index, viewpoint, effort, 2, explained=True) for index in chosen])

    def _explain(self, viewpoint: Viewpoint) -> Iterator[float]:
        self._doubt(viewpoint)
        mistakes, left = self.mistakes(viewpoint), _EXPLAINING * self.effort.seconds
        for number, (index, verdict) in enumerate(mistakes.items()):
            in_time = number < MOST_LISTED or self.effort.iterations or left > 0
            if in_time and not self.figures(index, viewpoint).reason(verdict):
                began = perf_counter()
                for _ in self._look(index, viewpoint, self._first_effort, 0, explained=True).take(self.store):
                    left -= perf_counter() - began
                    yield number / len(mistakes)
                    began = perf_counter()
        self._doubt(viewpoint)  # the figures may have been renewed

    def _doubt(self, viewpoint: Viewpoint) -> None:
        """The position after a mistake is a second opinion. Where it is kinder, the margin grows to cover it."""
        for index, verdict in self.mistakes(viewpoint).items():
            run, figures = self.runs[index], self.figures(index, viewpoint)
            seat = run.state.actor
            if verdict.exact or run.last.outcomes or seat not in (viewpoint, self._states[index + 1].actor):
                continue
            if self._states[index + 1].actor == NOBODY:  # the result shows secrets that the seat could not know
                continue
            gap = round(self.figures(index + 1, viewpoint).chances.wins[seat] - verdict.win, 4)
            doubted = verdict._replace(margin=max(verdict.margin, gap), cost_margin=max(verdict.cost_margin, gap))
            moves = [doubted if move is verdict else move for move in figures.moves]
            self.store.put(self._key(index, viewpoint), figures._replace(moves=moves))

    @property
    def _first_effort(self) -> Effort:
        return Effort(self.effort.seconds * min(_FIRST / len(self._states), _MOST_FOR_ONE), self.effort.iterations)

    def _longer(self, share: float) -> Effort:
        seconds, iterations = self.effort
        return Effort(seconds * min(share, _LONGER * _MOST_FOR_ONE), iterations and iterations * _LONGER)

    def _look(self, point: int, viewpoint: Viewpoint, effort: Effort, visit: int, *, explained: bool = False) -> Look:
        key, seed = self._key(point, viewpoint), derive(self.seed, "look", visit)
        onlooker = viewpoint if self._knower(point, viewpoint) is None else None
        played = self._played(point, viewpoint)
        return Look(
            key, self._rules, self._states[point], self._made_up[point], onlooker, played, effort, seed, explained
        )

    def _take(self, looks: Sequence[Look]) -> Iterator[float]:
        left = (yield from take_elsewhere(looks, self.store, self._cores)) if self._cores else looks
        for done, look in enumerate(left, len(looks) - len(left)):
            for _ in look.take(self.store):
                yield done / len(looks)

    def _knower(self, point: int, viewpoint: Viewpoint) -> int | None:
        if (point, viewpoint) not in self._knowers:
            state = self._states[point]
            self._knowers[point, viewpoint] = state.actor if knows_the_mover(self._rules, state, viewpoint) else None
        return self._knowers[point, viewpoint]

    def _played(self, point: int, viewpoint: Viewpoint) -> Plan | None:
        """The run from this point, if the viewpoint may have it weighed."""
        if point == len(self.runs) or self._knower(point, viewpoint) is None:
            return None
        return steps if is_spelt_out(steps := self.runs[point].steps) else None

    def _key(self, point: int, viewpoint: Viewpoint) -> str:
        if (point, viewpoint) not in self._keys:
            rules, state, knower = self._rules, self._states[point], self._knower(point, viewpoint)
            key_for, eyes = (onlookers_key, viewpoint) if knower is None else (key_of, knower)
            key = key_for(rules, state, eyes, made_up=self._made_up[point])
            self._keys[point, viewpoint] = key
            self.store.reviewed.add(key)
        return self._keys[point, viewpoint]

    def _was_a_choice(self, index: int) -> bool:
        run = self.runs[index]
        states = (after(self._rules, run.state, run.steps[:count]) for count in range(len(run.steps)))
        return any(len(self._rules.legal(state)) > 1 for state in states)

    def _glance(self, point: int, viewpoint: Viewpoint) -> list[float] | None:
        if not point or not (run := self.runs[point - 1]).last.outcomes:
            return None
        if (point, viewpoint) not in self._glances:
            chosen, reached = after(self._rules, run.state, run.steps), self._states[point]
            self._glances[point, viewpoint] = at_a_glance(self._rules, chosen, reached, viewpoint, self.seed)
        return self._glances[point, viewpoint]

    def _luck(self, point: int, viewpoint: Viewpoint) -> list[float]:
        if (glance := self._glance(point, viewpoint)) is None:
            return [0.0] * self._rules.seats
        seat, figures = self._states[point - 1].actor, self.figures(point - 1, viewpoint)
        before, played = figures.chances, self._played(point - 1, viewpoint)
        if move := played and figures.of(played):
            wins = shared_out([win for each, win in enumerate(before.wins) if each != seat], 1 - move.win)
            wins.insert(seat, move.win)
            before = Chances(wins, [move.margin, *(m for each, m in enumerate(before.margins) if each != seat)])
        mover, chances = self._states[point].actor, self.figures(point, viewpoint).chances
        exact = not any([*before.margins, *chances.margins])
        draws_alone = bool(move) and (viewpoint == seat or mover in (seat, NOBODY) or exact)
        return luck_of(glance, before, chances, draws_alone=draws_alone, ended=mover == NOBODY)


def _runs(line: Sequence[Node]) -> tuple[list[PlayedRun], State, list[bool]]:
    """The whole runs, the state after the last, and for each point whether it rests on draws that were made up."""
    moment, steps, runs = line[0].moment(), list[Move](), []
    state, made_up = moment.state.copy(), [bool(moment.guessed)]
    for node in line[1:]:
        assert node.move is not None
        steps.append(node.move)
        node.replay(moment)
        if not node.mid_run:
            runs.append(PlayedRun(node, tuple(steps), state))
            state, steps = moment.state.copy(), []
            made_up.append(bool(moment.guessed))
    return runs, state, made_up
