"""One table: it keeps up with its game, and routes the page's intents."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from typing import Any

from ..core.cursor import Cursor
from ..core.players import Thought
from ..core.viewpoints import ALL, Viewpoint
from ..drawing.captions import caption, text_board
from ..drawing.picture import to_svg
from ..drawing.stills import image_html
from ..text.errors import IllegalMove, TableError, quote
from ..text.languages import ENGLISH, PLAIN_ENGLISH, speaking, voice
from ..text.messages import msg, printable, sentence
from ..text.spelling import read_lang
from . import editor, library, looking, page, panels, playing, timeline
from .advice import Hints
from .controls import allows, left_out, read_controls
from .drafts import Draft
from .editor import Editor
from .intents import Intent, Reply, Unconfirmed, intent_id, refusal
from .keeping import earlier
from .keeping.autosave import Autosave
from .keeping.keeper import Keeper
from .keeping.saving import SAVING
from .library import Library
from .replaced_bots import ReplacedBots
from .visibility import Visibility


class Presenter:
    """One table. It calls `on_change` whenever `view()` would give something new."""

    cursor: Cursor
    visibility: Visibility
    draft: Draft
    panels: panels.Panels
    replaced_bots: ReplacedBots
    library: Library
    editor: Editor | None

    def __init__(
        self,
        cursor: Cursor,
        viewpoint: object = None,
        on_change: Callable[[], None] = lambda: None,
        *,
        lang: object = ENGLISH,
        controls: object = None,
    ) -> None:
        self.lang, self._controls = read_lang(lang), read_controls(controls)
        self._on_change = on_change
        self._serial = 0
        """Numbers the views, so that a page can tell when it has the one that a reply speaks of."""
        self._at = 0
        """Numbers the situations. A move is good only for the one in which it was clicked."""
        self._handled: deque[str] = deque(maxlen=64)
        self._sitting = 0
        self.thought: Thought | None = None
        self.keeper: Keeper | None = None
        """A host that has somewhere to keep games sets it."""
        self._saver: Autosave | None = None
        self._sit_down(cursor, viewpoint)

    def static(self) -> dict[str, Any]:
        """What changes only with `static_key`."""
        with self.speaking():
            editing = {"editor": editor.static(self.cursor.rules.display)} if self.editor else {}
            return page.static(self.cursor, self.lang) | editing

    @property
    def static_key(self) -> tuple[str, str, str, bool]:
        rules = self.cursor.rules
        return rules.id, rules.display.edition, self.lang, self.editor is not None

    @property
    def controls(self) -> frozenset[str]:
        return self._controls

    @property
    def paused(self) -> bool:
        """Whether the table takes no move for now, whoever is to make it."""
        return False

    @property
    def keeps_its_game(self) -> bool:
        return True

    @property
    def revision(self) -> int:
        """It changes whenever the table has something new to keep through a reload."""
        return self._serial

    def greeted(self) -> None:
        """The keeper calls it when a page has opened."""

    def view(self) -> dict[str, Any]:
        with self.cursor.match.lock, self.speaking():
            return self._view()

    def covered_view(self) -> dict[str, Any] | None:
        """While a hand is up on a shared screen, the view without it. That is the one to store."""
        with self.cursor.match.lock, self.speaking():
            if not self.visibility.may_hide or self.editor:
                return None
            table = page.view(self.cursor, self.visibility.covered(), Draft(self.cursor), paused=self.paused)
            return self._view() | table | {"covered": True}

    def text(self) -> str:
        """What stands for the page where there is none."""
        with self.cursor.match.lock, self.speaking():
            return printable(self._text())

    def title(self) -> str:
        with self.speaking():
            return sentence(self.cursor.rules.display.title)

    def picture(self) -> str:
        """HTML that stands for the page where that cannot live."""
        with self.cursor.match.lock, self.speaking():
            return self._picture()

    def pictured(self) -> tuple[Cursor, Viewpoint]:
        """What a picture of this table shows: its game or the editor's, and never a hand that is up."""
        if self.editor and (sketched := self.editor.cursor()):
            return sketched, ALL
        return self.cursor, self.visibility.covered().eyes

    def speaking(self) -> AbstractContextManager[None]:
        return speaking(voice(self.lang, self.cursor.rules.display.package))

    @contextmanager
    def locked(self, *others: Cursor) -> Iterator[None]:
        """Hold this table's match, even if another thread is changing its game. A host calls the rest within this."""
        while True:
            match = self.cursor.match
            with ExitStack() as locks:
                for each in sorted([match, *(other.match for other in others)], key=id):  # one order for all threads
                    locks.enter_context(each.lock)
                if self.cursor.match is match:
                    yield
                    return

    def companions(self) -> list[Presenter]:
        """The other plain tables that show this Game."""
        tables = (getattr(watcher(), "__self__", None) for watcher in self.cursor.match.listeners)
        return [table for table in tables if type(table) is Presenter and table is not self]

    def set_lang(self, lang: object) -> None:
        with self.cursor.match.lock:
            self.reword(read_lang(lang))
            self.publish()

    def reword(self, lang: str) -> None:
        """Change the language and tell nobody. In an exported file it belongs to the page, and is no change to keep."""
        self.lang = lang
        if self.editor:
            self.editor.redraw()

    def set_game(self, cursor: Cursor, viewpoint: object = None) -> None:
        with self.cursor.match.lock:
            self.cursor.match.stop_listening(self._game_changed)
            if self.keeper:
                self.keeper.leaving()
            self._sitting += 1
            self._sit_down(cursor, viewpoint)
            if self.keeper:
                self.keeper.arrived()
            try:
                self._start_afresh()
            finally:
                self._autosave()

    def set_viewpoint(self, viewpoint: object) -> None:
        with self.cursor.match.lock:
            self.visibility = Visibility(self.cursor, viewpoint)
            self._start_afresh()

    def set_editor(self, opened: Editor | None) -> None:
        with self.cursor.match.lock:
            self.editor = opened
            self.publish()

    def save_with(self, saver: Autosave) -> None:
        with self.cursor.match.lock:
            self._saver, saver.on_trouble, saver.locked = saver, self.publish, self.locked
            if self.keeper:
                self.keeper.store.recognise(self.cursor, restored=True)
            self._autosave()
            self.publish()

    def close(self) -> None:
        self.cursor.match.stop_listening(self._game_changed)
        if self._saver:
            self._saver.close()

    def handle(self, message: object) -> Reply:
        """Carry out one intent and return the reply for the page. It never raises: a handler's errors reach no cell."""
        identity = intent_id(message)
        with self.cursor.match.lock, self.speaking(), SAVING.click():
            try:
                reply = self._dispatch(Intent(message), identity) or {}
            except Unconfirmed as question:
                reply = question.reply()
            except IllegalMove as error:
                reply = refusal(error._refusal._text, error.rule)
            except TableError as error:
                reply = refusal(msg("{error}", error=str(error)))
            except Exception as error:
                reply = {"error": f"{type(error).__name__}: {error}"[:500]}
            return {"id": identity, "serial": self._serial, **reply}

    def _view(self) -> dict[str, Any]:
        own: dict[str, Any] = {"serial": self._serial, "at": self._at, "animate": self._animate}
        own |= self.panels.view() | {"sitting": self._sitting}
        own |= {"bots": self.replaced_bots.levels(), "controls": sorted(self.controls)}
        own |= self.keeper.view() if self.keeper else {}
        if troubles := [sentence(each.trouble) for each in (self._saver, self.keeper) if each and each.trouble]:
            own["unsaved"] = " ".join(troubles)
        table = page.view(self.cursor, self.visibility, self.draft, paused=self.paused)
        return own | table | (self.editor.view if self.editor else {})

    def _text(self) -> str:
        return text_board(self.cursor, self.visibility.covered().eyes)

    def _picture(self) -> str:
        cursor, eyes = self.pictured()
        return image_html(to_svg(cursor, eyes, lang=self.lang), caption(cursor, eyes))

    def _dispatch(self, intent: Intent, identity: str | None) -> Reply | None:
        kind = intent.field("type", str)
        if identity is not None:
            if identity in self._handled:
                return {"stale": True}
            self._handled.append(identity)
        if (kind in _TIMELY or kind in panels.TIMELY) and (intent.field("at", int) != self._at or self.editor):
            return {"stale": True}
        if not allows(self.controls, kind):
            raise left_out()
        with self.keeper.watching(kind) if self.keeper else nullcontext():
            return self._carry_out(kind, intent)

    def _carry_out(self, kind: str, intent: Intent) -> Reply | None:
        if own := _TIMELY.get(kind) or _ANY_TIME.get(kind):
            return own(self, intent)
        if panel := panels.TIMELY.get(kind) or panels.ANY_TIME.get(kind):
            return panel(self.panels, intent)
        if reading := library.INTENTS.get(kind):
            return reading(self.library, intent)
        raise TableError(f"The page asked for {quote(kind)}, which a table cannot do.")

    # Keeping up with the game

    def _sit_down(self, cursor: Cursor, viewpoint: object) -> None:
        with cursor.match.lock:
            cursor.match.lock.keep()
            self.visibility = Visibility(cursor, viewpoint)
            self.cursor = cursor
            self.draft, self.panels, self.replaced_bots = Draft(cursor), panels.Panels(self), ReplacedBots(cursor)
            self.editor, self.library = None, Library(self)
            self._seen_node, self._seen_size, self._animate = cursor.node, cursor.match.size, False
            cursor.match.listen(self._game_changed)

    def _game_changed(self) -> None:
        cursor = self.cursor
        one_run_on = cursor.ply > 0 and cursor.line[timeline.stop_before(cursor, cursor.ply)] is self._seen_node
        stepping = cursor.node is not self._seen_node and cursor.match.size == self._seen_size
        self._seen_node, self._seen_size = cursor.node, cursor.match.size
        self.visibility.notice_change()
        try:
            self._start_afresh(animate=one_run_on)
        finally:  # an observer may raise
            if self.keeper:
                self.keeper.changed(stepping=stepping)
            self._autosave(stepping=stepping)

    def _autosave(self, *, stepping: bool = False) -> None:
        """What Python changes is in the file when its call returns."""
        if self._saver:
            self._saver.keep(self.cursor)
            if not (SAVING.in_click or stepping):
                SAVING.flush()

    def _start_afresh(self, *, animate: bool = False) -> None:
        self.draft = Draft(self.cursor)
        self.panels.hints, self.thought = Hints(), None
        self._at += 1
        self.publish(animate=animate)

    def publish(self, *, animate: bool = False) -> None:
        self._serial += 1
        self._animate = animate
        with speaking(PLAIN_ENGLISH):  # the listener goes on to users' own code
            self._on_change()


_TIMELY = playing.TIMELY | looking.TIMELY
_ANY_TIME = playing.ANY_TIME | looking.ANY_TIME | earlier.INTENTS | {"edit": editor.handle}
