"""Finds games by id. Each package in `tablewidgets.games` is one, and names its rules class RULES."""

from __future__ import annotations

import pkgutil
from importlib import import_module
from typing import Any

from .rules import Rules
from .spelling import Names
from .text import msg

_GAMES = "tablewidgets.games"
_loaded: dict[str, type[Rules[Any]]] = {}


def game_ids() -> list[str]:
    """The ids of the games that can be played."""
    shipped = pkgutil.iter_modules(import_module(_GAMES).__path__)
    return sorted({module.name.replace("_", "-") for module in shipped if module.ispkg} | set(_loaded))


def find_rules(given: object) -> type[Rules[Any]]:
    game_id = given if isinstance(given, str) and given in _loaded else Names(msg("game"), game_ids()).get(given)
    if game_id not in _loaded:
        _loaded[game_id] = import_module(f"{_GAMES}.{game_id.replace('-', '_')}").RULES
    return _loaded[game_id]
