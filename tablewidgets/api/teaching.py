"""The public functions for rulebooks, lessons and puzzles. As in `tables`, widgets are imported on first use."""

from __future__ import annotations

import os
import warnings
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from ..checking import check_game
from ..formats.files import read_text
from ..formats.spreadsheets import Listing
from ..plugins.contract import Rules
from ..plugins.registry import GameId, StandIn, find_game_type, game_ids
from ..teaching.reading import read_script, read_toml
from ..teaching.script import LESSON, PUZZLE, LessonError, Script
from ..teaching.shelf import pick, shelf
from ..teaching.staging import Stage, check_script, find_doubts, stage
from ..teaching.syllabus import Assigned, assign
from ..teaching.writing import lesson_data
from ..text.errors import TableError, quote
from ..text.languages import ENGLISH
from ..text.messages import msg
from ..text.spelling import Names, read_lang
from .game import Game, cursor_of
from .starting import Options, game_type_of, merge_options, read_seats

if TYPE_CHECKING:
    from ..widgets.table import Lesson, Rulebook

Source: TypeAlias = GameId | os.PathLike[str] | Mapping[str, Any] | Game
LessonSource: TypeAlias = "Source | Lesson"


def rules(
    game: GameId | Game,
    rule: str | None = None,
    *,
    lang: str = ENGLISH,
    players: int | None = None,
    options: Options | None = None,
    **more: object,
) -> Rulebook:
    """A game's rulebook, or with `rule` one rule, by its id or by the name of a card.

    It follows the options and the number of players of a Game, or those given.
    """
    from ..widgets.table import Rulebook, Table

    game = game.game if isinstance(game, Table) else game
    game_type = game_type_of(game)
    options = merge_options(rules, game_type, options, more)
    if isinstance(game, Game):
        options, players = {**cursor_of(game).rules.changed_options, **options}, players or cursor_of(game).rules.seats
    seats = game_type.seat_counts[0] if players is None else len(read_seats(game_type, players))
    return Rulebook(game_type.rules(seats, options), rule, lang)


def lessons(game: GameId, *, lang: str = ENGLISH) -> list[dict[str, Any]]:
    """A row of number, id, title, summary and steps for each of a game's lessons, in the order to take them."""
    return _listing(game, LESSON, lang)


def puzzles(game: GameId, *, lang: str = ENGLISH) -> list[dict[str, Any]]:
    """A row of number, id, title, summary and grade (1 to 3) for each of a game's puzzles, the easiest first."""
    return _listing(game, PUZZLE, lang)


def lesson(source: Source, which: int | str | None = None, *, lang: str = ENGLISH) -> Lesson:
    """Open a lesson: one of a game's, by its number or id, or your own.

    Your own is a dict, the path of a TOML file, or a Game with comments and variations. It is checked first, and the
    error lists every fault.
    """
    return _open(source, which, LESSON, lang)


def puzzle(source: Source, which: int | str | None = None, *, lang: str = ENGLISH) -> Lesson:
    """Open a puzzle, as `lesson` opens a lesson. Your own gets a warning if it needs luck or is too easy."""
    return _open(source, which, PUZZLE, lang)


def check(source: Source | type) -> list[str]:
    """Return the faults of your lesson, puzzle or game, each with its place. A sound one has none.

    Every step of a lesson is played. A game, as a subclass of `tw.Rules` or by its id, goes through the property suite.
    """
    if isinstance(source, StandIn):
        return []  # a variant was checked as it was made
    game_id = _games().find(source) if isinstance(source, str) else None
    if game := (find_game_type(game_id).plugin if game_id else source if isinstance(source, type | Rules) else None):
        return check_game(game)
    try:
        script = _read(source, None, LESSON)
    except LessonError as error:
        return error.faults
    return check_script(script)


def read_lessons(given: Sequence[LessonSource]) -> list[Assigned]:
    """What a class is set: each a lesson or a puzzle that has been opened, or what `lesson` would open."""
    from ..widgets.table import Lesson

    def staged(source: LessonSource) -> tuple[Script, Sequence[Stage]]:
        if isinstance(source, Lesson):
            return source._presenter.home, source._presenter.home_stages
        script = _read(source, None, LESSON)
        return script, stage(script, checked=not script.ours)

    if isinstance(given, str) or not isinstance(given, Sequence) or not given:
        raise TableError(f"Give a list of lessons, such as [tw.lesson(game, 1), 'mine.toml'], not {quote(given)}.")
    return assign([*map(staged, given)])


def _listing(game: GameId, kind: str, lang: object) -> Listing:
    code, game_type = read_lang(lang), find_game_type(game)
    numbers = {each.id: number for number, each in enumerate(shelf(find_game_type(game_type.id), kind), 1)}
    return Listing(
        {"number": numbers[each.id], "id": each.id, "title": each.words(each.title, code)}
        | {"summary": each.words(each.summary, code)}
        | ({"grade": each.grade} if kind == PUZZLE else {"steps": len(each.steps)})
        for each in shelf(game_type, kind)
    )


def _open(source: Source, which: object, kind: str, lang: str) -> Lesson:
    from ..widgets.table import Lesson

    script = _read(source, which, kind)
    # No budget: a step cannot be shown until it has been played, and a sound lesson must open however long it is.
    stages = stage(script, checked=not script.ours)
    for doubt in [] if script.ours else find_doubts(script, stages):
        warnings.warn(doubt, stacklevel=3)
    return Lesson(script, stages, lang)


def _games() -> Names:
    """It looks through every installed package, so call it only for text that may be a game's id."""
    return Names(msg("game"), game_ids())


def _read(source: object, which: object, kind: str) -> Script:
    if isinstance(source, StandIn) or (isinstance(source, str) and (which is not None or _games().find(source))):
        return pick(find_game_type(source), kind, 1 if which is None else which)
    if which is not None:
        raise TableError(f"{quote(which)} picks one of a game's own {kind}s, so it follows a game's id.")
    if isinstance(source, Game):
        return read_script(lesson_data(cursor_of(source)), kind)
    if isinstance(source, Mapping):
        return read_script(source, kind)
    if isinstance(source, str) and "\n" in source:
        return read_toml(source, kind)
    if not isinstance(source, str | os.PathLike):
        raise TableError(f"A {kind} comes from a game's id, a dict, a TOML file or a Game, not {quote(source)}.")
    if isinstance(source, str) and "." not in source and not os.path.lexists(source):
        _games().get(source)
    return read_toml(read_text(source), kind)
