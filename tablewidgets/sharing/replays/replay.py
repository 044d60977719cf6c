"""What `tw.replay` returns."""

from __future__ import annotations

import hashlib
import json
import os
from functools import cache, cached_property

from ...core.cursor import Cursor
from ...core.viewpoints import Viewpoint
from ...drawing.picture import to_svg
from ...drawing.stills import as_latex, image_html, note_html
from ...drawing.text_board import caption, text_board
from ...presenter.keeping.keeper import EXPORTING
from ...text.languages import LANGUAGES
from ...text.messages import msg, printable, sentence
from ..page import packed, static, write_plain_page
from ..slots import no_script_note
from .frames import check_length, replay_data, rewound


class Replay:
    """A game as one viewpoint saw it. Show it in a cell, or write it with `tw.export`."""

    def __init__(self, cursor: Cursor, eyes: Viewpoint, lang: str, *, autoplay: bool) -> None:
        check_length(cursor)
        self._cursor, self._eyes, self._lang, self._autoplay = rewound(cursor), eyes, lang, autoplay

    def __repr__(self) -> str:
        with self._cursor.rules.display.speaking(self._lang):
            return printable(text_board(self._cursor, self._eyes))

    def _repr_html_(self) -> str:
        """In a notebook that is being exported it has every language, of which the file's own is shown."""
        if (asked := os.environ.get(EXPORTING)) is None:
            return self._html()
        shown = asked if asked in LANGUAGES else self._lang
        versions = (
            f'<div data-tw-lang lang="{lang}"{" hidden" * (lang != shown)}>{self._in(lang)._markup()}</div>'
            for lang in LANGUAGES
        )
        return f'<div class="tw-replay">{"".join(versions)}{_element()[1]}</div>'

    def _repr_latex_(self) -> str:
        return as_latex(repr(self))

    def _html(self) -> str:
        return f'<div class="tw-replay">{self._markup()}{_element()[1]}</div>'

    def _markup(self) -> str:
        """The still stands until the script has run. An untrusted notebook drops the script, and keeps the still."""
        with self._cursor.rules.display.speaking(self._lang):
            still = image_html(to_svg(self._cursor, self._eyes, lang=self._lang), caption(self._cursor, self._eyes))
            note = note_html(sentence(msg("This is a still. It is a replay in a trusted notebook, or on a web page.")))
        tag = _element()[0]
        return f'<{tag} data-replay="{self._data}">{still}{note}</{tag}>'

    @cached_property
    def _data(self) -> str:
        data = replay_data(self._cursor, self._eyes, self._lang, autoplay=self._autoplay)
        return packed(json.dumps(data, separators=(",", ":")).encode())

    def _in(self, lang: str | None) -> Replay:
        """The same replay in another language."""
        return Replay(self._cursor, self._eyes, lang, autoplay=self._autoplay) if lang else self

    def _page(self) -> str:
        with self._cursor.rules.display.speaking(self._lang):
            title = sentence(self._cursor.rules.display.title)
        return write_plain_page(title, no_script_note(self._lang) + self._html(), lang=self._lang)


@cache
def _element() -> tuple[str, str]:
    """Its tag and the script that defines it. The tag has a digest, since one page may hold several releases."""
    bundle = packed(json.dumps({"code": static("widgets", "table.js"), "css": static("widgets", "table.css")}).encode())
    code = static("sharing", "replay.js")
    tag = f"tw-replay-{hashlib.sha256((bundle + code).encode()).hexdigest()[:8]}"
    return tag, f'<script>(function (TAG, BUNDLE) {{ {code.strip()} }})("{tag}", "{bundle}")</script>'
