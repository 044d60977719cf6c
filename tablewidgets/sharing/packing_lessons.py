"""A lesson, with its learner's place, as plain data, and back."""

from typing import Any

from ..plugins.registry import find_game_type
from ..presenter import LessonPresenter, Presenter
from ..teaching.course import Course
from ..teaching.reading import read_toml
from ..teaching.script import Script
from ..teaching.shelf import pick
from ..teaching.staging import stage
from ..teaching.writing import write_toml


def fresh_lesson(table: Presenter) -> Presenter:
    """What an export takes: for a lesson the one that its cell asked for, untried. Any other table stays as it is."""
    return table.untried() if isinstance(table, LessonPresenter) else table


def pack_lesson(table: Presenter) -> dict[str, Any]:
    assert isinstance(table, LessonPresenter)
    script = table.course.script
    gone_on = {} if script is table.home else {"shown": _pack_script(script)}
    tracked = {"name": table.tracker.home_name, "joined": table.tracker.joined}
    return gone_on | tracked | {"home": _pack_script(table.home), "course": table.course.keep()}


def unpack_lesson(packed: dict[str, Any], lang: str) -> LessonPresenter:
    home = _unpack_script(packed["home"])
    table = LessonPresenter(home, stage(home), lang)
    table.tracker.home_name = packed["name"]  # as TOML a teacher's lesson is worded differently
    if "shown" in packed:
        shown = _unpack_script(packed["shown"])
        table.take(Course(shown, stage(shown)))
    table.course.resume(packed["course"])
    if packed["joined"]:
        table.tracker.take_up()
    return table


def _pack_script(script: Script) -> dict[str, Any]:
    return {"ours": [script.game_type.id, script.kind, script.id]} if script.ours else {"toml": write_toml(script)}


def _unpack_script(packed: dict[str, Any]) -> Script:
    if "toml" in packed:
        return read_toml(packed["toml"])
    game_id, kind, which = packed["ours"]
    return pick(find_game_type(game_id), kind, which)
