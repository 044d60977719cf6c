"""What `tw.replay` returns: every view of a game, worked out beforehand."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Final

from ...core.cursor import Cursor
from ...core.marking import moves_in_sight
from ...core.tree import Node, runs_from
from ...core.viewpoints import Viewpoint
from ...drawing.picture import to_svg
from ...drawing.stills import as_latex, image_html, note_html
from ...drawing.text_board import caption, text_board
from ...presenter import page
from ...presenter.drafts import Draft
from ...presenter.keeping.keeper import EXPORTING
from ...presenter.marks import drawn_marks
from ...presenter.move_list import Run, RunWords
from ...presenter.protocol.views import GameView
from ...presenter.visibility import Visibility
from ...text.errors import TableError
from ...text.languages import LANGUAGES
from ...text.messages import msg, printable, sentence, spans
from ..page import no_script_note, packed, static, write_page
from .schema import Frame, ReplayData

MOST_MOVES: Final = 5_000


class Replay:
    """A game as one viewpoint saw it. Show it in a cell, or write it with `tw.export`."""

    def __init__(self, cursor: Cursor, eyes: Viewpoint, lang: str, *, autoplay: bool) -> None:
        if (size := cursor.match.size) > MOST_MOVES:
            raise TableError(
                f"A replay holds at most {MOST_MOVES:,} moves, variations included, and this one has {size:,}."
                " Delete some variations, or start from a later position."
            )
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
        body = f'{no_script_note(self._lang)}<div class="tw-filling">{self._html()}</div>'
        return write_page(title, body, [], lang=self._lang)


@cache
def _element() -> tuple[str, str]:
    """Its tag and the script that defines it. The tag has a digest, since one page may hold several releases."""
    bundle = packed(json.dumps({"code": static("widgets", "table.js"), "css": static("widgets", "table.css")}).encode())
    code = static("sharing", "replay.js")
    tag = f"tw-replay-{hashlib.sha256((bundle + code).encode()).hexdigest()[:8]}"
    return tag, f'<script>(function (TAG, BUNDLE) {{ {code.strip()} }})("{tag}", "{bundle}")</script>'


def rewound(cursor: Cursor) -> Cursor:
    """A copy that stands where a replay opens. At the end there would be nothing left to watch."""
    cursor = cursor.copy()
    cursor.goto(0 if cursor.ply == cursor.last_ply else cursor.run_start(cursor.ply))
    return cursor


def replay_data(cursor: Cursor, eyes: Viewpoint, lang: str, *, autoplay: bool = False) -> ReplayData:
    """A frame for the start and for each run. The replay opens at the game's cursor."""
    cursor = cursor.copy()
    visibility = Visibility(cursor, eyes)
    opening, end = cursor.node, cursor.line[-1]
    words, frames, numbers = RunWords(cursor, eyes), list[Frame](), dict[Node, int]()
    with cursor.rules.display.speaking(lang):
        for before, run in _runs(cursor.match.root):
            numbers[run[-1]] = len(frames)
            cursor.visit(run[-1])
            frame: Frame = {"view": _view(cursor, visibility, run)}
            frames.append({**frame, "parent": numbers[before], "run": words.of(run)} if before else frame)
        fixed = page.static(cursor, lang)
    return {"fixed": fixed, "frames": frames, "opening": numbers[opening], "end": numbers[end], "autoplay": autoplay}


def _runs(root: Node) -> Iterator[tuple[Node | None, Run]]:
    """Each run with the node that it follows: the main line first, and the root as a run of its own."""
    stack: list[tuple[Node | None, Run]] = [(None, (root,))]
    while stack:
        yield (entry := stack.pop())
        last = entry[1][-1]
        stack += [(last, run) for run in reversed(list(runs_from(last)))]


def _view(cursor: Cursor, visibility: Visibility, run: Run) -> GameView:
    """Its log has only this run's lines. The page adds the earlier ones."""
    state, eyes, last = cursor.now.state, visibility.eyes, run[-1]
    view = page.view(cursor, visibility, Draft(cursor), paused=True)
    if not cursor.is_over:
        view["prompt"]["guide"] = spans(msg("This is a replay. Step through it, or let it play."))
    lines = sum(len(node.events) for node in run)
    return {
        **view,
        "bot_due": False,
        "log": view["log"][-lines:] if lines else [],
        "comment": "\n".join(node.comment for node in run if node.comment),
        "marks": drawn_marks(last.marks, cursor.rules, state, eyes, moves_in_sight(cursor.rules, state, eyes)),
    }
