"""The output after a widget's own: a picture of its latest position, for wherever the widget cannot live."""

from __future__ import annotations

import os
import weakref
from collections.abc import Callable
from typing import Any, Final

import IPython
from IPython.display import publish_display_data

STILL_MARK: Final = "tablewidgets"
"""The key in a still's metadata."""

# Without a kernel JupyterLab puts an error where the widget was, as bare text. A true failure has elements, and stays.
_HIDE_THE_ERROR: Final = (
    "<style>.jp-OutputArea-child:has(+ * .tw-still):has(> .jupyter-widgets:not(:has(*))){display:none}</style>"
)


class Still:
    """While a cell runs or a click is handled, it waits for the end, so a thousand moves cost one picture."""

    def __init__(self, draw: Callable[[], str]) -> None:
        self.name = f"tw-still-{os.urandom(6).hex()}"
        """Its display id, and the class by which a live table hides it."""
        self._draw = weakref.WeakMethod(draw)
        self._shown: str | None = None

    def bundle(self) -> dict[str, str]:
        draw = self._draw()
        html = f'<div class="tw-still {self.name}">{draw() if draw else ""}{_HIDE_THE_ERROR}</div>'
        return {"text/html": html, "text/plain": ""}

    def display(self) -> None:
        _Turn.watch()
        self._publish(self.bundle(), update=False)

    def outdate(self) -> None:
        if self._shown is None:
            return
        if _Turn.running:
            _Turn.due.add(self)
        else:
            self.refresh()

    def refresh(self) -> None:
        if self._draw() and (data := self.bundle())["text/html"] != self._shown:
            self._publish(data, update=True)

    def _publish(self, data: dict[str, str], *, update: bool) -> None:
        self._shown = data["text/html"]
        more: Any = {"transient": {"display_id": self.name}, "update": update}
        publish_display_data(data, {STILL_MARK: {"still": True}}, **more)  # type: ignore[no-untyped-call]


class _Turn:
    """One cell or one click."""

    running = False
    due: set[Still] = set()  # noqa: RUF012
    _shell: object = None

    @classmethod
    def watch(cls) -> None:
        shell: Any = IPython.get_ipython()  # type: ignore[attr-defined,no-untyped-call]
        if shell is not None and shell is not cls._shell:
            cls._shell, cls.running = shell, True
            shell.events.register("pre_execute", cls._begin)
            shell.events.register("post_execute", cls._end)

    @classmethod
    def _begin(cls) -> None:
        cls.running = True

    @classmethod
    def _end(cls) -> None:
        cls.running = False
        while cls.due:
            cls.due.pop().refresh()
