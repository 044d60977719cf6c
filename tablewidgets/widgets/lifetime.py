"""Closes the widgets that nobody can reach any more: their outputs are gone, and no code of the user's holds them.

ipywidgets keeps a widget until it is closed, and IPython keeps a cell's last value in `Out`. A sweep lets go of both
for each widget that is not on show, collects the garbage, and takes hold again of whatever is left. An ipywidget
closes itself when it is collected.
"""

from __future__ import annotations

import gc
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from typing import TYPE_CHECKING, Any, Final

import ipywidgets
import traitlets
from ipywidgets.widgets.widget import _instances

from ..core.match import TABLE_LOCK
from . import kernel_events

if TYPE_CHECKING:
    from .widget import Widget

_SPARE: Final = 32
"""How many more widgets may be made, within one cell or where there are no cells, before a sweep."""
_VIEW: Final = "application/vnd.jupyter.widget-view+json"

_open: weakref.WeakSet[Widget] = weakref.WeakSet()
_crowd = _SPARE
_displays = count()
_shell: object = None


class Whereabouts:
    """Where one widget is on show. When in doubt, it is."""

    def __init__(self) -> None:
        self.cells: dict[str, str] = {}
        """For each cell that displayed it, the run that did."""
        self.outputs: weakref.WeakKeyDictionary[Any, int] = weakref.WeakKeyDictionary()
        """For each Output widget that it was displayed in, when that was."""
        self.untraced = False
        """It was displayed by a host that does not name its cells."""
        self.drawn = False
        """A page has it, perhaps in a cell that was pasted there."""
        self.erased = False
        """The page has found it in no cell. An undo can bring it back until the next cell runs."""

    def displayed(self) -> None:
        request = kernel_events.request()
        run, cell = request.get("header", {}).get("msg_id"), request.get("metadata", {}).get("cellId")
        with TABLE_LOCK:
            capturing = [each for each in list(_instances.values()) if _captures(each, run)]
            self.outputs.update(dict.fromkeys(capturing, next(_displays)))
            self.erased = False
            if cell and not capturing:
                self.cells[cell] = run
            elif not capturing:
                self.untraced = True

    def reported(self, *, drawn: bool, erased: bool) -> None:
        self.drawn, self.erased = drawn, erased and not drawn
        if not drawn and not self.cells:
            kernel_events.afterwards(sweep)


def follow(widget: Widget) -> None:
    """Call it for each new widget, once that is open."""
    global _shell
    if (shell := kernel_events.shell()) is not None and shell is not _shell:
        _shell = shell
        shell.events.register("pre_run_cell", _forget_replaced_outputs)
    listen_weakly(widget)
    with TABLE_LOCK:
        _open.add(widget)
        kernel_events.afterwards(sweep)
        if len(_open) > _crowd:
            sweep()


def listen_weakly(widget: Widget) -> None:
    """An open comm is kept for ever, and must not keep its widget."""
    held = weakref.ref(widget)
    widget.comm.on_msg(lambda message: (alive := held()) and alive._handle_msg(message))


def closed_by_host(widget: Widget) -> bool:
    """marimo closes a widget's comm when the cell that made it runs again, and does not tell the widget."""
    return getattr(widget.comm, "kernel", None) == "marimo" and bool(widget.comm._closed)


def sweep() -> None:
    global _crowd
    with TABLE_LOCK:
        if unseen := _unseen():
            with ExitStack() as stack:
                for model_id in unseen:
                    stack.enter_context(_let_go(_instances, model_id))
                for holder, key in _history_of(unseen):
                    stack.enter_context(_let_go(holder, key))
                gc.collect()
        _open.difference_update([widget for widget in _open if widget.comm is None])
        _crowd = 2 * len(_open) + _SPARE


def _forget_replaced_outputs(_info: object) -> None:
    request = kernel_events.request()
    run, about = request.get("header", {}).get("msg_id"), request.get("metadata", {})
    if "cellId" not in about:
        return
    replaced = {about["cellId"], *(about.get("deletedCells") or ())}
    with TABLE_LOCK:
        for where in [widget._whereabouts for widget in _open]:
            # A magic may run more code within the same run.
            gone = [cell for cell, its in where.cells.items() if where.erased or (cell in replaced and its != run)]
            for cell in gone:
                del where.cells[cell]
                kernel_events.afterwards(sweep)


def _unseen() -> set[str]:
    """The ids of the widgets that are not on show, and that drive no other widget."""
    widgets = [widget for widget in _open if widget.comm is not None and widget.model_id in _instances]
    kept = _in_outputs(widgets)
    return {
        widget.model_id
        for widget in widgets
        if closed_by_host(widget) or not (widget.model_id in kept or _on_show(widget._whereabouts) or _linked(widget))
    }


def _on_show(where: Whereabouts) -> bool:
    return bool(where.cells) or where.untraced or where.drawn


def _in_outputs(widgets: list[Widget]) -> set[str]:
    """Those that an Output widget has, or is about to have: the page tells it late, and skips some."""
    kept: set[str] = set()
    for output in {output for widget in widgets for output in widget._whereabouts.outputs if output.comm is not None}:
        has = {each.get("data", {}).get(_VIEW, {}).get("model_id") for each in output.outputs}
        times = {w.model_id: w._whereabouts.outputs[output] for w in widgets if output in w._whereabouts.outputs}
        latest = max((time for model_id, time in times.items() if model_id in has), default=-1)
        kept |= has | {model_id for model_id, time in times.items() if time > latest}
    return kept


def _captures(widget: object, run: str | None) -> bool:
    return isinstance(widget, ipywidgets.Output) and widget.msg_id == run


def _linked(widget: Widget) -> bool:
    """Only its source holds a one-way link."""
    handlers = (each for kinds in widget._trait_notifiers.values() for each in kinds.get("change", ()))
    return any(isinstance(getattr(each, "__self__", None), traitlets.directional_link) for each in handlers)


def _history_of(model_ids: set[str]) -> list[tuple[dict[Any, Any], object]]:
    """Where IPython keeps these widgets, and the analyses that they show, as `Out[7]` and `_7`."""
    if (shell := kernel_events.shell()) is None:
        return []
    places: list[tuple[dict[Any, Any], object]] = []
    history = shell.user_ns.get("_oh", {})
    for number, value in list(history.items()):
        ours = str(type(value).__module__).startswith("tablewidgets.")
        shown = getattr(value, "__dict__", {}).get("table", value) if ours else value
        if isinstance(shown, ipywidgets.Widget) and shown._model_id in model_ids:
            names = [names for names in (shell.user_ns, shell.user_ns_hidden) if names.get(f"_{number}") is value]
            places += [(history, number), *((each, f"_{number}") for each in names)]
    return places


@contextmanager
def _let_go(holder: dict[Any, Any], key: object) -> Iterator[None]:
    """Hold an entry weakly for a while, and drop it if it dies."""
    held = weakref.ref(holder[key])
    holder[key] = weakref.proxy(holder[key])
    try:
        yield
    finally:
        if (alive := held()) is not None and key in holder:
            holder[key] = alive
        else:
            holder.pop(key, None)
