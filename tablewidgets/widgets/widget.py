"""What every widget of ours is: a presenter wired to traits and messages."""

from __future__ import annotations

from importlib.resources import files
from typing import Any

import anywidget
import traitlets
from IPython.display import display

from ..core.spelling import read_lang
from ..presenter import Presenter

_STATIC = files(__package__) / "static"


class Checked(traitlets.Any):
    """Passes every value to the widget's validator, whose errors are TableErrors. Plain Any lets None slip past it."""

    allow_none = False


class Widget(anywidget.AnyWidget):
    """A subclass sets `_presenter`, with `_publish` as its listener, before it calls `__init__` here."""

    # Text, not paths: anywidget watches a path, which keeps closed widgets alive.
    _esm = (_STATIC / "table.js").read_text(encoding="utf-8")
    _css = (_STATIC / "table.css").read_text(encoding="utf-8")

    _static = traitlets.Dict().tag(sync=True)
    _view = traitlets.Dict().tag(sync=True)
    _static_key: object = None
    _presenter: Presenter

    lang: str = Checked("en").tag(sync=True)  # type: ignore[assignment]

    def __init__(self) -> None:
        super().__init__()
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
        bundle = super()._repr_mimebundle_(**kwargs)
        return bundle and (bundle[0] | {"text/plain": repr(self)}, bundle[1])

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        self.send(self._presenter.handle(message))

    def _publish(self) -> None:
        presenter = self._presenter
        with self.hold_sync():
            if self._static_key != presenter.static_key:
                self._static, self._static_key = presenter.static(), presenter.static_key
            self._view = presenter.view()
            self.lang = presenter.lang
            self._publish_traits()

    def _publish_traits(self) -> None:
        pass

    @traitlets.validate("lang")
    def _check_lang(self, proposal: traitlets.Bunch) -> str:
        return read_lang(proposal.value)

    @traitlets.observe("lang")
    def _follow_lang(self, _change: traitlets.Bunch) -> None:
        if self.lang != self._presenter.lang:
            self._presenter.set_lang(self.lang)
