"""What every widget of ours is: a presenter wired to traits and messages.

Under the match's lock it only draws the view and answers the page. Traits are set afterwards, since observers follow.
"""

import hashlib
import json
import sys
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from importlib.resources import files
from threading import RLock
from types import SimpleNamespace
from typing import Any, Final

import anywidget
import traitlets
from IPython.display import display

from ..core.match import run_all, when_unlocked
from ..text.spelling import read_lang
from . import internals, kernel_events, lifetime
from .still import Still

# Views travel as text, which the kernel and the server need not walk through, and which is one line of a notebook.
_as_text: Final = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def static_text(name: str) -> str:
    return (files(__package__) / "static" / name).read_text(encoding="utf-8")


class Asset(anywidget.AnyWidget):
    """What all of a notebook's tables share, so that it is sent and saved once. It is never displayed."""

    _esm = "export default { render() {} };"

    content = traitlets.Dict().tag(sync=True)


_assets: dict[Hashable, Asset | Mapping[str, object]] = {}


def asset_trait() -> traitlets.Any:
    """It holds an asset, which the page gets a reference to, or else an asset's content."""
    return traitlets.Any().tag(
        sync=True, to_json=lambda value, _: f"anywidget:{value.model_id}" if isinstance(value, Asset) else value
    )


def asset(key: Hashable, make: Callable[[], Mapping[str, object]]) -> Asset | Mapping[str, object]:
    marimo = sys.modules.get("marimo")
    if key not in _assets or getattr(_assets[key], "comm", True) is None:  # Widget.close_all() closes these too
        # In marimo a widget dies with the cell that made it, and one process serves many readers. So none is shared.
        _assets[key] = make() if marimo and marimo.running_in_notebook() else Asset(content=make())
    return _assets[key]


def bundle() -> Asset | Mapping[str, object]:
    return asset("bundle", _read_bundle)


def _read_bundle() -> dict[str, str]:
    code, css = static_text("table.js"), static_text("table.css")
    return {"code": code, "css": css, "digest": hashlib.sha256((code + css).encode()).hexdigest()[:12]}


class Published(traitlets.Any):
    """A trait that shows something of the presenter's. Setting it asks the presenter, and the trait then follows."""

    def get(self, obj: Any, cls: Any = None) -> Any:
        obj._wake()
        return super().get(obj, cls)

    def set(self, obj: Any, value: object) -> None:
        obj._wake()
        obj._change(self.name, value)


class Widget(lifetime.SelfClosing):
    """A subclass sets `_presenter`, with `_changed` as its listener, before it calls `__init__` here."""

    # Text, not a path: anywidget watches a path, which keeps closed widgets alive.
    _esm = static_text("loader.js")

    _bundle = asset_trait()
    _static = asset_trait()
    _still = traitlets.Unicode().tag(sync=True)
    _whole_view = traitlets.Unicode().tag(sync=True)
    """It lags behind clicks until they pause. It is saved with the notebook, so it never has a hand that is up."""

    lang: str = Published("en").tag(sync=True)  # type: ignore[assignment]

    def __init__(self) -> None:
        self._picture = Still(self._presenter, self._still_picture)
        self._sent_view: object = None
        self._sent_static: object = None
        self._publishing, self._outdated = RLock(), False
        super().__init__(_bundle=bundle(), _still=self._picture.name)
        self.on_msg(self._receive)
        self._changed()
        when_unlocked(lifetime.thin_out)

    def show(self) -> None:
        """Display it here, even if this is not the last line of the cell."""
        display(self)  # type: ignore[no-untyped-call]

    def close(self) -> None:
        with self._locked():
            self._presenter.close()
        super().close()

    def __repr__(self) -> str:
        with self._locked():
            return self._presenter.text()

    def _wake(self) -> None:
        """One that has lost its outputs may be only in `Out`, so it tells no observer until it is next used."""
        if self._asleep:
            self._asleep = False
            with self._locked():
                self._changed()

    def _reopen(self) -> None:
        self._bundle, self._sent_static = bundle(), None  # Widget.close_all() closes the assets too
        self._refresh_traits()
        self._wake()
        super()._reopen()

    # Displaying

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        self._displayed()
        data, metadata = (self.comm and super()._repr_mimebundle_(**kwargs)) or ({}, {})
        return data | {"text/plain": repr(self)}, metadata  # anywidget cuts the text short

    @property
    def _ipython_display_(self) -> Callable[..., None] | None:
        """Where there is room for one output only, IPython finds none and asks for `_repr_mimebundle_`."""
        return self._display_both if internals.single_output() is None else None

    @_ipython_display_.setter
    def _ipython_display_(self, _: None) -> None:
        """ipywidgets 7 clears it on closing."""

    def _display_both(self, findings: str = "") -> None:
        """Two outputs, since an update of the widget's own would rebuild it and lose the focus."""
        data, metadata = self._repr_mimebundle_()
        # Where the widget cannot live, empty HTML and LaTeX keep an outdated text board from above the still.
        data |= {"text/html": "<span></span>", "text/latex": "", "text/plain": findings or data["text/plain"]}
        display(data, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]
        self._picture.display(findings)

    def _display_(self) -> object:
        """For marimo, which has no use for a still, and would keep for ever an anywidget that it wraps by itself."""
        return SimpleNamespace(_repr_mimebundle_=self._repr_mimebundle_)

    def _still_picture(self) -> str:
        return self._presenter.picture()

    # Messages from the page

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        match message:
            case {"type": "rest", **held}:
                self._refresh_traits()
                if newer := self._picture.newer_than(held.get("have")):
                    self.send({"still": newer})
            case {"type": "behind"}:
                with self._locked():
                    self._sent_view = None
                    self.send(self._new_view())
            case {"type": "drawn", "drawn": bool(drawn), **more}:
                self._reported(drawn=drawn, erased=more.get("erased") is True)
            case _:
                self._answer(message)

    def _answer(self, intent: object) -> None:
        kernel_events.wait_for_a_pause()
        try:
            with self._locked():
                self.send({"reply": self._presenter.handle(intent)} | self._new_view())
        except Exception as error:  # an observer's, which no cell would show
            self.send({"error": f"{type(error).__name__}: {error}"[:500]})

    def _new_view(self) -> dict[str, str]:
        """A view that needs other card faces or words goes with them, in the traits."""
        if self._view is self._sent_view or self._presenter.static_key != self._sent_static:
            return {}
        self._sent_view = self._view
        return {"view": _as_text(self._view)}

    # Traits

    def _changed(self) -> None:
        if not self._asleep:
            self._view = self._presenter.view()
            when_unlocked(self._publish)

    def _refresh_traits(self) -> None:
        with self._locked():
            self._sent_view = None
            when_unlocked(self._publish)

    def _publish(self) -> None:
        """A thread that finds another at it leaves the work to that one, whose observers may be waiting for it."""
        self._outdated = True
        while self._outdated and self._publishing.acquire(blocking=False):
            try:
                self._outdated = False
                traits = [partial(self._show_trait, name, value) for name, value in self._published()]
                with self.hold_sync():
                    run_all([self._store_view, *traits, self._picture.outdate])
            finally:
                self._publishing.release()

    def _show_trait(self, name: str, value: Callable[[], object]) -> None:
        with self._locked():
            now = value()
        traitlets.Any.set(getattr(type(self), name), self, now)  # past `Published.set`, which would ask for a change

    def _store_view(self) -> None:
        presenter = self._presenter
        with self._locked():
            if self._view is self._sent_view and self._sent_static == presenter.static_key:
                return
            self._sent_view, self._sent_static = self._view, presenter.static_key
            static, view = asset(presenter.static_key, presenter.static), presenter.covered_view() or self._view
        self._static, self._whole_view = static, _as_text(view)

    def _published(self) -> list[tuple[str, Callable[[], object]]]:
        """The public traits, in order. Each value is read in its turn, since an observer may change the game."""
        return [("lang", lambda: self._presenter.lang)]

    def _change(self, name: str, value: object) -> None:
        """Someone has set a trait."""
        with self._locked():
            if name == "lang" and (lang := read_lang(value)) != self._presenter.lang:
                self._presenter.set_lang(lang)
