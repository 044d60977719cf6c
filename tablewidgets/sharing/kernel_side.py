"""Runs in a notebook's kernel after its last cell, and gathers what its widgets hold."""

from __future__ import annotations

import html
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final

import ipywidgets

from ..core.errors import TableError
from ..presenter import Presenter
from ..widgets.widget import Widget
from .cargo import load_cargo
from .slots import table_slot
from .sources import plugin_sources

VIEW: Final = "application/vnd.jupyter.widget-view+json"
_OUR_TRAITS: Final = ("ply", "last_ply", "lang", "viewpoint", "game", "progress", "all")


def write_cargo(model_ids: list[str], path: str, lang: str | None) -> None:
    """For each widget the outputs that stand for it, with a note on each thing that stays behind."""
    gathering = _Gathering(lang)
    outputs = {model_id: list(gathering.outputs(_find(model_id))) for model_id in model_ids}
    cargo, notes = load_cargo(gathering.tables)
    found = {"outputs": outputs, "cargo": cargo, "notes": [*gathering.notes, *notes]}
    Path(path).write_text(json.dumps(found), "utf-8")


def is_watched(widget: Widget) -> bool:
    """Whether the user's own Python follows its traits, by `observe` or `link`."""
    handlers = [each for name in _OUR_TRAITS for each in widget._trait_notifiers.get(name, {}).get("change", ())]
    return any(not hasattr(each, "trait_names") for each in handlers)


class _Gathering:
    def __init__(self, lang: str | None) -> None:
        self.lang = lang
        self.tables: list[Presenter] = []
        self.notes: list[str] = []

    def outputs(self, widget: Any) -> Iterator[dict[str, Any]]:
        if isinstance(widget, Widget):
            yield _html(self._slot(widget))
        elif isinstance(widget, ipywidgets.Box):
            for child in widget.children:
                yield from self.outputs(child)
        elif isinstance(widget, ipywidgets.Output):
            for output in widget.outputs:
                shown = output.get("data", {}).get(VIEW)
                yield from self.outputs(_find(shown["model_id"])) if shown else [output]
        elif widget is not None:  # a closed widget shows nothing in a notebook either
            yield _html(self._left_behind(widget))

    def _slot(self, widget: Widget) -> str:
        widget._presenter.reword(self.lang or widget._presenter.lang)
        try:
            if plugin := widget._presenter.game._rules.plugin:
                plugin_sources(plugin)
        except TableError as error:
            self.notes.append(f"{error} A still stands in for its table.")
            return widget._presenter.picture()
        if widget._presenter not in self.tables:
            self.tables.append(widget._presenter)
            if is_watched(widget):
                self.notes.append(f"The Python that is linked to a {type(widget).__name__} cannot travel.")
        return table_slot(self.tables.index(widget._presenter), widget._presenter)

    def _left_behind(self, widget: Any) -> str:
        kind = type(widget).__name__
        self.notes.append(f"The widget {kind} needs a kernel, so it cannot travel. A still shows how it stood.")
        value, label = getattr(widget, "value", None), getattr(widget, "description", "")
        if isinstance(widget, ipywidgets.HTML):
            shown = str(value)
        else:
            plain = str(value) if isinstance(value, str | int | float | tuple) else ""
            shown = html.escape(": ".join(filter(None, [str(label).rstrip(": "), plain[:500]])))
        return f'<div class="tw-left-behind">{shown}<small>{html.escape(kind)}: live only in the notebook</small></div>'


def _find(model_id: str) -> Any:
    found = ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{model_id}", None)
    return None if isinstance(found, str) else found


def _html(markup: str) -> dict[str, Any]:
    return {"output_type": "display_data", "data": {"text/html": markup}, "metadata": {}}
