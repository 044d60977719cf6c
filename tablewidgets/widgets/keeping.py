"""The folder of kept games, and the name that a table's games have there for the cell that makes it."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from threading import Thread
from typing import Final
from weakref import WeakKeyDictionary

from platformdirs import user_data_path

from ..core.cursor import Cursor
from ..formats.files import CannotWrite, clear_leftovers, read_text, write_atomically
from ..presenter import Presenter
from ..presenter.keeping.keeper import EXPORTING, Keeper
from ..presenter.keeping.saving import SAVING
from ..presenter.keeping.store import Store, digest
from . import kernel_events

VARIABLE: Final = "TABLEWIDGETS_GAMES"
_IN_A_BROWSER: Final = sys.platform == "emscripten"

_run: object = None
_games_of_run: WeakKeyDictionary[Cursor, int] = WeakKeyDictionary()
"""The games that the running cell has put on tables, in order."""
_tables_of_run = 0
_asked: dict[str, tuple[str | None, int]] = {}


def games_folder() -> Path:
    if named := os.environ.get(VARIABLE):
        return Path(os.path.expanduser(named)).absolute()  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    # In JupyterLite only the drive outlives the page.
    return Path("/drive/kept-games") if _IN_A_BROWSER else user_data_path("tablewidgets", appauthor=False) / "games"


@cache
def store_in(folder: Path) -> Store:
    clear_leftovers(folder)
    return Store(_Folder(folder))


class _Folder:
    def __init__(self, path: Path) -> None:
        self._path = path

    def names(self, ending: str = ".tw") -> list[str]:
        try:
            return [name for name in os.listdir(self._path) if name.endswith(ending)]  # noqa: PTH208 (no Path is needed)
        except OSError:  # not made yet, or the next write says why
            return []

    def saved(self, name: str) -> float:
        with self._at(name) as path:
            return path.stat().st_mtime

    def read(self, name: str) -> str:
        return read_text(self._path / name)

    def write(self, name: str, record: str) -> None:
        with self._at(name) as path:
            self._path.mkdir(0o700, parents=True, exist_ok=True)
            write_atomically(path, record, private=True)
            os.utime(path, (now := time.time(), now))  # the system's own stamp is too coarse to order two saves

    def delete(self, name: str) -> None:
        with self._at(name) as path:
            path.unlink(missing_ok=True)

    @contextmanager
    def _at(self, name: str) -> Iterator[Path]:
        try:
            yield self._path / name
        except OSError as error:
            raise CannotWrite(str(self._path / name), str(error.strerror)) from error


def _save_soon() -> None:
    if not _IN_A_BROWSER:  # no daemon, so that Python ends only when all is written
        Thread(target=SAVING.work, args=[time.sleep], name="tablewidgets saving", daemon=False).start()
    elif not kernel_events.afterwards(SAVING.work):  # JupyterLite has no threads
        SAVING.work()


def users_store() -> Store | None:
    if EXPORTING in os.environ:
        return None
    kernel_events.before_each_cell(SAVING.flush)  # a cell finds the files up to date
    SAVING.wake = _save_soon
    return store_in(games_folder())


def keep_games(presenter: Presenter, *, for_the_cell: bool) -> None:
    if store := users_store():
        cell = _cell(presenter.cursor) if for_the_cell else None
        presenter.keeper = Keeper(presenter, store, cell, served=_is_an_app())


def _is_an_app() -> bool:
    """Whether visitors use this notebook without being its user, as under Voilà and `marimo run`."""
    marimo = sys.modules.get("marimo")
    return os.environ.get("SERVER_SOFTWARE", "").startswith("voila") or bool(marimo and marimo.app_meta().mode == "run")


def this_cell() -> tuple[str, str | None]:
    """The notebook, and the id of the running cell if it has one."""
    return _notebook(), kernel_events.request()[1].get("cellId")


def number_in_this_run(what: str) -> int:
    """How often the running cell has now asked for this."""
    run = kernel_events.request()[0]
    last_run, count = _asked.get(what, (None, 0))
    _asked[what] = run, count + 1 if run == last_run else 1
    return _asked[what][1]


def _cell(cursor: Cursor) -> str:
    run, about = kernel_events.request()
    if (cell := about.get("cellId")) is None:
        return digest(_notebook(), cursor.rules.game_type.key)
    return digest(_notebook(), cursor.rules.game_type.key, cell, _number_within(run, cursor))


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
