"""The output after a widget's own: a picture of its latest position, for wherever the widget cannot live."""

from __future__ import annotations

import os
import weakref
import zlib
from collections.abc import Callable
from typing import Any, Final

from IPython.display import publish_display_data

from . import turns

STILL_MARK: Final = "tablewidgets"
"""The key in a still's metadata."""

# Without a kernel JupyterLab puts an error where the widget was, as bare text. A true failure has elements, and stays.
_HIDE_THE_ERROR: Final = (
    "<style>.jp-OutputArea-child:has(+ * .tw-still):has(> .jupyter-widgets):not(:has(> .jupyter-widgets > *))"
    "{display:none}</style>"
)


class Still:
    """It waits for a cell's end, or for a pause between clicks, so a thousand moves cost one picture."""

    def __init__(self, draw: Callable[[], str]) -> None:
        self.name = f"tw-still-{os.urandom(6).hex()}"
        """Its display id, and the class by which a live table hides it."""
        self._draw = weakref.WeakMethod(draw)
        self._shown: str | None = None

    def _outputs(self) -> dict[str, str]:
        draw = self._draw()
        picture = draw() if draw else ""
        marks = f'class="tw-still {self.name}" data-picture="{zlib.crc32(picture.encode()):x}"'
        return {"text/html": f"<div {marks}>{picture}{_HIDE_THE_ERROR}</div>", "text/plain": ""}

    def newer_than(self, picture: object) -> dict[str, str] | None:
        """For a page that has come to rest, and says which picture it has. It may have missed the updates."""
        turns.catch_up()
        missed = (
            picture is not None and self._shown is not None and f'data-picture="{picture}"' not in self._shown[:100]
        )
        return {"text/html": self._shown or "", "text/plain": ""} if missed else None

    def display(self) -> None:
        self._publish(self._outputs(), update=False)

    def outdate(self) -> None:
        if self._shown is not None and not turns.afterwards(self.refresh):
            self.refresh()

    def refresh(self) -> None:
        if self._draw() and (data := self._outputs())["text/html"] != self._shown:
            self._publish(data, update=True)

    def _publish(self, data: dict[str, str], *, update: bool) -> None:
        self._shown = data["text/html"]
        more: Any = {"transient": {"display_id": self.name}, "update": update}
        publish_display_data(data, {STILL_MARK: {"still": True}}, **more)  # type: ignore[no-untyped-call]
