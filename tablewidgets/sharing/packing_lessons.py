"""A lesson, with its learner's progress, as plain data, and back."""

from __future__ import annotations

from typing import Any

from ..core.registry import find_rules
from ..presenter import Presenter
from ..presenter.coach import Coach
from ..teaching.reading import read_toml
from ..teaching.shelf import pick
from ..teaching.staging import stage
from ..teaching.writing import write_toml


def pack_lesson(coach: Presenter) -> dict[str, Any]:
    assert isinstance(coach, Coach)
    script = coach.course.script
    source = {"ours": [script.game.id, script.kind, script.id]} if script.ours else {"toml": write_toml(script)}
    return source | {"course": coach.course.keep(), "completed": coach._completed}


def unpack_lesson(packed: dict[str, Any], lang: str) -> Coach:
    if "ours" in packed:
        game, kind, which = packed["ours"]
        script = pick(find_rules(game), kind, which)
    else:
        script = read_toml(packed["toml"])
    coach = Coach(script, stage(script), lang)
    coach._completed = packed["completed"]
    coach.course.resume(packed["course"])
    return coach
