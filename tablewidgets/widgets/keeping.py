"""Joins a widget's presenter to the folder of kept games, under a name for the cell that makes it."""

from __future__ import annotations

import os
import sys
from weakref import WeakKeyDictionary

from ..core.cursor import Cursor
from ..presenter import Presenter
from ..presenter.keeping.keeper import EXPORTING, Keeper
from ..presenter.keeping.saving import SAVING
from ..presenter.keeping.store import Store, digest
from . import kernel_events
from .folder import games_folder, save_in_the_background, store_in

_run: object = None
_games_of_run: WeakKeyDictionary[Cursor, int] = WeakKeyDictionary()
"""The games that the running cell has put on tables, in order."""
_tables_of_run = 0


def users_store() -> Store | None:
    if EXPORTING in os.environ:
        return None
    kernel_events.before_each_cell(SAVING.flush)  # a cell finds the files up to date
    SAVING.wake = _save_at_a_pause if sys.platform == "emscripten" else save_in_the_background
    return store_in(games_folder())


def keep_games(presenter: Presenter, *, for_the_cell: bool) -> None:
    if store := users_store():
        cell = _cell(presenter.cursor) if for_the_cell else None
        presenter.keeper = Keeper(presenter, store, cell, served=_is_an_app())


def _is_an_app() -> bool:
    """Whether visitors use this notebook without being its user, as under Voilà and `marimo run`."""
    marimo = sys.modules.get("marimo")
    return os.environ.get("SERVER_SOFTWARE", "").startswith("voila") or bool(marimo and marimo.app_meta().mode == "run")


def _save_at_a_pause() -> None:
    """JupyterLite has no threads."""
    if not kernel_events.afterwards(SAVING.work):
        SAVING.work()


def _cell(cursor: Cursor) -> str:
    run, about = kernel_events.request()
    if (cell := about.get("cellId")) is None:
        return digest(_notebook(), cursor.rules.id)
    return digest(_notebook(), cursor.rules.id, cell, _number_within(run, cursor))


def _number_within(run: object, cursor: Cursor) -> int:
    global _run, _tables_of_run
    if run != _run:
        _run, _tables_of_run = run, 0
        _games_of_run.clear()
    _tables_of_run += 1
    return _games_of_run.setdefault(cursor, _tables_of_run)


def _notebook() -> str:
    """Its path as VS Code, marimo or Jupyter gives it. Failing those, the kernel's folder and Voilà's address."""
    names = vars(sys.modules["__main__"])
    # Jupyter's comes before `__file__`, which `%run` sets too.
    path = names.get("__vsc_ipynb_file__") or os.environ.get("JPY_SESSION_NAME") or names.get("__file__")
    return str(path or (os.path.realpath(os.curdir), os.environ.get("SCRIPT_NAME")))
