"""What every widget of ours is: a presenter wired to traits and messages."""

from __future__ import annotations

import json
from html import escape
from typing import Any

import anywidget
import traitlets
from IPython.display import display

from ..core.spelling import read_lang
from ..core.stills import note_html
from ..core.text import msg, sentence
from ..presenter import Presenter
from .assets import asset, bundle, static_text
from .still import Still

_COMPACT = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))


class Checked(traitlets.Any):
    """Passes every value to the widget's validator, whose errors are TableErrors. Plain Any lets None slip past it."""

    allow_none = False


class Widget(anywidget.AnyWidget):
    """A subclass sets `_presenter`, with `_publish` as its listener, before it calls `__init__` here."""

    # Text, not paths: anywidget watches a path, which keeps closed widgets alive.
    _esm = static_text("loader.js")

    _bundle = anywidget.WidgetTrait().tag(sync=True)
    _static = anywidget.WidgetTrait().tag(sync=True)
    _still = traitlets.Unicode().tag(sync=True)
    # As text it takes one line of a saved notebook, where nested data is indented to several times its size.
    _view = traitlets.Dict().tag(sync=True, to_json=lambda view, _: _COMPACT.encode(view))
    _presenter: Presenter
    _findings = ""
    """What an analysis or a review found, which the picture alone would not tell."""

    lang: str = Checked("en").tag(sync=True)  # type: ignore[assignment]

    def __init__(self) -> None:
        self._picture = Still(self._draw_still)
        super().__init__(_bundle=bundle(), _still=self._picture.name)
        self.on_msg(self._receive)
        self._publish()

    def show(self) -> None:
        """Display it here, even if this is not the last line of the cell."""
        display(self)  # type: ignore[no-untyped-call]

    def close(self) -> None:
        if hasattr(self, "_presenter"):  # __del__ closes a widget whose arguments were refused
            self._presenter.close()
        super().close()

    def __repr__(self) -> str:
        return self._presenter.text()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        # anywidget cuts the text short; the whole board lets nbval catch a wrong position.
        data = super()._repr_mimebundle_(**kwargs)
        return data and (data[0] | {"text/plain": repr(self)}, data[1])

    def _ipython_display_(self) -> None:
        self._display(repr(self))

    def _display(self, text: str, *, findings: bool = False) -> None:
        """Two outputs, since an update of the widget's own would rebuild it and lose the focus."""
        data, metadata = self._repr_mimebundle_() or ({}, {})
        # Where the widget cannot live, empty HTML keeps an outdated text board from showing above the still.
        display(data | {"text/html": "<span></span>", "text/plain": text}, metadata=metadata, raw=True)  # type: ignore[no-untyped-call]
        self._findings = text if findings else self._findings
        self._picture.display()

    def _draw_still(self) -> str:
        with self._presenter.speaking():
            note = sentence(msg("This is a still. Run the notebook’s cells in Jupyter to bring it to life."))
        return (
            self._presenter.picture()
            + (f"<pre>{escape(self._findings)}</pre>" * bool(self._findings))
            + note_html(note)
        )

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        if not isinstance(message, dict) or message.get("type") != "still":
            Still.wait_for_a_pause()
            self.send(self._presenter.handle(message))
        elif newer := self._picture.newer_than(message.get("have")):
            self.send({"still": newer})

    def _publish(self) -> None:
        presenter = self._presenter
        with self.hold_sync():
            self._static = asset(presenter.static_key, presenter.static)
            self._view = presenter.view()
            self.lang = presenter.lang
            self._publish_traits()
        self._picture.outdate()

    def _publish_traits(self) -> None:
        pass

    @traitlets.validate("lang")
    def _check_lang(self, proposal: traitlets.Bunch) -> str:
        return read_lang(proposal.value)

    @traitlets.observe("lang")
    def _follow_lang(self, _change: traitlets.Bunch) -> None:
        if self.lang != self._presenter.lang:
            self._presenter.set_lang(self.lang)
