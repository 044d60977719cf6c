"""All that we use of other libraries' private parts. Each function says what it does if they are gone."""

import inspect
from collections.abc import Iterable
from typing import Any

import ipywidgets
from IPython.display import display


def open_widgets() -> list[Any] | None:
    """Every open ipywidget. With None, no table closes by itself, since a Box might hold it."""
    registry = getattr(getattr(ipywidgets.widgets, "widget", None), "_instances", None)
    if registry is None:
        registry = vars(ipywidgets.Widget).get("widgets")  # ipywidgets 7
    return list(registry.values()) if isinstance(registry, dict) else None


def observers(widget: object, names: Iterable[str]) -> list[object]:
    """Those that follow these traits, or else none."""
    notifiers = getattr(widget, "_trait_notifiers", {})
    return [each for name in names for each in notifiers.get(name, {}).get("change", ())]


def option_labels(widget: object) -> tuple[str, ...] | None:
    """What a selection widget shows for its options, or else None."""
    return getattr(widget, "_options_labels", None)


def closed_by_host(widget: Any) -> bool:
    """marimo closes a widget's comm when the cell that made it runs again, and does not tell the widget."""
    return getattr(widget.comm, "kernel", None) == "marimo" and bool(getattr(widget.comm, "_closed", False))


def reopen(widget: Any) -> None:
    """Open a closed widget as if it were new, or else under its old id."""
    widget._model_id = None
    if tell_the_host := getattr(widget, "_call_widget_constructed", None):
        tell_the_host(widget)
    widget.open()


def single_output() -> str | None:
    """Where the object that is being displayed gets one output only: a display id, or "" for `append_display_data`.

    IPython does not tell the object, so this looks at the callers. With None, a table goes into the cell.
    """
    frame = inspect.currentframe()
    for _ in range(12):
        if (frame := frame and frame.f_back) is None:
            break
        if frame.f_code is getattr(ipywidgets.Output.append_display_data, "__code__", None):
            return ""
        if frame.f_code is getattr(display, "__code__", None):
            return frame.f_locals.get("display_id") or None
    return None
