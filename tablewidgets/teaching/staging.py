"""Sets each step up, plays its solution and checks it. What goes wrong on the way is the author's to mend."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Final, NamedTuple

from ..core.chance import Moment
from ..core.fields import MOST_FAULTS
from ..core.marking import Targets
from ..core.moves import Move
from ..core.places import Mark
from ..core.rules import NOBODY, RulesEngine
from ..core.tree import legal_move
from ..formats.positions import defaults_of_format, read_position
from ..text.errors import TableError, quote
from ..text.messages import msg
from ..text.spelling import Names, fold
from .attempt import UNLIMITED, Attempt, Solver, Task, TooLarge
from .book import rule_ids
from .budget import NO_BUDGET, PART_MOVE, POSITION, Budget, Spent
from .conditions import Condition
from .markdown import cited_rules
from .reading import read_move_start
from .script import PUZZLE, Faults, LessonError, Script, Step

_RUNS_WITH_UNTIL: Final = 20
PROOF_POSITIONS: Final = 40_000
"""The budget of a whole check, however many steps there are."""
_BUDGET: Final = f"the {PROOF_POSITIONS:,} positions that a whole check may try"


class Stage(NamedTuple):
    """A step that is ready to play."""

    opening: Moment
    """Before the deal and the step's `before` moves."""
    names: Sequence[str]
    task: Task
    marks: tuple[Mark, ...]
    solved: Attempt
    """Where the author's solution ends."""


def stage(script: Script, budget: Budget = NO_BUDGET, *, checked: bool = False) -> list[Stage]:
    """Every step ready to play, or a LessonError with the faults. `checked` also tries its names and conditions."""
    faults, stages, last = Faults(script.source), list[Stage | None](), None
    rules = Names(msg("rule"), rule_ids(script.game_type.display)) if checked else None
    try:
        for index, step in enumerate(script.steps):
            lost = index > 0 and last is None and step.position is None  # it goes on from a step with a fault
            last = None if lost else _stage(script, index, last, faults, budget)
            if rules is not None:
                _check_names(script, index, rules, faults)
            if checked and last and step.question:
                _check_question(last, index, faults)
            elif checked and last:
                _check_play(last, index, faults)
            stages.append(last)
    except Spent:
        advice = f"Split the {script.kind}, or shorten its conditions."
        faults.add(len(stages), "", f"The check stops here: playing the steps has used up {_BUDGET}. {advice}")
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
    first = Attempt(task, start).answered().moment if step.plays else start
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


def check_script(script: Script) -> list[str]:
    """Its faults, or if it has none the doubts about it, all within one budget."""
    budget = Budget(PROOF_POSITIONS)
    try:
        return find_doubts(script, stage(script, budget, checked=True), budget)
    except LessonError as error:
        return error.faults


def find_doubts(script: Script, stages: list[Stage], budget: Budget | None = None) -> list[str]:
    """Why a puzzle that can be played is still a poor one."""
    doubts, budget = Faults(script.source), budget or Budget(PROOF_POSITIONS)
    for index, staged in enumerate(stages if script.kind == PUZZLE else ()):
        if not staged.task.step.solution or len(doubts.found) > MOST_FAULTS - 2:  # a step may add two
            continue
        start = Attempt(replace(staged.task, budget=budget), staged.task.start)
        try:
            if not Solver(PROOF_POSITIONS, staged.solved.runs).is_forced(start):
                doubts.add(index, "solution", "It needs luck, a hidden card or a rival's help: no plan always works.")
            lines = Solver(PROOF_POSITIONS).lines(start)
            if lines.right >= lines.wrong or lines.luck >= 0.5:
                share = f"{lines.right} of {lines.right + lines.wrong} lines meet it"
                doubts.add(index, "goal", f"It is too easy: {share}, and {lines.luck:.0%} of random tries.")
        except TooLarge:
            doubts.add(index, "solution", "It cannot be proved: its lines are too long or too many. Set a lower limit.")
        except Spent:
            rest = " No later step was searched." * (index + 1 < len(stages))
            advice = "Set a lower limit, or split the puzzle." if len(stages) > 1 else "Set a lower limit."
            doubts.add(index, "solution", f"It cannot be proved within {_BUDGET}.{rest} {advice}")
            break
    return doubts.found


def _check_names(script: Script, index: int, rules: Names, faults: Faults) -> None:
    step = script.steps[index]
    cited = [(key, rule) for key, text in step.passages() for rule in cited_rules(text)]
    cited += [(key, rule) for key, condition in _conditions(step) for rule in condition.arguments_of("happened")]
    for key, rule in [*cited, *([("rule", step.rule)] if step.rule else [])]:
        with faults.at(index, key):
            rules.get(rule)
    for key, condition in _conditions(step):
        for start in condition.arguments_of("played"):
            with faults.at(index, key):
                read_move_start(script.game_type, start)


def _check_play(staged: Stage, index: int, faults: Faults) -> None:
    step, start = staged.task.step, Attempt(staged.task, staged.task.start)
    for key, condition in _conditions(step):
        with faults.at(index, key):
            staged.task.budget.spend(POSITION)
            condition.check(staged.solved.scope(), staged.task.budget)
    if step.goal and start.meets_goal:
        faults.add(index, "goal", f"{quote(step.goal.text)} is met before the learner has moved.")
    elif step.guided and staged.solved.standing != "right" and not staged.solved.runs:
        faults.add(index, "guided", "The game ends before the learner has moved.")


def _check_question(staged: Stage, index: int, faults: Faults) -> None:
    step, start, right = staged.task.step, staged.solved, None
    with faults.at(index, "answer"):
        right = start.worked_out()
    if right is None:
        return
    scope = start.scope() | {"answer": right}
    for key, condition in _conditions(step):
        with faults.at(index, key):
            condition.check(scope, staged.task.budget)
            if key == "goal" and not condition.holds(scope, staged.task.budget):
                raise TableError(f"The answer does not meet {quote(condition.text)}: {condition.values(scope)}.")
    for remark in step.wrong:
        with faults.at(index, "wrong"):
            if remark.move and start.worked_out(remark.move) == right:
                raise TableError(f"{quote(remark.move)} is the right answer.")


def _conditions(step: Step) -> Iterator[tuple[str, Condition]]:
    listed = [("goal", step.goal), ("until", step.until)]
    for key, remarks in (("wrong", step.wrong), ("done", step.done), ("tips", step.tips)):
        listed += [(key, remark.when) for remark in remarks]
    return ((key, condition) for key, condition in listed if condition)
