"""Whole board games in notebook cells: play, inspect and step them.

Only the names in `__all__` are public.
"""

from typing import TYPE_CHECKING

from ._api import analyse, bot, cards, edit, load, loads, new, play, position, review, simulate
from ._sharing import export
from ._teaching import check, lesson, lessons, puzzle, puzzles, rules
from .core.errors import IllegalMove, TableError
from .core.game import Game
from .core.moves import Move
from .core.registry import game_ids

if TYPE_CHECKING:
    from .widgets.table import Table

__all__ = [
    "Game",
    "IllegalMove",
    "Move",
    "Table",
    "TableError",
    "analyse",
    "bot",
    "cards",
    "check",
    "edit",
    "export",
    "game_ids",
    "lesson",
    "lessons",
    "load",
    "loads",
    "new",
    "play",
    "position",
    "puzzle",
    "puzzles",
    "review",
    "rules",
    "simulate",
]


def __getattr__(name: str) -> object:
    # The widget libraries load only when a widget is asked for.
    if name == "Table":
        from .widgets.table import Table

        return Table
    if name in ("from_openspiel", "openspiel_bot", "openspiel_game", "pettingzoo_bot", "pettingzoo_env"):
        from importlib import import_module

        return getattr(import_module("._adapters", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
