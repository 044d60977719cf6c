"""Whole board games in notebook cells: play, inspect and step them.

Only the names in `__all__` are public. Each loads when it is first used, so a script pays for no widget or search.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._adapters import from_openspiel, openspiel_bot, openspiel_game, pettingzoo_bot, pettingzoo_env
    from ._analysis import analyse, review, simulate
    from ._game import Game
    from ._games import bot, cards, load, loads, new, position
    from ._sharing import export, replay
    from ._tables import edit, play, saved_games
    from ._teaching import check, lesson, lessons, puzzle, puzzles, rules
    from .core.errors import IllegalMove, TableError
    from .core.moves import Move
    from .core.plugins.contract import Deck, Rules
    from .core.plugins.parts import Grid, Mat, Row
    from .core.registry import game_ids, register
    from .widgets.table import Table

_HOMES = {
    "_adapters": "from_openspiel openspiel_bot openspiel_game pettingzoo_bot pettingzoo_env",
    "_analysis": "analyse review simulate",
    "_games": "bot cards load loads new position",
    "_sharing": "export replay",
    "_tables": "edit play saved_games",
    "_teaching": "check lesson lessons puzzle puzzles rules",
    "core.errors": "IllegalMove TableError",
    "_game": "Game",
    "core.moves": "Move",
    "core.plugins.contract": "Deck Rules",
    "core.plugins.parts": "Grid Mat Row",
    "core.registry": "game_ids register",
    "widgets.table": "Table",
}

__all__ = [
    "Deck",
    "Game",
    "Grid",
    "IllegalMove",
    "Mat",
    "Move",
    "Row",
    "Rules",
    "Table",
    "TableError",
    "analyse",
    "bot",
    "cards",
    "check",
    "edit",
    "export",
    "from_openspiel",
    "game_ids",
    "lesson",
    "lessons",
    "load",
    "loads",
    "new",
    "openspiel_bot",
    "openspiel_game",
    "pettingzoo_bot",
    "pettingzoo_env",
    "play",
    "position",
    "puzzle",
    "puzzles",
    "register",
    "replay",
    "review",
    "rules",
    "saved_games",
    "simulate",
]


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names.split():
                globals()[name] = getattr(_import_module(f".{home}", __name__), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
