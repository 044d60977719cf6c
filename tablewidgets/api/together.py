"""The public functions that put a game or a class on the network. The server is imported on first use."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from itertools import count
from typing import TYPE_CHECKING, Any, TypeVar

from ..core.cursor import Cursor
from ..core.players import read_name, same_name, seat_players
from ..plugins.registry import GameId
from ..presenter.keeping.keeper import EXPORTING
from ..presenter.keeping.store import digest
from ..text.errors import TableError, quote
from ..text.languages import ENGLISH
from ..text.spelling import read_lang
from .game import Game, cursor_of
from .starting import Options, Players, check_seat_count, game_type_of, merge_options, new, read_seats
from .teaching import LessonSource, read_lessons

if TYPE_CHECKING:
    from ..server.hosting import Hosted
    from ..server.store import Store
    from ..widgets.hosts import Classroom, Room
    from ..widgets.panel import Panel
    from ..widgets.seat import Seat

P = TypeVar("P", bound="Panel")

_widgets: dict[Hosted, Any] = {}


def host(
    game: GameId | Game,
    players: Players | None = None,
    *,
    name: str | None = None,
    network: bool = False,
    port: int | None = None,
    url: str | None = None,
    lang: str = ENGLISH,
    options: Options | None = None,
    **more: object,
) -> Room:
    """Open a room in which each person plays on their own screen: a new game by its id, or a copy of a Game.

    Only this computer can reach it, unless `network` is True or `url` names a proxy in front of `port`. The same cell,
    or the same `name`, brings back the same game at the same links. `lang` is the language of the widget.
    """
    store = _store()
    from ..server import rooms
    from ..server.addresses import read_address
    from ..widgets.hosts import Room

    address, code = read_address(network, port, url), read_lang(lang)
    given = _game_for(game, players, merge_options(host, game_type_of(game), options, more))
    call, title = _call(given, dealt_anew=not isinstance(game, Game)), _read_title(name)
    room = rooms.host(store, _key(store, rooms.KIND, title, call, by_call=True), title, address, call, given)
    return _widget(room, code, lambda: Room(room, code))


def join(link: str, *, lang: str = ENGLISH) -> Seat:
    """Take the seat of a room's link in this notebook. It shows as a table, and Python can play it."""
    _check_platform()
    from ..widgets.seat import Seat

    return Seat(link, read_lang(lang))


def classroom(
    lessons: Sequence[LessonSource],
    *,
    name: str | None = None,
    network: bool = False,
    port: int | None = None,
    url: str | None = None,
    lang: str = ENGLISH,
) -> Classroom:
    """Open a class: one link by which learners take these lessons and puzzles, and a widget that shows how they do.

    The other arguments are as for `host`. The same cell, or the same `name`, brings back the learners and results.
    """
    store = _store()
    from ..server import classes, limits
    from ..server.addresses import read_address
    from ..widgets.hosts import Classroom

    address, code, title = read_address(network, port, url), read_lang(lang), _read_title(name)
    assigned = read_lessons(lessons)
    limits.check(len(assigned), limits.LESSONS, "lessons in a class")
    key = _key(store, classes.KIND, title, digest([each.label for each in assigned]), by_call=False)
    opened = classes.host(store, key, title, address, assigned)
    return _widget(opened, code, lambda: Classroom(opened, code))


def _check_platform() -> None:
    if sys.platform == "emscripten":
        raise TableError("Python in a browser has no network of its own. Run this cell in an installed Jupyter.")


def _store() -> Store:
    _check_platform()
    from ..server.hosting import store_in
    from ..widgets.keeping import games_folder

    # An export runs the notebook anew, and must not take over the rooms that are open in it.
    return store_in(None if EXPORTING in os.environ else games_folder())


def _widget(hosted: Hosted, lang: str, make: Callable[[], P]) -> P:
    """A cell that is run again shows the same one."""
    for closed in [each for each in _widgets if not each.is_open]:
        del _widgets[closed]
    old: P | None = _widgets.get(hosted)
    widget = _widgets[hosted] = old if old and old.comm and old._lang == lang else make()
    return widget


def _read_title(name: object) -> str | None:
    if name is not None and not isinstance(name, str):
        raise TableError(f"name is text, such as 'Monday', not {quote(name)}.")
    return None if name is None else read_name(name)


def _game_for(game: GameId | Game, players: Players | None, options: Options) -> Cursor:
    if not isinstance(game, Game):
        from ..server.games import new_seed

        return cursor_of(new(game, players, seed=new_seed(), options=options))
    if options:
        raise TableError(
            f"{quote(next(iter(options)))} is for a new game. A Game keeps the options that it began with."
        )
    cursor = cursor_of(game).copy()
    if players is not None:
        seats = read_seats(cursor.rules.game_type, players)
        check_seat_count(game, len(seats))
        cursor.reseat(seat_players(seats))
    return cursor


def _call(given: Cursor, *, dealt_anew: bool) -> str:
    """What was asked for. It leaves out whatever the same cell would give otherwise another time."""
    match = given.match
    players = [(name, bot and bot.level) for name, bot in match.players]
    fixed = match.seeded and not dealt_anew
    start = (match.staged, [(node.move, node.outcomes) for node in given.line[: given.ply + 1]]) if fixed else None
    return digest(given.rules.game_type.key, sorted(given.rules.changed_options.items()), players, start)


def _key(store: Store, kind: str, name: str | None, call: str, *, by_call: bool) -> str:
    """A room is its cell's for as long as the cell asks for the same game. A class is, whatever its lessons."""
    from ..server.hosting import is_open
    from ..widgets.keeping import number_in_this_run, this_cell

    if name is not None:
        return f"{kind} named {same_name(name)}"
    notebook, cell = this_cell()
    stem = f"{kind} {digest(notebook, cell, call if by_call or cell is None else None)}"
    if cell is not None:
        return f"{stem} {number_in_this_run(stem)}"
    return next(key for number in count(1) if not is_open(store, key := f"{stem} {number}"))
