"""The public functions that make something to publish: a replay, or a file."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from ..core.viewpoints import SPECTATOR, Viewpoint
from ..drawing.picture import to_svg
from ..formats.files import read_path
from ..plugins.registry import StandIn
from ..presenter import Presenter, RulebookPresenter
from ..presenter.keeping.keeper import EXPORTING
from ..sharing.page import PAGE, table_page
from ..sharing.replays.replay import Replay
from ..sharing.runtime import CDN, Files, find_runtime
from ..sharing.targets import read_target
from ..text.errors import TableError, check_switches, quote
from ..text.languages import ENGLISH
from ..text.messages import printable
from ..text.spelling import read_lang
from .analysis import _Shown
from .game import Game, cursor_of
from .starting import against_easy_bots

if TYPE_CHECKING:
    from ..widgets.widget import Widget

PathLike: TypeAlias = str | os.PathLike[str]
Source: TypeAlias = Game | Replay | Presenter | Path


class StaysBehind(UserWarning):
    """Something that could not travel in an exported file."""


def replay(
    game: Game | Widget, viewpoint: Viewpoint = SPECTATOR, *, lang: str = ENGLISH, autoplay: bool = False
) -> Replay:
    """A Game, or a table's, as an HTML output that needs no kernel, engine or network.

    It holds only what `viewpoint` may know: a seat, "spectator" or "all". It opens at the game's cursor, or at the
    start if the cursor is at the end.
    """
    shown = game if isinstance(game, Game) else getattr(game, "game", None)
    if not isinstance(shown, Game):
        raise TableError(f"replay() takes a Game or a table, not {quote(game)}. To open a record, use tw.load.")
    check_switches(autoplay=autoplay)
    cursor = cursor_of(shown)
    return Replay(cursor, cursor.read_viewpoint(viewpoint), read_lang(lang), autoplay=autoplay)


def export(
    source: Widget | Game | StandIn | Replay | PathLike,
    path: PathLike | None = None,
    *,
    light: bool = False,
    runtime: PathLike | None = None,
    overwrite: bool = False,
    code: bool = True,
    lang: str | None = None,
) -> Path:
    """Write one file that needs no Python, server or network, and return its path.

    `source` is a table, a Game, a variant, a replay, a lesson, a puzzle, a rulebook, or the path of a notebook, which
    is run first. A path that ends in .png or .svg gets a picture of the position, and one in .gif the whole game.

    An .html file plays, and so holds the whole game, hidden cards included, unless it is a replay's. A warning names
    each thing that cannot travel. With `code=False` a notebook's code is left out. `lang` is the file's language.

    A `light` file is much smaller, and fetches Pyodide from its official CDN when it is opened. `runtime` says where
    Pyodide is instead: a folder, or for a light file the address of one.

    To replace a file that is not an earlier export takes `overwrite`.
    """
    check_switches(light=light, code=code)
    lang, found = None if lang is None else read_lang(lang), _read_source(source)
    if path is None and not isinstance(found, Path):
        raise TableError("Give the name of the file to write, as in tw.export(table, 'game.html').")
    target, kind = read_target(found.with_suffix(".html") if isinstance(found, Path) and path is None else path)
    if isinstance(found, Path) and EXPORTING in os.environ:
        return target  # a notebook that exports itself would never end
    kind.check(target, overwrite=overwrite)  # now too, since the work may take minutes
    content: str | bytes
    notes: list[str] = []
    if kind is not PAGE:
        content = _picture(found, target.suffix.lower(), lang)
    elif isinstance(found, Replay):
        content = found._in(lang)._page()
    elif isinstance(found, Presenter | Game):
        table = Presenter(cursor_of(found).copy()) if isinstance(found, Game) else found
        content, notes = table_page(table, _find_pyodide(light, runtime), lang=lang)
    else:
        with _needing("Exporting a notebook", "export"):
            from ..sharing.notebook_page import notebook_page
        content, notes = notebook_page(found, _find_pyodide(light, runtime), code=code, lang=lang)
    # A warning that is turned into an error should leave no file.
    for note in dict.fromkeys(notes):
        warnings.warn_explicit(printable(note), StaysBehind, printable(str(target)), 0)
    kind.write(target, content, overwrite=overwrite)
    return target


def _read_source(source: object) -> Source:
    if isinstance(source, Game | Replay):
        return source
    if isinstance(source, StandIn):
        return against_easy_bots(source)
    if isinstance(source, str | os.PathLike):
        if (path := read_path(source)).suffix.lower() == ".ipynb":
            return path
        advice = "For a record or a lesson file, export what tw.load or tw.lesson gives."
        raise TableError(f"{quote(os.fspath(source))} is not the path of a notebook, which ends in .ipynb. {advice}")
    widget = source.table if isinstance(source, _Shown) else source
    if not isinstance(presenter := getattr(widget, "_presenter", None), Presenter):
        kinds = "a table, a Game, a replay, a lesson, a puzzle, a rulebook or the path of a notebook"
        raise TableError(f"export() takes {kinds}, not {quote(source)}.")
    return presenter


def _picture(source: Source, suffix: str, lang: str | None) -> str | bytes:
    if isinstance(source, Path | RulebookPresenter):
        raise TableError(f"A notebook or a rulebook is exported as .html. Only a game makes a {suffix} picture.")
    if isinstance(source, Replay):
        cursor, eyes, lang = source._cursor, source._eyes, lang or source._lang
    elif isinstance(source, Game):
        cursor, eyes, lang = cursor_of(source), SPECTATOR, lang or ENGLISH
    else:
        (cursor, eyes), lang = source.pictured(), lang or source.lang
    if suffix == ".svg":
        return to_svg(cursor, eyes, lang=lang)
    with _needing(f"Writing a {suffix} file", "pictures"):
        from ..sharing.pictures import gif, png
    return (png if suffix == ".png" else gif)(cursor, eyes, lang)


@contextmanager
def _needing(work: str, extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'Install tablewidgets with its {extra} extra: pip install ".[{extra}]" in its clone.'
        raise TableError(f"{work} needs {error.name}. {advice}") from error


def _find_pyodide(light: bool, runtime: PathLike | None) -> Files | str:
    is_address = isinstance(runtime, str) and re.match(r"https?://\S+$", runtime, re.IGNORECASE)
    if runtime is not None and bool(is_address) != light:
        wanted = "the http or https address of a folder" if light else "a folder, or with light=True an address"
        raise TableError(f"runtime is {wanted}, not {quote(runtime)}.")
    if light:
        return str(runtime or CDN).rstrip("/") + "/"
    return find_runtime(None if runtime is None else read_path(runtime))
