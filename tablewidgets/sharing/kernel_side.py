"""Runs in a notebook's kernel after its last cell, and gathers what its widgets hold."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Final

import ipywidgets

from ..presenter import Presenter
from ..text.errors import TableError
from ..widgets.internals import observers
from ..widgets.widget import Widget
from .cells.widgets import is_hidden, is_row, still_of, whole_widget
from .packing_lessons import fresh_lesson
from .payload import make_payload
from .slots import table_slot
from .sources import plugin_sources

VIEW: Final = "application/vnd.jupyter.widget-view+json"
_OUR_TRAITS: Final = ("ply", "last_ply", "lang", "viewpoint", "game", "progress", "all")


def write_payload(cells: dict[str, int], path: str, lang: str | None = None) -> None:
    """For each widget the outputs that stand for it, with a note on each thing that stays behind.

    `cells` has, by model id, the number of the cell that shows it.
    """
    gathering, outputs = _Gathering(lang), {}
    for model_id, gathering.cell in cells.items():
        with _naming(gathering.cell):
            outputs[model_id] = json.loads(json.dumps(list(gathering.outputs(_find(model_id)))))
    try:
        payload, notes = make_payload([fresh_lesson(table) for table in gathering.tables])
    except Exception:
        for table, cell in zip(gathering.tables, gathering.cells, strict=True):  # to find the one at fault
            with _naming(cell):
                make_payload([fresh_lesson(table)])
        raise
    found = {"outputs": outputs, "payload": payload, "notes": [*gathering.notes, *notes]}
    Path(path).write_text(json.dumps(found), "utf-8")


@contextmanager
def _naming(cell: int) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # a widget may be anybody's code
        raise TableError(f"Cell {cell} has a widget that cannot be read. {type(error).__name__}: {error}") from error


def is_watched(widget: Widget) -> bool:
    """Whether the user's own Python follows its traits, by `observe` or `link`."""
    return bool(observers(widget, _OUR_TRAITS))


class _Gathering:
    def __init__(self, lang: str | None) -> None:
        self.lang = lang
        self.tables: list[Presenter] = []
        self.cells: list[int] = []
        """For each table, the first cell that shows it."""
        self.cell = 0
        self.notes: list[str] = []

    def note(self, words: str) -> None:
        self.notes.append(f"Cell {self.cell}: {words}")

    def outputs(self, widget: Any) -> Iterator[dict[str, Any]]:
        """A notebook's own kinds of output, and four more: table, fold, box and widget."""
        if widget is None or is_hidden(widget):  # a closed widget shows nothing in a notebook either
            return
        if isinstance(widget, Widget):
            yield {"output_type": "table", "html": self._slot(widget)}
        elif isinstance(widget, ipywidgets.Box) and hasattr(widget, "get_title"):  # an Accordion, a Tab or a Stack
            for index, child in enumerate(widget.children):
                title = _title(widget, index) or str(index + 1)
                page = {"title": title, "open": index == widget.selected_index, "outputs": list(self.outputs(child))}
                yield {"output_type": "fold", **page}
        elif isinstance(widget, ipywidgets.Box):
            children = [list(self.outputs(child)) for child in widget.children]
            yield {"output_type": "box", "row": is_row(widget), "children": children}
        elif isinstance(widget, ipywidgets.Output):
            for output in widget.outputs:
                shown = output.get("data", {}).get(VIEW)
                yield from self.outputs(_find(shown["model_id"])) if shown else [output]
        else:
            yield self._other(widget)

    def _slot(self, widget: Widget) -> str:
        widget._presenter.reword(self.lang or widget._presenter.lang)
        try:
            if plugin := widget._presenter.cursor.rules.game_type.plugin:
                plugin_sources(plugin)
        except TableError as error:
            self.note(f"{error} A still stands in for its table.")
            return fresh_lesson(widget._presenter).picture()
        if widget._presenter not in self.tables:
            self.tables.append(widget._presenter)
            self.cells.append(self.cell)
            if is_watched(widget):
                self.note(f"The Python that is linked to a {type(widget).__name__} cannot travel.")
        return table_slot(self.tables.index(widget._presenter), fresh_lesson(widget._presenter))

    def _other(self, widget: Any) -> dict[str, Any]:
        whole = whole_widget(widget)
        if kind := type(widget).__name__ if whole is None else None:
            self.note(f"The widget {kind} needs a kernel, so it cannot travel. A still shows how it stood.")
        return {
            "output_type": "widget",
            "html": still_of(widget) if kind else whole,
            "formulas": not isinstance(widget, ipywidgets.HTML | ipywidgets.Text | ipywidgets.Textarea),
            "needs_kernel": kind,
        }


def _title(box: Any, index: int) -> str | None:
    with suppress(IndexError):
        return str(box.get_title(index) or "")
    return None


def _find(model_id: str) -> Any:
    found = ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{model_id}", None)
    return None if isinstance(found, str) else found
