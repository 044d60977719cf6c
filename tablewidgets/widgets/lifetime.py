"""When a cell ends, a widget that is neither on show nor in use is closed. It opens again when it is displayed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager
from itertools import count
from typing import Any, Final

import anywidget
import ipywidgets
import traitlets

from ..presenter import Presenter
from . import internals, kernel_events

_SPARE: Final = 32
"""Within a cell, or where there are no cells, this many of the newest are left open."""
_VIEW: Final = "application/vnd.jupyter.widget-view+json"

_open: dict[SelfClosing, None] = {}
_crowd = 2 * _SPARE
_displays = count()


class _Layout(ipywidgets.Layout):  # type: ignore[misc]
    """It is closed with its widget, and opens when that one's state is next asked for."""

    @property
    def model_id(self) -> str:
        if self.comm is None:
            internals.reopen(self)
        return str(super().model_id)


class SelfClosing(anywidget.AnyWidget):
    """It knows where it is on show. When in doubt, it is."""

    _presenter: Presenter

    def __init__(self, **traits: object) -> None:
        self._places: dict[str | None, object] = {}
        """Each cell or display handle that has it, with the run that put it there. None is a cell without an id."""
        self._outputs: dict[Any, int] = {}
        """Each Output widget that captured it, and when."""
        self._drawn = False
        """A page has it, perhaps in a cell that was pasted there."""
        self._erased = False
        """The page has found it in no cell. An undo can bring it back until the next cell runs."""
        self._was_shown = self._asleep = self._ended = False
        self._own_layout = _Layout()
        super().__init__(layout=self._own_layout, **traits)

    @property
    def model_id(self) -> str:
        """A Box or a jslink asks for it, and so opens the widget again."""
        if self.comm is None:
            self._reopen()
        return str(super().model_id)

    def open(self) -> None:
        super().open()
        _open[self] = None
        kernel_events.before_each_cell(_forget_replaced_outputs)
        kernel_events.afterwards(_close_unused)

    def close(self) -> None:
        """For good."""
        self._ended = True
        self._disconnect()

    def __del__(self) -> None:
        """ipywidgets holds an open widget, so there is nothing left to close."""

    def _locked(self) -> AbstractContextManager[None]:
        return self._presenter.locked()

    def _disconnect(self) -> None:
        _open.pop(self, None)
        super().close()
        self._own_layout.close()
        self.__dict__.pop("_repr_mimebundle_", None)  # ipywidgets 8 hides the method

    def _reopen(self) -> None:
        if not self._ended:
            self._disconnect()
            internals.reopen(self)

    def _displayed(self) -> None:
        run, about = kernel_events.request()
        single, cell = internals.single_output(), about.get("cellId")
        widgets = internals.open_widgets() or []
        capturing = [each for each in widgets if isinstance(each, ipywidgets.Output) and each.msg_id == run]
        with self._locked():
            self._was_shown, self._erased = True, False
            if single:
                _forget({single}, run=object())
                self._places[single] = run
            elif single is None and capturing:
                self._outputs |= dict.fromkeys(capturing, next(_displays))
            elif single is None:
                self._places[cell] = run
        if self.comm is None or internals.closed_by_host(self):
            self._reopen()

    def _reported(self, *, drawn: bool, erased: bool) -> None:
        self._drawn, self._erased = drawn, erased and not drawn
        if not drawn:
            kernel_events.afterwards(_close_unused)


def thin_out() -> None:
    """Call it for each new widget, with no lock held."""
    if len(_open) > _crowd:
        _close_unused(spare=_SPARE)


def _close_unused(spare: int = 0) -> None:
    global _crowd
    if (widgets := internals.open_widgets()) is None:
        return
    ours = list(_open)
    if unseen := [widget for widget in ours[: len(ours) - spare] if not _on_show(widget)]:
        used = {id(each) for each in (*_variables(), *_held_by(widgets), *_in_outputs(ours, widgets))}
        for widget in unseen:
            with widget._locked():
                unused = not (id(widget) in used or _on_show(widget) or _is_linked(widget))
            if unused:
                widget._disconnect()
                widget._asleep, widget._outputs = widget._was_shown, {}
    _crowd = 2 * max(len(_open), _SPARE)


def _on_show(widget: SelfClosing) -> bool:
    return bool(widget._places or widget._drawn) and not internals.closed_by_host(widget)


def _is_linked(widget: SelfClosing) -> bool:
    handlers = internals.observers(widget, widget.trait_names())
    return any(isinstance(getattr(each, "__self__", None), traitlets.link | traitlets.dlink) for each in handlers)


def _variables() -> list[object]:
    """The notebook's own, and not IPython's `_` or `_7`."""
    names = dict(shell.user_ns) if (shell := kernel_events.shell()) else {}
    return [value for name, value in names.items() if not re.fullmatch(r"_+\d*", str(name))]


def _held_by(widgets: list[Any]) -> Iterator[object]:
    """Other widgets' children, and the ends of their jslinks."""
    for widget in widgets:
        if not isinstance(widget, SelfClosing):
            for name in widget.keys:
                if widget.trait_metadata(name, "to_json"):  # a widget cannot be sent without one
                    value = getattr(widget, name)
                    value = list(value.values()) if isinstance(value, dict) else value
                    yield from value if isinstance(value, list | tuple) else [value]


def _in_outputs(ours: list[SelfClosing], widgets: list[Any]) -> Iterator[object]:
    """Those that an Output widget has, or is about to have: the page tells it late, and skips some."""
    for output in (each for each in widgets if isinstance(each, ipywidgets.Output)):
        ids = {each.get("data", {}).get(_VIEW, {}).get("model_id") for each in output.outputs}
        has = [widget for widget in ours if getattr(widget.comm, "comm_id", "") in ids]
        latest = max((widget._outputs.get(output, -1) for widget in has), default=-1)
        yield from has
        yield from (widget for widget in ours if widget._outputs.get(output, -1) > latest)


def _forget_replaced_outputs() -> None:
    run, about = kernel_events.request()
    if "cellId" in about:
        _forget({about["cellId"], *(about.get("deletedCells") or ())}, run)


def _forget(replaced: set[str], run: object) -> None:
    for widget in list(_open):
        for place, its_run in list(widget._places.items()):
            if widget._erased or (place in replaced and its_run != run):  # a magic may run more code in the same run
                widget._places.pop(place, None)
    kernel_events.afterwards(_close_unused)
