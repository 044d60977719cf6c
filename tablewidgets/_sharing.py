"""The public function that writes a playable file."""

from __future__ import annotations

import os
import re
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from ._results import _Shown
from .core.errors import TableError, quote
from .core.game import Game
from .core.records.files import read_path
from .core.spelling import read_lang
from .core.text import printable

if TYPE_CHECKING:
    from .presenter import Presenter
    from .sharing.runtime import Files
    from .widgets.widget import Widget

PathLike: TypeAlias = str | os.PathLike[str]


class StaysBehind(UserWarning):
    """Something that could not travel in an exported file."""


def export(
    source: Widget | Game | PathLike,
    path: PathLike | None = None,
    *,
    light: bool = False,
    runtime: PathLike | None = None,
    overwrite: bool = False,
    code: bool = True,
    lang: str | None = None,
) -> Path:
    """Write one HTML file that plays with no Python, server or network, and return its path.

    `source` is a table, a Game, a lesson, a puzzle, a rulebook, or the path of a notebook, which is run first.
    A warning names each thing that cannot travel. The file holds the whole game, hidden cards included.

    A `light` file is much smaller, and fetches Pyodide from its official CDN when it is opened. `runtime` says where
    Pyodide is instead: a folder, or for a light file the address of one.

    With `code=False` a notebook's code is left out. `lang` is the language that the file opens in.

    To replace a file that is not an earlier export takes `overwrite`.
    """
    from .presenter.keeping.keeper import EXPORTING
    from .sharing.page import PAGE
    from .sharing.table_page import table_page

    if not isinstance(code, bool):
        raise TableError(f"code is True or False, not {quote(code)}.")
    lang = None if lang is None else read_lang(lang)
    notebook = _read_notebook_path(source) if isinstance(source, str | os.PathLike) else None
    table = None if notebook else _presenter_of(source)
    if path is None and notebook is None:
        raise TableError("Give the name of the file to write, as in tw.export(table, 'game.html').")
    target = read_target(notebook.with_suffix(".html") if notebook and path is None else path)
    if notebook and EXPORTING in os.environ:
        return target  # a notebook that exports itself would never end
    PAGE.check(target, overwrite=overwrite)  # now too, since the work may take minutes
    pyodide = _find_pyodide(light, runtime)
    if table:
        page, notes = table_page(table, pyodide, lang=lang)
    else:
        page, notes = _notebook_page(Path(notebook or ""), pyodide, code=code, lang=lang)
    # A warning that is turned into an error should leave no file.
    for note in dict.fromkeys(notes):
        warnings.warn_explicit(printable(note), StaysBehind, printable(str(target)), 0)
    PAGE.write(target, page, overwrite=overwrite)
    return target


def _read_notebook_path(source: PathLike) -> Path:
    path = read_path(source)
    if path.suffix.lower() != ".ipynb":
        advice = "For a record or a lesson file, export what tw.load or tw.lesson gives."
        raise TableError(f"{quote(os.fspath(source))} is not the path of a notebook, which ends in .ipynb. {advice}")
    return path


def _presenter_of(source: object) -> Presenter:
    from .presenter import Presenter

    if isinstance(source, Game):
        return Presenter(source.copy())
    widget = source.table if isinstance(source, _Shown) else source
    if not isinstance(presenter := getattr(widget, "_presenter", None), Presenter):
        kinds = "a table, a Game, a lesson, a puzzle, a rulebook or the path of a notebook"
        raise TableError(f"export() takes {kinds}, not {quote(source)}.")
    return presenter


def read_target(given: object) -> Path:
    path = read_path(given)
    if path.suffix.lower() not in (".html", ".htm"):
        raise TableError(f"The file to write must end in .html, so that a browser opens it, unlike {quote(str(path))}.")
    if not os.path.isdir(path.parent):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise TableError(f"Cannot write {quote(str(path))}: its folder does not exist.")
    return path


def _find_pyodide(light: object, runtime: PathLike | None) -> Files | str:
    from .sharing.runtime import CDN, find_runtime

    if not isinstance(light, bool):
        raise TableError(f"light is True or False, not {quote(light)}.")
    is_address = isinstance(runtime, str) and re.match(r"https?://\S+$", runtime, re.IGNORECASE)
    if runtime is not None and bool(is_address) != light:
        wanted = "the http or https address of a folder" if light else "a folder, or with light=True an address"
        raise TableError(f"runtime is {wanted}, not {quote(runtime)}.")
    if light:
        return str(runtime or CDN).rstrip("/") + "/"
    return find_runtime(None if runtime is None else read_path(runtime))


def _notebook_page(path: Path, pyodide: Files | str, *, code: bool, lang: str | None) -> tuple[str, list[str]]:
    try:
        from .sharing.notebook_page import notebook_page
    except ModuleNotFoundError as error:
        advice = 'Install tablewidgets with its export extra: pip install ".[export]" in its clone.'
        raise TableError(f"Exporting a notebook needs {error.name}. {advice}") from error
    return notebook_page(path, pyodide, code=code, lang=lang)
