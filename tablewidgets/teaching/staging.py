"""Sets each step up and plays its solution. What goes wrong on the way is the author's to mend."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Final, NamedTuple

from ..core.chance import Moment
from ..core.marking import Targets
from ..core.moves import Move
from ..core.places import Mark
from ..core.rules import NOBODY, RulesEngine
from ..core.tree import legal_move
from ..formats.positions import defaults_of_format, read_position
from ..text.errors import TableError, quote
from ..text.spelling import fold
from .attempt import UNLIMITED, Attempt, Task
from .budget import NO_BUDGET, PART_MOVE, Budget
from .faults import Faults, LessonError
from .script import Script, Step

_RUNS_WITH_UNTIL: Final = 20


class Stage(NamedTuple):
    """A step that is ready to play."""

    opening: Moment
    """Before the deal and the step's `before` moves."""
    names: Sequence[str]
    task: Task
    marks: tuple[Mark, ...]
    solved: Attempt
    """Where the author's solution ends."""


def stage_all(script: Script, faults: Faults, budget: Budget = NO_BUDGET) -> Iterator[Stage | None]:
    """None stands for a step with a fault, or one that goes on from such a step."""
    last = None
    for index, step in enumerate(script.steps):
        lost = index > 0 and last is None and step.position is None
        yield (last := None if lost else _stage(script, index, last, faults, budget))


def stage(script: Script) -> list[Stage]:
    faults = Faults(script.source)
    stages = list(stage_all(script, faults))
    if faults.found:
        raise LessonError(faults.found)
    return [each for each in stages if each]


def open_position(script: Script, position: Mapping[str, Any], draws: Sequence[str]) -> tuple[Moment, list[str | None]]:
    # As a position's own "next", the draws are kept out of the rows that it deals.
    if draws and isinstance(position, Mapping):
        position = dict(position)
        own = next((key for key in position if isinstance(key, str) and fold(key) == "next"), "next")
        coming = position.pop(own, None)
        coming = [] if coming is None else coming
        position["next"] = [*draws, *coming] if isinstance(coming, list | tuple) else coming
    return read_position(script.game_type, position, script.seed, script.options, script.players, script.format)


def set_up_rules(script: Script) -> RulesEngine[Any]:
    """The rules of a first step that has no position."""
    options = {**defaults_of_format(script.game_type, script.format), **script.steps[0].options, **script.options}
    return script.game_type.rules(script.players or script.game_type.seat_counts[0], options)


def _stage(script: Script, index: int, last: Stage | None, faults: Faults, budget: Budget) -> Stage | None:
    step, opening, start = script.steps[index], None, None
    with faults.at(index, "position"):
        opening, names = _opening(script, step, last)
    if opening is None:
        return None
    with faults.at(index, "before"):
        moment = opening.copy()
        moment.play(None)
        for move in step.before:
            budget.spend(PART_MOVE)
            moment.play(legal_move(moment, move, names))
        if step.asks and moment.rules.mid_run(moment.state):
            raise TableError("The last move is unfinished. A task starts between whole moves.")
        start = moment
    if start is None:
        return None
    task, marks, ends = Task(step, script.seat, start, budget=budget), [], []
    first = Attempt(task, start).answered().moment if step.asks else start
    targets = Targets(first.rules, first.state, script.seat)
    for text in step.marks:
        with faults.at(index, "marks"):
            marks.append(targets.written_mark(text))
    if step.guided:
        ends.append(_play_out(Attempt(task, start)))
    for key, way in [("solution", step.solution), *(("also", way) for way in step.also)] if step.solution else ():
        with faults.at(index, key):
            ends.append(_play_way(Attempt(task, start), way, names))
    if step.solution and len(ends) <= len(step.also):
        return None
    longest = max((len(end.runs) for end in ends), default=0)
    usual = UNLIMITED if step.guided else max(longest, _RUNS_WITH_UNTIL if step.until else 0)
    if step.limit and step.limit < longest:
        faults.add(index, "limit", f"The limit is {step.limit}, and the solution takes {longest} moves.")
    task = replace(task, limit=step.limit or usual, targets=[] if step.goal else [end.view for end in ends])
    return Stage(opening, names, task, tuple(marks), ends[-1 if step.guided else 0] if ends else Attempt(task, start))


def _opening(script: Script, step: Step, last: Stage | None) -> tuple[Moment, Sequence[str]]:
    if step.position is not None:
        moment, given = open_position(script, step.position, step.draws)
    elif last:
        moment = last.solved.moment.copy()
        moment.forced = step.draws + moment.forced
        return moment, last.names
    else:
        rules = set_up_rules(script)
        moment, given = Moment(rules, rules.start(), script.seed, step.draws), [None] * rules.seats
    if script.seat >= len(given):
        raise TableError(f"It has seats 0 to {len(given) - 1}, and the learner's seat is {script.seat}.")
    names = ["Rival" if len(given) == 2 else f"Rival {number}" for number in range(1, len(given))]
    names.insert(script.seat, "Learner")
    return moment, [name or ours for name, ours in zip(given, names, strict=True)]


def _play_way(attempt: Attempt, way: Sequence[Move], names: Sequence[str]) -> Attempt:
    step, left = attempt.task.step, list(way)
    while left:
        attempt = attempt.answered()
        if attempt.standing != "open":
            why = "The goal is already met" if attempt.standing == "right" else "The step has already ended"
            raise TableError(f"{why} before {quote(left[0])}.")
        moment, run = attempt.moment.copy(), list[Move]()
        while not run or moment.rules.mid_run(moment.state):
            if not left:
                more = ", ".join(map(quote, moment.rules.legal(moment.state)[:6]))
                raise TableError(f"The move {quote(run[0])} is unfinished. It goes on with one of: {more}.")
            run.append(legal_move(moment, left.pop(0), names))
            moment.play(run[-1])
        attempt = attempt.after(tuple(run))
    if step.goal is None or step.guided:
        return attempt
    if (attempt := attempt.answered()).standing != "right":
        step.goal.check(scope := attempt.scope())
        raise TableError(f"It does not meet the goal {quote(step.goal.text)}: {step.goal.values(scope)}.")
    return attempt


def _play_out(attempt: Attempt) -> Attempt:
    """A guided game, with the game's rules of thumb in the learner's seat."""
    while (attempt := attempt.answered()).standing == "open" and attempt.moment.state.actor != NOBODY:
        attempt = attempt.after(attempt.usual_run())
    return attempt
