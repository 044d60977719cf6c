"""Puzzles for paper. A view never holds an answer: the page asks for these apart, and draws them only to print."""

import zlib
from collections.abc import Iterator, Sequence

from ..core.cursor import Cursor
from ..core.players import seat_players, shown_names
from ..teaching.attempt import Attempt
from ..teaching.markdown import escaped, parse
from ..teaching.questions import Answer
from ..teaching.script import PUZZLE, Script
from ..teaching.staging import Stage
from ..text.messages import spans
from .protocol.handouts import Handout, HandoutMove, HandoutStep
from .state import TableState


def name(script: Script) -> str | None:
    """What tells a puzzle from any other. A teacher's may have no id and no title."""
    return f"{zlib.crc32(repr(script.data).encode()):x}" if script.kind == PUZZLE else None


def puzzle(script: Script, stages: Sequence[Stage], lang: str) -> Handout:
    """Each step at its start, whatever the learner has done. Call it while a table speaks `lang`."""
    return {
        "name": name(script),
        "title": script.words(script.title, lang),
        "grade": script.grade,
        "ours": script.ours,
        "steps": [_step(script, each, lang) for each in stages],
    }


def _step(script: Script, staged: Stage, lang: str) -> HandoutStep:
    step, start = staged.task.step, Attempt(staged.task, staged.task.start)
    start = start.answered() if step.plays else start
    cursor = Cursor.begin(start.moment.copy(), seat_players(staged.names), staged=True)
    cursor.node.marks = staged.marks
    done = staged.solved.remark(step.done) if step.solution else None
    task, moves = parse(script.words(step.task, lang)), list(_way(start, staged)) if step.solution else []
    if step.question:
        right = start.worked_out()
        task += parse(" · ".join(escaped(script.words(choice, lang)) for choice in step.question.choices))
        moves, done = (
            [{"by": None, "label": [script.words(str(right), lang)]}],
            start.remark_on(Answer(right), step.done),
        )
    return {
        "view": {**TableState(cursor, script.seat, lang=lang, controls=[]).view(), "log": [], "events": []},
        "say": parse(script.words(step.say, lang)),
        "task": task if step.asks else None,
        "moves": moves,
        "why": parse(script.words(done.say, lang)) if done else [],
    }


def _way(attempt: Attempt, staged: Stage) -> Iterator[HandoutMove]:
    """The author's solution, with the replies that come between its moves and that the learner would see."""
    rules, names = attempt.moment.rules, shown_names(staged.names)
    left = list(staged.solved.runs)
    while left:
        seat = attempt.moment.state.actor
        own = seat == staged.task.seat
        run = left.pop(0) if own else attempt.reply()
        if own or not any(map(rules.is_secret, run)):
            yield {"by": None if own else names[seat], "label": spans(rules.display.label(run), staged.names)}
        attempt = attempt.after(run)
