"""The output after a widget's own: a picture of its latest position, for wherever the widget cannot live."""

import os
import zlib
from collections.abc import Callable
from html import escape
from typing import Any, Final

from IPython.display import publish_display_data

from ..drawing.latex import as_latex
from ..drawing.stills import note_html
from ..presenter import Presenter
from ..text.messages import msg, sentence
from . import kernel_events

STILL_MARK: Final = "tablewidgets"
"""The key in a still's metadata."""

# Without a kernel JupyterLab puts an error where the widget was, as bare text. A true failure has elements, and stays.
_HIDE_THE_ERROR: Final = (
    ".jp-OutputArea-child:has(+ * .tw-still):has(> .jupyter-widgets):not(:has(> .jupyter-widgets > *)){display:none}"
)
# JupyterLab's Print shows the stills. The height leaves room for a lesson's words, on A4 and on Letter.
_ON_PAPER: Final = (
    "@media print{.tw-still:not(:has(.tw-paper-only)),.tw-still section{break-inside:avoid}"
    ".tw-still img{max-height:190mm}.tw-screen-only{display:none}.tw-paper-only{display:block!important}}"
)


def screen_only(markup: str) -> str:
    return f'<div class="tw-screen-only">{markup}</div>'


def paper_only(markup: str) -> str:
    """An untrusted notebook drops style sheets, and keeps this attribute."""
    return f'<div class="tw-paper-only" style="display:none">{markup}</div>'


class Still:
    """It waits for a cell's end, or for a pause between clicks, so a thousand moves cost one picture."""

    def __init__(self, presenter: Presenter, draw: Callable[[], str]) -> None:
        self.name = f"tw-still-{os.urandom(6).hex()}"
        """Its display id, and the class by which a live table hides it."""
        self._presenter, self._draw = presenter, draw
        self._findings = ""
        """What an analysis or a review found, which the picture alone would not tell."""
        self._shown: dict[str, str] | None = None

    def _outputs(self) -> dict[str, str]:
        with self._presenter.speaking():
            note = sentence(msg("This is a still. Run the notebook’s cells in Jupyter to bring it to life."))
        findings = f"<pre>{escape(self._findings)}</pre>" * bool(self._findings)
        picture = self._draw() + findings + screen_only(note_html(note))
        text = "\n\n".join(filter(None, [self._presenter.text(), self._findings]))
        marks = f'class="tw-still {self.name}" data-picture="{zlib.crc32(picture.encode()):x}"'
        markup = f"<div {marks}>{picture}<style>{_HIDE_THE_ERROR}{_ON_PAPER}</style></div>"
        return {"text/html": markup, "text/latex": as_latex(text), "text/plain": ""}

    def newer_than(self, picture: object) -> dict[str, str] | None:
        """For a page that has come to rest, and says which picture it has. It may have missed the updates."""
        kernel_events.catch_up()
        if picture is None or self._shown is None or f'data-picture="{picture}"' in self._shown["text/html"][:100]:
            return None
        return self._shown

    def display(self, findings: str) -> None:
        self._findings = findings or self._findings
        with self._presenter.locked():
            self._publish(self._outputs(), update=False)

    def outdate(self) -> None:
        if self._shown is not None and not kernel_events.afterwards(self.refresh):
            self.refresh()

    def refresh(self) -> None:
        with self._presenter.locked():
            if (data := self._outputs()) != self._shown:
                self._publish(data, update=True)

    def _publish(self, data: dict[str, str], *, update: bool) -> None:
        self._shown = data
        more: Any = {"transient": {"display_id": self.name}, "update": update}
        publish_display_data(data, {STILL_MARK: {"still": True}}, **more)  # type: ignore[no-untyped-call]
