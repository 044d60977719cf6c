"""How a game goes on after a move, in one playout: its runs, and what each seat could do and did."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, Final, NamedTuple, TypeAlias

from ..bots.playouts import Playout
from ..core.moves import Move
from ..core.rules import CHANCE, NOBODY, Plan, RulesEngine, State, totals
from ..core.viewpoints import ALL, SPECTATOR, Event, sees

_FEWEST_CHOICES: Final = 4
"""A line has this many after its move, even where they are no longer soon."""
_MOST_CHOICES: Final = 200
_MOST_RUNS: Final = 40

Topic: TypeAlias = tuple[int, str]
"""A seat, and something that it may do."""
Scores: TypeAlias = Sequence[dict[str, int]]
"""By seat, each part and the total."""


class Run(NamedTuple):
    seat: int
    steps: Plan
    draws: tuple[str, ...]


class Line(NamedTuple):
    start: State
    """It has guesses for all that the seat to move cannot know, so show it only as that seat sees it."""
    runs: Sequence[Run]
    """The first is the move itself."""


class Sequel(NamedTuple):
    """What comes soon after a move."""

    line: Line
    offered: frozenset[Topic]
    taken: frozenset[Topic]
    scores: Scores
    """As they stand when "soon" is past, together with each seat's means."""


class _Horizon:
    """Follows the choices after a move, and tells whether each is still soon."""

    def __init__(self, rules: RulesEngine[Any], start: State) -> None:
        self._rules, self._start = rules, rules.view(start, SPECTATOR)
        self._seat, self._handovers, self._soon = start.actor, 0, True

    def holds(self, state: State) -> bool:
        self._seat, self._handovers = state.actor, self._handovers + (state.actor != self._seat)
        foresight = self._rules.display.foresight
        self._soon = self._soon and foresight.is_soon(self._start, self._rules.view(state, SPECTATOR), self._handovers)
        return self._soon


def far_enough(rules: RulesEngine[Any], start: State) -> Callable[[State], bool]:
    """Says at each choice of one playout whether it can stop."""
    horizon, choices = _Horizon(rules, start), 0

    def may_stop(state: State) -> bool:
        nonlocal choices
        choices += 1
        return (not horizon.holds(state) and choices > _FEWEST_CHOICES) or choices > _MOST_CHOICES

    return may_stop


def scores_of(rules: RulesEngine[Any], state: State) -> Scores:
    return [totals(sheet) for sheet in rules.score_sheets(state, ALL)]


def sequel_of(rules: RulesEngine[Any], playout: Playout) -> Sequel:
    state, topics = playout.start.copy(), rules.display.foresight.topics
    horizon, runs, offered, taken = _Horizon(rules, state), list[Run](), set[Topic](), set[Topic]()
    scores: Scores | None = None
    for actor, action in playout.steps:
        if actor == CHANCE:
            runs[-1] = runs[-1]._replace(draws=(*runs[-1].draws, action))
            rules.resolve(state, action)
            continue
        assert isinstance(action, Move)
        if runs and rules.mid_run(state):
            runs[-1] = runs[-1]._replace(steps=(*runs[-1].steps, action))
        else:
            if runs and horizon.holds(state):
                offered.update((actor, topic) for move in rules.legal(state) for topic in topics(move))
                taken.update((actor, topic) for topic in topics(action))
            elif runs and scores is None:
                scores = _with_means(rules, state)
            runs.append(Run(actor, (action,), ()))
        rules.apply(state, action)
    line = Line(playout.start, runs[:_MOST_RUNS])
    return Sequel(line, frozenset(offered), frozenset(taken), scores or _with_means(rules, state))


def _with_means(rules: RulesEngine[Any], state: State) -> Scores:
    players, means = rules.view(state, SPECTATOR)["players"], rules.display.foresight.means
    return [
        score | {key: len(player[key]) if isinstance(player[key], list) else player[key] for key in means}
        for score, player in zip(scores_of(rules, state), players, strict=True)
    ]


def is_over(playout: Playout) -> bool:
    return playout.end.actor == NOBODY


def most_typical(lines: Sequence[Line]) -> Line:
    """The one whose moves the others most share. Early moves count for more."""
    played = [[(run.seat, run.steps[0]) for run in line.runs] for line in lines]
    usual = Counter(move for moves in played for move in set(moves))

    def likeness(moves: Sequence[tuple[int, Move]]) -> float:
        weights = [1 / (place + 2) for place in range(len(moves))]
        return sum(weight * usual[move] for weight, move in zip(weights, moves, strict=True)) / sum(weights)

    return max(zip(lines, played, strict=True), key=lambda each: likeness(each[1]))[0]


def notation(steps: Sequence[Move]) -> str:
    return ", ".join(steps)


def written(rules: RulesEngine[Any], line: Line) -> list[str]:
    """Each run as a record has it, with "?" for what the seat to move would not see."""
    state, seat, lines = line.start.copy(), line.start.actor, []

    def seen(change: Callable[[State, Any], None], action: str) -> bool:
        events = state.events = list[Event]()
        change(state, action)
        return all(event.secrets is None or seat in event.seen_by for event in events)

    for run in line.runs:
        for step in run.steps:
            seen(rules.apply, step)
        steps = [f"{step.verb} ?" if rules.is_secret(step) and not sees(seat, run.seat) else step for step in run.steps]
        # The event that tells of a draw may come only with a later one.
        shown = all([seen(rules.resolve, draw) for draw in run.draws])  # noqa: C419
        draws = ", ".join(draw if shown else "?" for draw in run.draws)
        lines.append(", ".join(steps) + (f" -> {draws}" if draws else ""))
    return lines
