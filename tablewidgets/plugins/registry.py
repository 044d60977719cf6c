"""Finds games by id: ours, those given to `tw.register`, and those that other packages name in an entry point.

Each package in `tablewidgets.games` is one of ours, and has its GameType as GAME_TYPE.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pkgutil import iter_modules
from typing import TypeAlias, TypeVar

from ..core.rules import GameType
from ..text.errors import TableError, quote
from ..text.messages import msg
from ..text.spelling import Names
from .adapter import PluginType
from .contract import Rules

_Class = TypeVar("_Class", bound=type)
_GAMES = "tablewidgets.games"
_ENTRY_POINTS = "tablewidgets.games"
_loaded: dict[str, GameType] = {}


class StandIn:
    """Something that is taken wherever a game's id is."""

    _game_type: GameType


GameId: TypeAlias = str | StandIn


def game_ids() -> list[str]:
    """The ids of the games that can be played."""
    return sorted({*our_ids(), *_loaded, *_entry_points()})


def our_ids() -> list[str]:
    return sorted(game.name.replace("_", "-") for game in iter_modules(import_module(_GAMES).__path__) if game.ispkg)


def find_game_type(given: object) -> GameType:
    if isinstance(given, StandIn):
        return given._game_type
    if isinstance(given, type):
        raise TableError(f"Name a game by its id, not by the class {given.__name__}. tw.register adds yours.")
    if isinstance(given, str) and given.lower().endswith(".toml"):
        raise TableError(f"{quote(given)} is a file, not a game's id. For a variant, give tw.variant({quote(given)}).")
    # Looking through every installed package takes longer than dealing a game.
    at_hand = isinstance(given, str) and (given in _loaded or given in our_ids())
    game_id = str(given) if at_hand else Names(msg("game"), game_ids()).get(given)
    if game_id not in _loaded:
        ours = game_id in our_ids()
        _loaded[game_id] = (
            import_module(f"{_GAMES}.{game_id.replace('-', '_')}").GAME_TYPE if ours else _install(game_id)
        )
    return _loaded[game_id]


def register(game: _Class) -> _Class:
    """Make a subclass of `tw.Rules` a game like any other, under its `id`. It also works as a decorator.

    To register an id again replaces its rules for new games.
    """
    add_game_type(read_plugin(game))
    return game


def add_game_type(game_type: GameType) -> None:
    _loaded[game_type.id] = game_type


@contextmanager
def temporarily_added(game_type: GameType) -> Iterator[None]:
    """Let records find these rules for a while."""
    before, _loaded[game_type.id] = _loaded.get(game_type.id), game_type
    try:
        yield
    finally:
        del _loaded[game_type.id]
        _loaded.update({game_type.id: before} if before else {})


def read_plugin(given: object) -> GameType:
    """Reads the class anew, since it may have been changed."""
    if not (isinstance(given, type) and issubclass(given, Rules)):
        advice = " Give the class itself, without ()." if isinstance(given, Rules) else ""
        raise TableError(f"A game is a subclass of tw.Rules, not {quote(given)}.{advice}")
    if getattr(given, "id", None) in our_ids():
        raise TableError(f"The id {quote(given.id)} belongs to a game that comes with tablewidgets. Choose another.")
    return PluginType(given)


def _entry_points() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=_ENTRY_POINTS)}


def _install(game_id: str) -> GameType:
    """A broken package fails only those who ask for its game."""
    point = _entry_points()[game_id]
    whose = f"The game {quote(game_id)}, which the package {point.dist.name if point.dist else point.module} provides,"
    try:
        game_type = read_plugin(point.load())
    except Exception as error:
        why = error if isinstance(error, TableError) else f"{type(error).__name__}: {error}"
        raise TableError(f"{whose} cannot be loaded. {why}") from error
    if game_type.id != game_id:
        raise TableError(f"{whose} has the id {quote(game_type.id)}. Its entry point must have that name.")
    return game_type


def module_of(game: type, need: str, *, scripts_too: bool = False) -> str:
    """The name of its module, or a TableError that begins with `need`, such as "An exported file"."""
    found: object = sys.modules.get(game.__module__)
    in_a_file = getattr(found, "__file__", None) and (scripts_too or game.__module__ != "__main__")
    for name in game.__qualname__.split("."):
        found = getattr(found, name, None)
    if in_a_file and found is game:
        return game.__module__
    if in_a_file and isinstance(found, type):
        where, advice = "has been reloaded since", "Register it again, and start the game anew."
    else:
        where = "is defined inside a function" if in_a_file else "is defined in a cell or a script"
        advice = "Put the class at the top level of a .py file, import it from there, and register it again."
    raise TableError(f"{need} must import {game.__name__} from a module, and it {where}. {advice}")
