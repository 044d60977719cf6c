"""What every widget of ours is: a presenter wired to traits and messages."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from html import escape
from typing import Any

import anywidget
import traitlets
from IPython.display import display

from ..core.match import TABLE_LOCK
from ..drawing.stills import note_html
from ..presenter import Presenter
from ..text.messages import msg, sentence
from ..text.spelling import read_lang
from . import kernel_events, lifetime
from .assets import AssetTrait, asset, bundle, static_text
from .courier import Courier, as_text
from .still import Still, screen_only


class Checked(traitlets.Any):
    """Passes every value to the widget's validator, whose errors are TableErrors. Plain Any lets None slip past it."""

    allow_none = False

    def set(self, obj: traitlets.HasTraits, value: object) -> None:
        with TABLE_LOCK:  # no click comes between the check and the change
            super().set(obj, value)


class Widget(anywidget.AnyWidget):
    """A subclass sets `_presenter`, with `_publish` as its listener, before it calls `__init__` here."""

    # Text, not paths: anywidget watches a path, which keeps closed widgets alive.
    _esm = static_text("loader.js")

    _bundle = AssetTrait().tag(sync=True)
    _static = AssetTrait().tag(sync=True)
    _still = traitlets.Unicode().tag(sync=True)
    # Here it is the number of the last view that was sent whole. A page that asks for it always gets the latest.
    # As text it takes one line of a saved notebook, where nested data is indented to several times its size.
    _whole_view = traitlets.Int(-1).tag(sync=True, to_json=lambda _, widget: as_text(widget._view_to_store()))
    _view: dict[str, Any]
    _presenter: Presenter
    _findings = ""
    """What an analysis or a review found, which the picture alone would not tell."""

    lang: str = Checked("en").tag(sync=True)  # type: ignore[assignment]

    def __init__(self) -> None:
        self._picture, self._whereabouts, self._courier = Still(self._draw_still), lifetime.Whereabouts(), Courier()
        self._view, self._answering = {}, False
        super().__init__(_bundle=bundle(), _still=self._picture.name)
        self._own_layout = self.layout
        self.on_msg(self._receive)
        self._publish()
        lifetime.follow(self)

    def show(self) -> None:
        """Display it here, even if this is not the last line of the cell."""
        display(self)  # type: ignore[no-untyped-call]

    def close(self) -> None:
        # __del__ calls this on any thread, also for a widget that is closed already or whose arguments were refused.
        if getattr(self, "comm", None) is not None:
            self._presenter.close()
            super().close()
            self._own_layout.close()

    def set_state(self, sync_data: dict[str, Any]) -> None:
        with TABLE_LOCK:
            super().set_state(sync_data)

    def __repr__(self) -> str:
        return self._presenter.text()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        if lifetime.closed_by_host(self):
            self._reopen()
        self._whereabouts.displayed()
        # anywidget cuts the text short; the whole board lets nbval catch a wrong position.
        data = super()._repr_mimebundle_(**kwargs)
        return data and (data[0] | {"text/plain": repr(self)}, data[1])

    def _ipython_display_(self) -> None:
        self._display(repr(self))

    def _display(self, text: str, *, findings: bool = False) -> None:
        """Two outputs, since an update of the widget's own would rebuild it and lose the focus."""
        with TABLE_LOCK:
            data, metadata = self._repr_mimebundle_() or ({}, {})
            # Where the widget cannot live, empty HTML and LaTeX keep an outdated text board from above the still.
            data |= {"text/html": "<span></span>", "text/latex": "", "text/plain": text}
            display(data, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]
            self._findings = text if findings else self._findings
            self._picture.display()

    def _display_(self) -> object:
        """For marimo, which has no use for a still, and would keep for ever an anywidget that it wraps by itself."""
        return _Bare(self)

    def _reopen(self) -> None:
        """Under a new id, for the cell that is running now."""
        anywidget.AnyWidget.close(self)
        del self._repr_mimebundle_
        self._model_id = None
        self._call_widget_constructed(self)
        lifetime.listen_weakly(self)

    def _draw_still(self) -> tuple[str, str]:
        with self._presenter.speaking():
            note = sentence(msg("This is a still. Run the notebook’s cells in Jupyter to bring it to life."))
        findings = f"<pre>{escape(self._findings)}</pre>" * bool(self._findings)
        text = "\n\n".join(filter(None, [self._presenter.text(), self._findings]))
        return self._still_picture() + findings + screen_only(note_html(note)), text

    def _still_picture(self) -> str:
        return self._presenter.picture()

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        with TABLE_LOCK:
            match message:
                case {"type": "rest", **held}:
                    self._send_whole_view()
                    if newer := self._picture.newer_than(held.get("have")):
                        self.send({"still": newer})
                case {"type": "behind"}:
                    self._courier.sent_whole(self._view)
                    self.send({"whole": as_text(self._view)})
                case {"type": "drawn", "drawn": bool(drawn), **more}:
                    self._whereabouts.reported(drawn=drawn, erased=more.get("erased") is True)
                case _:
                    self._answer(message)

    def _answer(self, intent: object) -> None:
        """One message has the reply and what changed in the view. The traits follow it."""
        kernel_events.wait_for_a_pause()
        with self.hold_sync():
            self._answering = True
            try:
                reply = self._presenter.handle(intent)
            finally:
                self._answering = False
            self.send(self._courier.answer(intent, reply, self._view))

    def _view_to_store(self) -> dict[str, Any]:
        """A trait is saved with the notebook, so a hand that is up on a shared screen travels only in messages."""
        return self._presenter.covered_view() or self._view

    def _send_whole_view(self) -> None:
        self._courier.sent_whole(self._view)
        self._whole_view = self._view["serial"]

    def _publish(self) -> None:
        presenter = self._presenter
        with TABLE_LOCK, self.hold_sync(), ExitStack() as steps:
            static, self._view = asset(presenter.static_key, presenter.static), presenter.view()
            # They run from the last to the first, and each runs even if an observer of an earlier one raises.
            steps.callback(self._picture.outdate)
            for name, value in reversed([("lang", lambda: presenter.lang), *self._published()]):
                steps.callback(self._set_to, name, value)
            if not self._answering or self._static is not static or "_whole_view" in self._states_to_send:
                steps.callback(self._send_whole_view)
            self._static = static

    def _published(self) -> list[tuple[str, Callable[[], object]]]:
        """The public traits, in order. Each value is read in its turn, since an observer may change the game."""
        return []

    def _set_to(self, name: str, value: Callable[[], object]) -> None:
        self.set_trait(name, value())

    @traitlets.validate("lang")
    def _check_lang(self, proposal: traitlets.Bunch) -> str:
        return read_lang(proposal.value)

    @traitlets.observe("lang")
    def _follow_lang(self, _change: traitlets.Bunch) -> None:
        if self.lang != self._presenter.lang:
            self._presenter.set_lang(self.lang)


class _Bare:
    def __init__(self, widget: Widget) -> None:
        self._repr_mimebundle_ = widget._repr_mimebundle_
