"""The folder of kept games, and the thread that writes to it."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from threading import Thread
from typing import Final

from platformdirs import user_data_path

from ..formats.files import CannotWrite, read_text, write_atomically
from ..formats.temporary_files import clear_leftovers
from ..presenter.keeping.saving import SAVING
from ..presenter.keeping.store import Store

VARIABLE: Final = "TABLEWIDGETS_GAMES"
_IN_A_BROWSER: Final = sys.platform == "emscripten"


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


def save_in_the_background() -> None:
    """No daemon, so that Python ends only when all is written."""
    Thread(target=SAVING.work, args=[time.sleep], name="tablewidgets saving", daemon=False).start()
