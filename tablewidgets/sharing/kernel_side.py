"""Runs in a notebook's kernel after its last cell, and gathers what its widgets hold."""

import html
import io
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Final

import ipywidgets

from ..presenter import Presenter
from ..text.errors import TableError
from ..widgets.internals import observers, option_labels
from ..widgets.widget import Widget
from .cells.pictures import picture_address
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
        for table, cell in gathering.tables.items():  # to find the one at fault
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


class _Gathering:
    def __init__(self, lang: str | None) -> None:
        self.lang = lang
        self.tables: dict[Presenter, int] = {}
        """Each with the first cell that shows it."""
        self.cell = 0
        self.notes: list[str] = []

    def note(self, words: str) -> None:
        self.notes.append(f"Cell {self.cell}: {words}")

    def outputs(self, widget: Any) -> Iterator[dict[str, Any]]:
        """A notebook's own kinds of output, and four more: table, fold, box and widget."""
        if widget is None or _is_hidden(widget):  # a closed widget shows nothing in a notebook either
            return
        if isinstance(widget, Widget):
            yield {"output_type": "table", "html": self._slot(widget)}
        elif isinstance(widget, ipywidgets.Box) and hasattr(widget, "get_title"):  # an Accordion, a Tab or a Stack
            for index, child in enumerate(widget.children):
                title = _title(widget, index)
                page = {"title": title, "open": index == widget.selected_index, "outputs": list(self.outputs(child))}
                yield {"output_type": "fold", **page}
        elif isinstance(widget, ipywidgets.Box):
            children = [list(self.outputs(child)) for child in widget.children]
            yield {"output_type": "box", "row": _is_row(widget), "children": children}
        elif isinstance(widget, ipywidgets.Output):
            for output in widget.outputs:
                shown = output.get("data", {}).get(VIEW)
                yield from self.outputs(_find(shown["model_id"])) if shown else [output]
        else:
            yield self._other(widget)

    def _slot(self, widget: Widget) -> str:
        table = widget._presenter
        table.reword(self.lang or table.lang)
        try:
            if plugin := table.cursor.rules.game_type.plugin:
                plugin_sources(plugin)
        except TableError as error:
            self.note(f"{error} A still stands in for its table.")
            return fresh_lesson(table).picture()
        if table not in self.tables:
            self.tables[table] = self.cell
            if observers(widget, _OUR_TRAITS):  # the user's own, by `observe` or `link`
                self.note(f"The Python that is linked to a {type(widget).__name__} cannot travel.")
        return table_slot(list(self.tables).index(table), fresh_lesson(table))

    def _other(self, widget: Any) -> dict[str, Any]:
        whole = _whole_widget(widget)
        if kind := type(widget).__name__ if whole is None else None:
            self.note(f"The widget {kind} needs a kernel, so it cannot travel. A still shows how it stood.")
        return {
            "output_type": "widget",
            "html": _still_of(widget) if kind else whole,
            "formulas": not isinstance(widget, ipywidgets.HTML | ipywidgets.Text | ipywidgets.Textarea),
            "needs_kernel": kind,
        }


def _title(box: Any, index: int) -> str:
    with suppress(IndexError):
        return str(box.get_title(index) or index + 1)
    return str(index + 1)


def _find(model_id: str) -> Any:
    found = ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{model_id}", None)
    return None if isinstance(found, str) else found


def _is_hidden(widget: Any) -> bool:
    layout = getattr(widget, "layout", None)
    return isinstance(layout, ipywidgets.Layout) and (layout.display == "none" or layout.visibility == "hidden")


def _is_row(box: ipywidgets.Box) -> bool:
    if flow := box.layout.flex_flow:
        return "column" not in flow
    return not isinstance(box, ipywidgets.VBox | ipywidgets.GridBox)


def _whole_widget(widget: Any) -> str | None:
    """One that only shows something travels whole."""
    if isinstance(widget, ipywidgets.HTML | ipywidgets.HTMLMath):
        return _described(widget, widget.value, " ")
    if isinstance(widget, ipywidgets.Label):
        return _described(widget, html.escape(widget.value), " ")
    if isinstance(widget, ipywidgets.Image):
        value = bytes(widget.value)
        address = value.decode() if widget.format == "url" else picture_address(io.BytesIO(value))
        sizes = [f' {name}="{html.escape(size)}"' for name in ("width", "height") if (size := getattr(widget, name))]
        return address and f'<img alt="" src="{html.escape(address)}"{"".join(sizes)}>'
    return None


def _still_of(widget: Any) -> str:
    """Only what it showed: the value behind a label or a password's dots may be an answer."""
    if isinstance(widget, ipywidgets.RadioButtons | ipywidgets.ToggleButtons | ipywidgets.Select):
        options = enumerate(option_labels(widget) or ())
        lines = [f"<br>{'◉' if index == widget.index else '○'} {html.escape(label)}" for index, label in options]
        return _described(widget, "".join(lines), "").removeprefix("<br>")
    value = widget.label if hasattr(widget, "options") and hasattr(widget, "label") else getattr(widget, "value", None)
    if isinstance(widget, ipywidgets.Password):
        value = "•" * len(widget.value)
    plain = str(value) if isinstance(value, str | int | float | tuple) else ""
    return _described(widget, html.escape(plain[:500]), ": ")


def _described(widget: Any, value: str, between: str) -> str:
    label = str(getattr(widget, "description", ""))
    label = label.rstrip(": ") if ":" in between else label
    label = label if getattr(widget, "description_allow_html", False) else html.escape(label)
    return between.join(filter(None, [label, value]))
