"""Writes a lesson: as TOML, or as data from a game's comments and variations."""

from collections.abc import Iterator, Mapping, Sequence
from numbers import Integral
from typing import Any

import tomli_w

from ..core.chance import with_options, write_position
from ..core.cursor import Cursor
from ..core.tree import Node, runs_from
from ..text.errors import TableError, quote
from ..text.spelling import fold
from .markdown import escaped
from .script import FORMAT, FORMAT_WITH_QUESTIONS, FORMAT_WITHOUT_QUESTIONS, Script
from .staging import open_position, set_up_rules

_Run = Sequence[Node]


def write_toml(script: Script) -> str:
    """Each step that starts a game states all its options, so it means what it did when read."""
    data = _folded(script.data, "format")
    steps = [*(data.pop("step", None) or ()), *(data.pop("steps", None) or ())]
    version = FORMAT_WITH_QUESTIONS if any(step.question for step in script.steps) else FORMAT_WITHOUT_QUESTIONS
    version = FORMAT if script.game_type.variant else version
    parts = [_toml({"format": version, "kind": script.kind} | data)]
    for index, (given, step) in enumerate(zip(steps, script.steps, strict=True)):
        own = _folded(given, "position")
        if index == 0 and step.position is None:
            own = with_options(own, set_up_rules(script).options)
        if step.position is not None:
            options = open_position(script, step.position, step.draws)[0].rules.options
            own = {**own, "position": with_options(_folded(step.position, "format", "variant"), options)}
        # One at a time, or short steps would be written as a list of one-line tables.
        parts.append("[[step]]\n" + _toml({"step": own}).removeprefix("[step]\n"))
    return "\n".join(parts)


def _folded(table: Mapping[str, Any], *without: str) -> dict[str, Any]:
    return {fold(key): value for key, value in table.items() if fold(key) not in without}


def _toml(table: Mapping[str, Any]) -> str:
    return tomli_w.dumps(_writable(table))


def _writable(value: object) -> Any:
    if isinstance(value, Mapping):  # TOML has no null, and a key that is left out reads as one
        return {key: _writable(held) for key, held in value.items() if held is not None}
    if isinstance(value, list | tuple):
        return list(map(_writable, value))
    if isinstance(value, str | bool | float):
        return value
    if isinstance(value, Integral):  # NumPy's too
        return int(value)
    raise TableError(f"TOML cannot hold {quote(value)}.")


def lesson_data(cursor: Cursor) -> dict[str, Any]:
    """Each of the learner's moves that has a comment or a variation becomes a step.

    The main line is right, and a variation is wrong unless its comment starts with "!".
    """
    with cursor.match.lock:
        root, main = cursor.match.root, list(_main_line(cursor.match.root))
        seat = _learner(cursor, main)
        steps: list[dict[str, Any]] = []
        between: list[Node] = []
        notes = [root]  # their comments open the next step
        for run in main:
            others = [other for other in runs_from(run[0].parent or root) if other != run and not other[-1].mid_run]
            told = _comments(run) or (notes[-1:] == [run[0].parent] and (notes[-1].comment or notes[-1].marks))
            if run[0].seat == seat and (others or told):
                steps.append(_opening(between, notes, run) | _task(run, others))
                between, notes = [], []
            else:
                between += run
                notes += run
        if not steps:
            raise TableError("A lesson needs a move with a comment or a variation. Add one with game.comment(text).")
        if _comments(notes):
            steps.append(_opening(between, notes, ()))
        start = root.moment()
        start.forced = ()  # each step lists its own draws
        steps[0] = {"position": write_position(start, cursor.match.names)} | steps[0]
        steps = [{key: value for key, value in step.items() if value} for step in steps]
        return {
            "format": FORMAT_WITHOUT_QUESTIONS,
            "game": cursor.rules.id,
            "seat": seat,
            "seed": cursor.now.seed,
            "step": steps,
        }


def _main_line(node: Node) -> Iterator[_Run]:
    while node.children and not (run := next(runs_from(node)))[-1].mid_run:
        yield run
        node = run[-1]


def _learner(cursor: Cursor, main: Sequence[_Run]) -> int:
    """The first seat with a variation, or failing that the first person to move."""
    forks = (run for run in main if run[0].parent and len(list(runs_from(run[0].parent))) > 1)
    people = (run for run in main if cursor.match.players[run[0].seat].bot is None)
    first = next(forks, None) or next(people, None)
    return first[0].seat if first else 0


def _opening(between: _Run, notes: _Run, run: _Run) -> dict[str, Any]:
    return {
        "before": _moves(between),
        "draws": [outcome for node in (*between, *run) for outcome in node.outcomes],
        "say": _comments(notes),
        "marks": [str(mark) for node in notes[-1:] for mark in node.marks],
    }


def _task(run: _Run, others: Sequence[_Run]) -> dict[str, Any]:
    right = [other for other in others if _comments(other).startswith("!")]
    wrong = []
    for other in others:
        if other not in right and (
            say := _comments([*other, *(node for more in _main_line(other[-1]) for node in more)])
        ):
            wrong.append(_remark(other, say))
    praise = [_remark(other, _comments(other)[1:].strip()) for other in right if _comments(other)[1:].strip()]
    done = [{"say": _comments(run)}] if _comments(run) else []
    return {
        "solution": _moves(run),
        "also": [_moves(other) for other in right],
        "wrong": wrong,
        "done": [*praise, *done] if praise else _comments(run),
    }


def _remark(run: _Run, say: str) -> dict[str, str]:
    steps = " and ".join(f'played("{move}")' for move in dict.fromkeys(_moves(run)))
    return {"move": str(run[0].move), "say": say} | ({"when": steps} if len(run) > 1 else {})


def _moves(nodes: _Run) -> list[str]:
    return [str(node.move) for node in nodes]


def _comments(nodes: _Run) -> str:
    return "\n\n".join(escaped(node.comment) for node in nodes if node.comment)
