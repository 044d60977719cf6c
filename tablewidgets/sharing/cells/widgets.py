"""What a widget that is not ours shows, as HTML. It runs in the kernel."""

from __future__ import annotations

import html
import io
from typing import Any

import ipywidgets

from ...widgets.internals import option_labels
from .pictures import picture_address


def is_hidden(widget: Any) -> bool:
    layout = getattr(widget, "layout", None)
    return isinstance(layout, ipywidgets.Layout) and (layout.display == "none" or layout.visibility == "hidden")


def is_row(box: ipywidgets.Box) -> bool:
    if flow := box.layout.flex_flow:
        return "column" not in flow
    return not isinstance(box, ipywidgets.VBox | ipywidgets.GridBox)


def whole_widget(widget: Any) -> str | None:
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


def still_of(widget: Any) -> str:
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
