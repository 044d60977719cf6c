"""Plays every step of a lesson or a puzzle, and reports each fault with its place."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from ..core.fields import MOST_FAULTS
from ..text.errors import quote
from ..text.messages import msg
from ..text.spelling import Names
from .attempt import Attempt, TooLarge
from .book import rule_ids
from .budget import NO_BUDGET, POSITION, Budget, Spent
from .conditions import Condition
from .faults import Faults, LessonError
from .markdown import cited_rules
from .reading import read_move_start
from .script import PUZZLE, Script, Step
from .solver import Solver
from .staging import Stage, stage_all

PROOF_POSITIONS: Final = 40_000
"""The budget of a whole check, however many steps there are."""
_BUDGET: Final = f"the {PROOF_POSITIONS:,} positions that a whole check may try"


def check_script(script: Script) -> list[str]:
    """Its faults, or if it has none the doubts about it, all within one budget."""
    budget = Budget(PROOF_POSITIONS)
    try:
        return find_doubts(script, sound_stages(script, budget), budget)
    except LessonError as error:
        return error.faults


def sound_stages(script: Script, budget: Budget = NO_BUDGET) -> list[Stage]:
    """Every step ready to play, or a LessonError with the faults."""
    faults, stages = Faults(script.source), list[Stage | None]()
    rules = Names(msg("rule"), rule_ids(script.game_type.display))
    try:
        for index, stage in enumerate(stage_all(script, faults, budget)):
            _check_names(script, index, rules, faults)
            if stage:
                _check_play(stage, index, faults)
            stages.append(stage)
    except Spent:
        advice = f"Split the {script.kind}, or shorten its conditions."
        faults.add(len(stages), "", f"The check stops here: playing the steps has used up {_BUDGET}. {advice}")
    if faults.found:
        raise LessonError(faults.found)
    return [stage for stage in stages if stage]


def find_doubts(script: Script, stages: list[Stage], budget: Budget | None = None) -> list[str]:
    """Why a puzzle that can be played is still a poor one."""
    doubts, budget = Faults(script.source), budget or Budget(PROOF_POSITIONS)
    for index, stage in enumerate(stages if script.kind == PUZZLE else ()):
        if not stage.task.step.solution or len(doubts.found) > MOST_FAULTS - 2:  # a step may add two
            continue
        start = Attempt(replace(stage.task, budget=budget), stage.task.start)
        try:
            if not Solver(PROOF_POSITIONS, stage.solved.runs).is_forced(start):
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


def _check_play(stage: Stage, index: int, faults: Faults) -> None:
    step, start = stage.task.step, Attempt(stage.task, stage.task.start)
    for key, condition in _conditions(step):
        with faults.at(index, key):
            stage.task.budget.spend(POSITION)
            condition.check(stage.solved.scope(), stage.task.budget)
    if step.goal and start.meets_goal:
        faults.add(index, "goal", f"{quote(step.goal.text)} is met before the learner has moved.")
    elif step.guided and stage.solved.standing != "right" and not stage.solved.runs:
        faults.add(index, "guided", "The game ends before the learner has moved.")


def _conditions(step: Step) -> Iterator[tuple[str, Condition]]:
    listed = [("goal", step.goal), ("until", step.until)]
    for key, remarks in (("wrong", step.wrong), ("done", step.done), ("tips", step.tips)):
        listed += [(key, remark.when) for remark in remarks]
    return ((key, condition) for key, condition in listed if condition)
