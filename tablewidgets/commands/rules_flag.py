"""`--rules`, by which a command finds a game that is only a file."""

import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

import tablewidgets as tw

from ..text.errors import TableError, quote


def add_rules_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", type=Path, metavar="FILE.py", help="run this file, and register the games in it")


def register_games_in(path: Path | None) -> None:
    if path is None:
        return
    if path.suffix != ".py" or not path.is_file():
        raise TableError(f"--rules takes a .py file that exists, unlike {quote(str(path))}.")
    sys.path.insert(0, str(path.resolve().parent))
    try:
        module = import_module(path.stem)
    except Exception as error:
        raise TableError(f"Cannot import {quote(str(path))}. {type(error).__name__}: {error}") from error
    classes = [each for each in vars(module).values() if isinstance(each, type) and issubclass(each, tw.Rules)]
    if not (games := [each for each in classes if hasattr(each, "id")]):
        raise TableError(f"The module {quote(path.stem)} has no subclass of tw.Rules with an id.")
    for game in games:
        tw.register(game)
