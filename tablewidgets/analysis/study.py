"""Judging play from what a viewpoint may know: chances to win, hints, what was luck, and what each choice cost."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Final, NamedTuple

from ..bots.advice import Adviser, Candidate
from ..bots.evaluation import forecast
from ..bots.plans import after
from ..bots.pondering import Effort, Pondering
from ..bots.worlds import mean_by_seat
from ..core.chance import derive
from ..core.cursor import Cursor
from ..core.moves import Move
from ..core.rules import CHANCE, Plan, RulesEngine, State
from ..core.tree import Node
from ..core.viewpoints import ALL, Viewpoint, sees
from ..text.errors import TableError

_WORLDS: Final = 8
_DRAWS: Final = 24
SECONDS: Final = 20.0
_SECOND_LOOKS: Final = 8
"""Among hundreds of quick estimates the worst are partly noise, so this many are searched afresh, and for longer."""
_LONGER: Final = 4
_LEAST_COST: Final = 0.01
_MOST_FOR_ONE: Final = 0.5
"""Seconds for the first look at one decision, however few there are."""


def win_chances(rules: RulesEngine[Any], state: State, viewpoint: Viewpoint, seed: int) -> list[float]:
    """The evaluation's figures, averaged over redeals of what the viewpoint cannot see."""
    if viewpoint == ALL or state.actor < 0:
        return list(forecast(rules, state).wins)
    # The same seeds at every ply, so that the redeals do not make the graph jitter.
    worlds = (rules.resample(state, viewpoint, Random(derive(seed, "world", n))) for n in range(_WORLDS))
    return mean_by_seat(forecast(rules, world).wins for world in worlds)


def chances_before_draws(
    rules: RulesEngine[Any], state: State, steps: Plan, viewpoint: Viewpoint, seed: int
) -> list[float]:
    """The win chances once a move is chosen, and before its cards are turned or its dice rolled."""
    chosen, samples = after(rules, state, steps), []
    for n in range(_DRAWS):
        rng = Random(derive(seed, "world", n))
        world = rules.resample(chosen, viewpoint, rng)
        # The first draw is spread evenly over its pile, which makes a single draw all but exact.
        share = (n + 0.5) / _DRAWS
        while world.actor == CHANCE:
            bag = rules.bag(world)[1]
            rules.resolve(world, bag[int(share * len(bag))])
            share = rng.random()
        samples.append(forecast(rules, world).wins)
    return mean_by_seat(samples)


def ponder(
    rules: RulesEngine[Any], state: State, effort: Effort, seed: int, include: Sequence[Move] = ()
) -> Pondering[Adviser]:
    """A search for a list of moves, or with `include` for how that run compares with the best."""
    return Pondering(
        Adviser(rules, state, Random(derive(seed, "analysis", 0)), [include] if include else [], listing=not include),
        effort,
    )


def notation(steps: Sequence[Move]) -> str:
    return ", ".join(steps)


def hint_row(candidate: Candidate) -> dict[str, Any]:
    return {
        "move": notation(candidate.steps),
        "steps": [str(step) for step in candidate.steps],
        "win_chance": candidate.win,
        "margin": candidate.margin,
        "score": candidate.score,
        "visits": candidate.visits,
    }


class PlayedRun(NamedTuple):
    """One run of the line."""

    last: Node
    steps: tuple[Move, ...]
    state: State
    """As it stood before the run."""
    reached: State


class Point(NamedTuple):
    """After a run: each seat's win chance, and how much of its change the run's draws made."""

    wins: Sequence[float]
    luck: Sequence[float]


class Verdict(NamedTuple):
    cost: float
    """The win chance given up against the best move, as far as the player could know."""
    margin: float
    better: tuple[Move, ...]
    """Empty if none was found."""
    checked: bool = False


class Study:
    """The line in view, whole runs only. It keeps what it has worked out, and follows no later change."""

    def __init__(self, cursor: Cursor, effort: Effort, seed: int) -> None:
        self._rules, self.effort, self.seed = cursor.rules, effort, seed
        self.root = cursor.match.root
        self._start = self.root.moment().state
        self.runs = list(_runs(cursor.line))
        if not self.runs:
            raise TableError("There is no move to review yet.")
        self.verdicts: dict[int, Verdict] = {}
        """By index in `runs`, for the runs that were a choice."""
        self._curves: dict[Viewpoint, list[Point]] = {}
        self._choices = [index for index, run in enumerate(self.runs) if self._was_a_choice(run)]

    def curve(self, viewpoint: Viewpoint) -> list[Point]:
        """The start, and a point after each run."""
        return self._curves.setdefault(viewpoint, [])

    def told(self, index: int, viewpoint: Viewpoint) -> str:
        """A run's notation, as far as the viewpoint saw it."""
        run = self.runs[index]
        hidden = not sees(viewpoint, run.state.actor) and any(map(self._rules.is_secret, run.steps))
        return run.steps[0].verb if hidden else notation(run.steps)

    def judged(self, viewpoint: Viewpoint) -> list[int]:
        """The choices that the viewpoint may hear a verdict on: a better move tells of the player's hand."""
        return [index for index in self._choices if sees(viewpoint, self.runs[index].state.actor)]

    def costliest(self, viewpoint: Viewpoint) -> list[int]:
        found = {index: verdict for index in self.judged(viewpoint) if (verdict := self.verdicts.get(index))}
        sure = [index for index, verdict in found.items() if verdict.checked and verdict.cost >= _LEAST_COST]
        return sorted(sure, key=lambda index: -found[index].cost)

    def work(self, viewpoint: Viewpoint) -> Iterator[float]:
        """Do what is still to do for this viewpoint. After each short slice, yield the share that is done."""
        curve, choices = self.curve(viewpoint), self.judged(viewpoint)
        while len(curve) <= len(self.runs):
            curve.append(self._point(len(curve), viewpoint))
            yield 0.1 * len(curve) / (len(self.runs) + 1)
        seats = sorted({self.runs[index].state.actor for index in choices})
        each = max(3, _SECOND_LOOKS // self._rules.seats)
        looks = len(choices) + _LONGER * each * len(seats)
        # The time is shared out over the whole game, so that a seat's verdicts are the same from every viewpoint.
        all_looks = len(self._choices) + _LONGER * each * self._rules.seats
        seconds, iterations = min(self.effort.seconds / all_looks, _MOST_FOR_ONE), self.effort.iterations
        for done, index in enumerate(choices):
            if index not in self.verdicts:
                for _ in self._judge(index, Effort(seconds, iterations), checked=False):
                    yield 0.1 + 0.9 * done / looks
        for number, seat in enumerate(seats):
            own = {index: self.verdicts[index] for index in choices if self.runs[index].state.actor == seat}
            suspects = sorted((i for i in own if own[i].cost and not own[i].checked), key=lambda i: -own[i].cost)
            checked = sum(verdict.checked for verdict in own.values())
            for rank, index in enumerate(suspects[: each - checked]):
                longer = Effort(seconds * _LONGER, iterations and iterations * _LONGER)
                for _ in self._judge(index, longer, checked=True):
                    yield 0.1 + 0.9 * (len(choices) + _LONGER * (each * number + rank)) / looks

    def _was_a_choice(self, run: PlayedRun) -> bool:
        state = run.state.copy()
        for step in run.steps[:-1]:
            if len(self._rules.legal(state)) > 1:
                return True
            self._rules.apply(state, step)
        return len(self._rules.legal(state)) > 1

    def _point(self, number: int, viewpoint: Viewpoint) -> Point:
        rules, seed, no_luck = self._rules, self.seed, [0.0] * self._rules.seats
        if not number:
            return Point(win_chances(rules, self._start, viewpoint, seed), no_luck)
        run = self.runs[number - 1]
        wins = win_chances(rules, run.reached, viewpoint, seed)
        if not run.last.outcomes:
            return Point(wins, no_luck)
        expected = chances_before_draws(rules, run.state, run.steps, viewpoint, seed)
        return Point(wins, [got - usual for got, usual in zip(wins, expected, strict=True)])

    def _judge(self, index: int, effort: Effort, *, checked: bool) -> Iterator[None]:
        run = self.runs[index]
        seed = derive(self.seed, "second look" if checked else "first look", index)
        pondering = ponder(self._rules, run.state, effort, seed, run.steps)
        while not pondering.done:
            pondering.think()
            yield
        best, *_ = candidates = pondering.thinker.candidates()
        played = next(candidate for candidate in candidates if candidate.steps == run.steps)
        cost, margin = played.cost, played.cost_margin
        self.verdicts[index] = Verdict(cost, margin, best.steps if cost else (), checked)


def _runs(line: Sequence[Node]) -> Iterator[PlayedRun]:
    moment, steps = line[0].moment(), list[Move]()
    state = moment.state.copy()
    for node in line[1:]:
        assert node.move is not None
        steps.append(node.move)
        node.replay(moment)
        if not node.mid_run:
            reached = moment.state.copy()
            yield PlayedRun(node, tuple(steps), state, reached)
            state, steps = reached, []
