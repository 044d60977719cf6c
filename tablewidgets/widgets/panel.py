"""What the widgets of a room, a class and a seat share. All that they show travels in messages, which are not saved."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import anywidget
from IPython.display import display

from ..drawing.stills import prose_html
from ..presenter.page import page_voice
from ..server.page import ENDINGS
from ..server.schema import Push
from ..text.languages import speaking, voice
from ..text.messages import msg, sentence, sentence_in
from .widget import asset_trait, bundle, static_text


class Panel(anywidget.AnyWidget):
    """It may hold one table. Its work is done in turn on a thread of its own, so no cell holds it up."""

    _esm = static_text("panel.js")
    _css = static_text("panel.css")

    _bundle = asset_trait()

    def __init__(self, lang: str) -> None:
        self._lang, self._turns = lang, ThreadPoolExecutor(1, "tablewidgets panel")
        self._table: Push = {}
        """The latest of each part, for a page that opens later."""
        self._on_a_page = False
        super().__init__(_bundle=bundle())
        self.on_msg(self._receive)

    def show(self) -> None:
        """Display it here, even if this is not the last line of the cell."""
        display(self)  # type: ignore[no-untyped-call]

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = (self.comm and super()._repr_mimebundle_(**kwargs)) or ({}, {})
        note = sentence_in(self._lang, msg("Run this cell to see it. Its links are never saved with the notebook."))
        return data | {"text/plain": repr(self), "text/html": prose_html(repr(self), note)}, metadata

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        match message:
            case {"type": "open"}:
                self._later(self._greet)
            case {"type": "table", "intent": intent}:
                self._later(partial(self._pass_on, intent))
            case {"type": "command", "command": command}:
                self._later(partial(self._command, command))

    def _later(self, work: Callable[[], None]) -> None:
        def carefully() -> None:
            try:
                work()
            except Exception as error:  # no cell would show it
                self._tell({"refusal": str(error) or type(error).__name__})

        self._turns.submit(carefully)

    def _tell(self, message: Mapping[str, object]) -> None:
        if self._on_a_page and self.comm:
            self.send(json.dumps(message))

    def _push(self, push: Push) -> None:
        kept = {key: value for key, value in self._table.items() if not (key == "end" and "view" in push)}
        self._table = kept | {key: value for key, value in push.items() if key != "reply"}  # type: ignore[assignment]
        self._tell({"table": push})

    def _greet(self) -> None:
        self._on_a_page = True
        with speaking(voice(self._lang)):
            endings = {key: sentence(text) for key, text in ENDINGS.items()}
            self._tell({"voice": page_voice(self._lang), "endings": endings, "table": self._table})

    def _pass_on(self, intent: Any) -> None:
        """From the table within."""

    def _command(self, command: Any) -> None:
        """From the panel's own buttons."""
