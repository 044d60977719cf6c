"""Where a plug-in game's class lives, for whatever must import it somewhere else."""

import sys

from ..text.errors import TableError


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
