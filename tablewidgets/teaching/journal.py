"""What a learner has done in a lesson, entry by entry, and the results that follow from it."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from typing import Any, Final, Literal, NamedTuple, NotRequired, TypedDict

from ..core.moves import Move
from ..core.tree import legal_move
from ..text.errors import TableError, whole_number
from .attempt import Attempt
from .script import Script
from .shelf import full_id
from .staging import Stage

COLUMNS: Final = ("learner", "lesson", "step", "passed", "tries", "hints")
MOST_FOR_A_STEP: Final = 100
"""Further hints and wrong tries are not noted."""


class Entry(NamedTuple):
    step: int
    kind: Literal["try", "hint", "read"]
    moves: tuple[str, ...] = ()
    """The learner's own, or the one answer to a question."""
    right: bool = False


class WrittenEntry(TypedDict):
    """As JSON, with steps from 1."""

    step: int
    kind: Literal["try", "hint", "read"]
    moves: NotRequired[list[str]]
    right: NotRequired[bool]


class Result(NamedTuple):
    """Of one step, up to the first try that passed."""

    passed: bool = False
    tries: int = 0
    hints: int = 0


def lesson_key(script: Script, stages: Sequence[Stage]) -> str:
    """It stays the same when a lesson is saved or reworded, and changes with its id or its positions."""
    starts = [stage.task.start.rules.view(stage.task.start.state, script.seat) for stage in stages]
    return f"{full_id(script)}/{hashlib.sha256(json.dumps(starts, sort_keys=True).encode()).hexdigest()[:12]}"


def news(journal: Sequence[Entry], entries: Iterable[Entry]) -> list[Entry]:
    """Those of the entries that belong in the journal. A step that has been passed is closed."""
    found: list[Entry] = []
    for entry in entries:
        earlier = [each for each in (*journal, *found) if each.step == entry.step]
        if not any(each.right for each in earlier) and (entry.right or len(earlier) < MOST_FOR_A_STEP):
            found.append(entry)
    return found


def results(journal: Iterable[Entry], steps: int) -> list[Result]:
    found = [Result()] * steps
    for step, kind, _, right in journal:
        if not (old := found[step]).passed:
            found[step] = Result(right, old.tries + (kind == "try"), old.hints + (kind == "hint"))
    return found


def rows(learner: str, lesson: str, steps: Sequence[Result]) -> list[dict[str, Any]]:
    return [{"learner": learner, "lesson": lesson, "step": n} | each._asdict() for n, each in enumerate(steps, 1)]


def write_entry(entry: Entry) -> WrittenEntry:
    """Without its verdict."""
    written: WrittenEntry = {"step": entry.step + 1, "kind": entry.kind}
    return {**written, "moves": list(entry.moves)} if entry.moves else written


def read_entry(written: WrittenEntry, steps: int) -> Entry:
    step = whole_number(written["step"], "A step", 1, steps) - 1
    return Entry(step, written["kind"], tuple(written.get("moves", ())), written.get("right", False))


def judged(entry: Entry, stage: Stage) -> Entry:
    """With the verdict that playing it again gives. Raises if it is not a try at this step."""
    step, start = stage.task.step, Attempt(stage.task, stage.task.start)
    if entry.kind != "try":
        return entry._replace(right=entry.kind == "read" and not step.asks)
    if step.question and len(entry.moves) == 1:
        return entry._replace(right=start.is_answered_by(step.question.read(entry.moves[0])))
    if not (step.plays and entry.moves):
        raise TableError("The step asks for something else.")
    return entry._replace(right=played(stage, entry.moves).standing == "right")


def played(stage: Stage, moves: Sequence[str]) -> Attempt:
    """The learner's moves, with the lesson's own replies and draws."""
    attempt = Attempt(stage.task, stage.task.start).answered()
    moment, run = attempt.moment.copy(), list[Move]()
    for move in moves:
        if attempt.standing != "open":
            raise TableError("It has moves after the step has ended.")
        run.append(legal_move(moment, move, stage.names))
        moment.play(run[-1])
        if not moment.rules.mid_run(moment.state):
            attempt = attempt.after(tuple(run)).answered()
            moment, run = attempt.moment.copy(), []
    return attempt
