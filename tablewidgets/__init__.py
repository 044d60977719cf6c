"""Whole board games in notebook cells: play, inspect and step them.

Only the names in `__all__` are public. Each loads when it is first used, so a script pays for no widget or search.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api.adapters import from_openspiel, openspiel_bot, openspiel_game, pettingzoo_bot, pettingzoo_env
    from .api.analysis import analyse, review, simulate
    from .api.game import Game
    from .api.gradebook import gradebook
    from .api.sharing import export, replay
    from .api.starting import bot, cards, load, loads, new, position
    from .api.tables import edit, play, saved_games, transcribe
    from .api.teaching import check, lesson, lessons, puzzle, puzzles, rules
    from .api.together import classroom, host, join
    from .api.tournaments import tournament
    from .api.variants import variant
    from .core.moves import Move
    from .plugins.contract import Deck, Grid, Mat, Row, Rules
    from .plugins.registry import game_ids, register
    from .text.errors import IllegalMove, TableError
    from .widgets.table import Table

_MODULES = {
    "api.adapters": "from_openspiel openspiel_bot openspiel_game pettingzoo_bot pettingzoo_env",
    "api.analysis": "analyse review simulate",
    "api.starting": "bot cards load loads new position",
    "api.sharing": "export replay",
    "api.tables": "edit play saved_games transcribe",
    "api.teaching": "check lesson lessons puzzle puzzles rules",
    "api.together": "classroom host join",
    "api.gradebook": "gradebook",
    "api.tournaments": "tournament",
    "api.variants": "variant",
    "text.errors": "IllegalMove TableError",
    "api.game": "Game",
    "core.moves": "Move",
    "plugins.contract": "Deck Grid Mat Row Rules",
    "plugins.registry": "game_ids register",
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
    "classroom",
    "edit",
    "export",
    "from_openspiel",
    "game_ids",
    "gradebook",
    "host",
    "join",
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
    "tournament",
    "transcribe",
    "variant",
]


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names.split():
                globals()[name] = getattr(_import_module(f".{module}", __name__), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
