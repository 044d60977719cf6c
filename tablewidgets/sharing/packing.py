"""Tables as plain data, and back. A file and its reader's browser keep this only for the engine that came with them."""

from collections.abc import Sequence
from contextlib import ExitStack
from pkgutil import resolve_name
from typing import Any, TypeAlias

from ..analysis.study import Study
from ..bots.pondering import Effort
from ..core.cursor import Cursor
from ..formats.records.reading import read_record
from ..formats.records.writing import write_record
from ..formats.variants.reading import game_named, variant_key
from ..plugins.registry import read_plugin, temporarily_added
from ..presenter import LessonPresenter, Presenter, RulebookPresenter
from ..presenter.editor import Editor
from ..teaching.course import Course
from ..teaching.packing import pack_script, unpack_script
from ..teaching.staging import stage

Packed: TypeAlias = dict[str, Any]


def pack(tables: Sequence[Presenter]) -> Packed:
    """Tables that share a Game still do when they are unpacked."""
    games: list[Cursor] = []
    packed = []
    for table in tables:
        if isinstance(table, RulebookPresenter):
            rules = table.cursor.rules
            own: Packed = {"rulebook": [rules.id, rules.seats, dict(rules.changed_options), table.only]}
            own |= variant_key(rules.game_type)
        elif isinstance(table, LessonPresenter):
            own = {"lesson": _pack_lesson(table)}
        else:
            if table.cursor not in games:
                games.append(table.cursor)
            own = {"table": {"game": games.index(table.cursor), "controls": sorted(table._controls)}}
        packed.append(own | _pack_state(table))
    kept = [{"record": write_record(cursor), "stepped": cursor.stepped, "held": cursor.held} for cursor in games]
    plugins = dict.fromkeys(filter(None, (table.cursor.rules.game_type.plugin for table in tables)))
    paths = [f"{plugin.__module__}:{plugin.__qualname__}" for plugin in plugins]
    return {"plugins": paths, "games": kept, "tables": packed}


def unpack(packed: Packed) -> list[Presenter]:
    with ExitStack() as stack:
        for path in packed["plugins"]:
            stack.enter_context(temporarily_added(read_plugin(resolve_name(path))))
        games = [read_record(kept["record"]) for kept in packed["games"]]
        for cursor, kept in zip(games, packed["games"], strict=True):
            cursor.stepped, cursor.held = kept["stepped"], kept["held"]
        return [_unpack_table(each, games) for each in packed["tables"]]


def _unpack_table(packed: Packed, games: Sequence[Cursor]) -> Presenter:
    table: Presenter
    if own := packed.get("rulebook"):
        game_id, seats, options, rule = own
        table = RulebookPresenter(game_named(game_id, packed).rules(seats, options), rule, packed["lang"])
    elif own := packed.get("table"):
        table = Presenter(games[own["game"]], packed["given"], lang=packed["lang"], controls=own["controls"])
    else:
        table = _unpack_lesson(packed["lesson"], packed["lang"])
    _unpack_state(table, packed)
    return table


def _pack_state(table: Presenter) -> Packed:
    """What a table has beside its game. With the same counters, a click on the old picture is still good."""
    visibility = table.visibility.covered()
    return {
        "lang": table.lang,
        "given": visibility.given,
        "counters": [table.serial, table.at, table.sitting],
        "visibility": [visibility.viewpoint, visibility.shown, visibility.last_to_decide, visibility.lent],
        "draft": table.draft.steps if visibility is table.visibility else [],
        "sketch": table.editor and table.editor.keep(),
        "opening": table.panels.opening,
        "figures": table.panels.store.packed(),
        "review": _pack_review(table),
    }


def _unpack_state(table: Presenter, packed: Packed) -> None:
    table.serial, table.at, table.sitting = packed["counters"]
    visibility = table.visibility
    visibility.viewpoint, visibility.shown, visibility.last_to_decide, visibility.lent = packed["visibility"]
    table.draft.extend(packed["draft"])
    table.panels.opening = packed["opening"]
    if packed["sketch"]:
        table.editor = Editor(table.draft)
        table.editor.resume(packed["sketch"])
    table.panels.store.unpack(table.cursor.rules, packed["figures"])
    if review := packed["review"]:
        study = Study(table.cursor, table.panels.store, Effort(*review["effort"]), int(review["seed"]))
        study.resume(review["finished"])
        table.panels.begin_review(study)


def _pack_review(table: Presenter) -> Packed | None:
    if (study := table.panels.study_in_view) is None:
        return None
    return {"effort": study.effort, "seed": str(study.seed), "finished": study.finished}


def fresh_lesson(table: Presenter) -> Presenter:
    """What an export takes: for a lesson the one that its cell asked for, untried. Any other table stays as it is."""
    return table.untried() if isinstance(table, LessonPresenter) else table


def _pack_lesson(table: LessonPresenter) -> Packed:
    script = table.course.script
    gone_on = {} if script is table.home else {"shown": pack_script(script)}
    tracked = {"name": table.tracker.home_name, "joined": table.tracker.joined}
    return gone_on | tracked | {"home": pack_script(table.home), "course": table.course.keep()}


def _unpack_lesson(packed: Packed, lang: str) -> LessonPresenter:
    home = unpack_script(packed["home"])
    table = LessonPresenter(home, stage(home), lang)
    table.tracker.home_name = packed["name"]  # as TOML a teacher's lesson is worded differently
    if "shown" in packed:
        shown = unpack_script(packed["shown"])
        table.take(Course(shown, stage(shown)))
    table.course.resume(packed["course"])
    if packed["joined"]:
        table.tracker.take_up()
    return table
