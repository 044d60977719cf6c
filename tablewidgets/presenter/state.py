"""One visit to a match: where it stands, what it may see and do, and its view. It keeps up with the game."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext

from ..analysis.looks import Cores
from ..core.cursor import Cursor
from ..core.players import Thought
from ..core.tree import Node
from ..core.viewpoints import ALL, SPECTATOR, Viewpoint
from ..drawing.picture import to_svg
from ..drawing.stills import image_html
from ..drawing.text_board import caption, text_board
from ..teaching.book import Book, Scene
from ..text.errors import whole_number
from ..text.languages import ENGLISH, PLAIN_ENGLISH, speaking
from ..text.messages import Text, printable, sentence
from ..text.spelling import read_lang
from . import page, timeline
from .advice import Panels
from .controls import FOR_GUESTS, NOT_ON_A_SHEET, Role, left_out, read_controls
from .drafts import Draft
from .editor import Editor, editor_fixed
from .keeping.autosave import Autosave
from .keeping.keeper import Keeper, Work
from .keeping.saving import SAVING, WriteStatus
from .log import Log
from .menu import ReplacedBots
from .protocol.fixed import Fixed
from .protocol.views import Control, View, ViewExtras
from .transcribing.page import with_sheet
from .transcribing.sheet import Sheet
from .visibility import Visibility, sheets_seat


class TableState:
    """It calls `on_change` whenever `view()` would give something new."""

    cursor: Cursor
    editor: Editor | None
    examples: dict[int, tuple[TableState, Scene, Node]]
    """The rulebook's open examples by rule, each with the move at which its own line ends."""

    def __init__(
        self,
        cursor: Cursor,
        viewpoint: object = None,
        on_change: Callable[[], None] = lambda: None,
        *,
        lang: object = ENGLISH,
        controls: object = None,
        role: Role = "owner",
    ) -> None:
        """Only an owner's viewpoint can change. A player's is their seat."""
        self.lang, self._controls, self.role = read_lang(lang), read_controls(controls), role
        self._role_viewpoint: Viewpoint = SPECTATOR
        if role in ("player", "learner"):
            self._role_viewpoint = whole_number(viewpoint, "A player's seat", 0, cursor.rules.seats - 1)
        self.in_a_file = False
        self.cores: Cores | None = None
        """For the review, if the host has other processes."""
        self._on_change = on_change
        self.serial = 0
        """Numbers the views, so that a page can tell when it has the one that a reply speaks of."""
        self.at = 0
        """Numbers the situations. A move is good only for the one in which it was clicked."""
        self.handled: deque[str] = deque(maxlen=64)
        self.sitting = 0
        self._log = Log()
        self.thought: Thought | None = None
        self.keeper: Keeper | None = None
        """A host that has somewhere to keep games sets it."""
        self._saver: Autosave | None = None
        self._save_troubles: list[Text] = []
        self._published_troubles: list[Text] = []
        """They follow only once the view is out, so that no other thread takes the news for told too early."""
        self._sit_down(cursor, viewpoint)

    def static(self) -> Fixed:
        """What changes only with `static_key`."""
        with self.speaking():
            fixed = page.static(self.cursor, self.lang)
            return {**fixed, "editor": editor_fixed(self.cursor.rules.display)} if self.editor else fixed

    @property
    def static_key(self) -> str:
        rules = self.cursor.rules
        return f"{rules.id} {rules.display.edition} {self.lang} {self.editor is not None}"

    @property
    def controls(self) -> frozenset[Control]:
        if self.sheet:
            return self._controls - NOT_ON_A_SHEET
        return self._controls if self.role == "owner" else self._controls & FOR_GUESTS

    @property
    def sheet(self) -> Sheet | None:
        return self._sheet if self.role == "owner" and sheets_seat(self.cursor) is not None else None

    def offers(self, control: Control) -> bool:
        # Whoever may see all cards sees every seat's too, and needs a way back to one.
        return control in self.controls or (control == "viewpoint" and "all" in self.controls)

    @property
    def book(self) -> Book:
        return Book(self.cursor.rules, self.lang)

    @property
    def paused(self) -> bool:
        """Whether the table takes no move for now, whoever is to make it. Only an owner may open a variation."""
        if sheet := self.sheet:  # where a move in the past would be taken for a correction, unless a review invites it
            return sheet.away and not (self.visibility.lent or sheet.in_a_variation)
        return self.role != "owner" and self.cursor.ply < self.cursor.last_ply

    @property
    def keeps_its_game(self) -> bool:
        return True

    @property
    def revision(self) -> int:
        """It changes whenever the table has something new to keep through a reload."""
        return self.serial

    @property
    def elsewhere(self) -> Text | None:
        """The label of the button for `switch`, where there is one."""
        return None

    def switch(self) -> None:
        """Go from a class's lessons to one's game, or back."""
        raise left_out()

    def take_back(self, do: str, request: int) -> None:
        """Ask for, agree to or refuse a take-back in a hosted game."""
        raise left_out()

    def greeted(self) -> None:
        """A page has opened, and the keeper knows whose it is."""

    def view(self) -> View:
        with self.cursor.match.lock, self.speaking():
            return self._view()

    def covered_view(self) -> View | None:
        """While a hand is up on a shared screen, the view without it. That is the one to store."""
        with self.cursor.match.lock, self.speaking():
            if not self.visibility.may_hide or self.editor:
                return None
            table = page.view(self.cursor, self.visibility.covered(), Draft(self.cursor), paused=self.paused)
            return {**self._view(), **table, "covered": True}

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
        return self.cursor.rules.display.speaking(self.lang)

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

    def companions(self) -> list[TableState]:
        """The other tables of its kind that show this Game."""
        tables = (getattr(watcher(), "__self__", None) for watcher in self.cursor.match.listeners)
        return [table for table in tables if type(table) is type(self) and table is not self]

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
            self.sitting += 1
            self._sit_down(cursor, viewpoint)
            if self.keeper:
                self.keeper.arrived()
            try:
                self.start_afresh()
            finally:
                self._autosave()

    def set_viewpoint(self, viewpoint: object) -> None:
        with self.cursor.match.lock:
            self.visibility = self._visibility(self.cursor, viewpoint)
            self.start_afresh()

    def set_editor(self, opened: Editor | None) -> None:
        with self.cursor.match.lock:
            self.editor = opened
            self.publish()

    def save_with(self, saver: Autosave) -> None:
        with self.cursor.match.lock:
            self._saver, saver.status.tell = saver, self.show_troubles
            if self.keeper:
                self.keeper.store.recognise(self.cursor, restored=True)
            self._autosave()
            self.publish()

    def show_troubles(self) -> None:
        """Any thread may call it after a write. It needs the lock only when there is news."""
        while (troubles := self._latest_troubles()) != self._published_troubles:
            with self.locked():
                self._save_troubles = troubles
                self.publish()
                self._published_troubles = troubles

    def close(self) -> None:
        self.cursor.match.stop_listening(self._game_changed)
        if self._saver:
            self._saver.close()

    def watching(self, work: Work) -> AbstractContextManager[None]:
        """Keep what an intent makes meanwhile."""
        return self.keeper.watching(work) if self.keeper else nullcontext()

    def _view(self) -> View:
        extras: ViewExtras = {}
        if offer := self._offer():
            extras["offer"] = sentence(offer)
        if elsewhere := self.elsewhere:
            extras["elsewhere"] = sentence(elsewhere)
        if self.cursor.match.hosted:
            extras["hosted"] = True
        if troubles := list(filter(None, self._troubles())):
            extras["unsaved"] = " ".join(map(sentence, troubles))
        view: View = {
            **extras,
            **page.view(self.cursor, self.visibility, self.draft, paused=self.paused, log=self._log),
            "serial": self.serial,
            "at": self.at,
            "sitting": self.sitting,
            "animate": self._animate,
            "opening": self.panels.opening,
            "review": self.panels.review_place,
            "bots": self.replaced_bots.levels(),
            "controls": sorted(self.controls),
        }
        view["bot_due"] &= self.role in ("owner", "learner")  # nobody else's page may ask for the bot's move
        if self.editor:
            return {**view, **self.editor.view}
        return with_sheet(view, sheet, self.draft) if (sheet := self.sheet) else view

    def _offer(self) -> Text | None:
        return self.keeper.offer_label if self.keeper else None

    def _troubles(self) -> list[Text | None]:
        return [*self._save_troubles]

    def _latest_troubles(self) -> list[Text]:
        return [trouble for each in (self._saver, self.keeper) if each and (trouble := each.trouble)]

    def _text(self) -> str:
        return text_board(self.cursor, self.visibility.covered().eyes)

    def _picture(self) -> str:
        cursor, eyes = self.pictured()
        return image_html(to_svg(cursor, eyes, lang=self.lang), caption(cursor, eyes))

    # Keeping up with the game

    def _visibility(self, cursor: Cursor, viewpoint: object) -> Visibility:
        return Visibility(cursor, viewpoint if self.role == "owner" else self._role_viewpoint)

    def _sit_down(self, cursor: Cursor, viewpoint: object) -> None:
        with cursor.match.lock:
            cursor.match.lock.keep()
            self.visibility = self._visibility(cursor, viewpoint)
            self.cursor = cursor
            self.draft, self.panels, self.replaced_bots = Draft(cursor), Panels(cursor), ReplacedBots(cursor)
            self.editor, self.examples, self._sheet = None, {}, Sheet(cursor, self._set_aside)
            self._seen_node, self._seen_size, self._animate = cursor.node, cursor.match.size, False
            cursor.match.listen(self._game_changed)

    def _set_aside(self, copy: Cursor) -> None:
        if self.keeper:
            self.keeper.store.keep(copy, WriteStatus())  # a failure holds up the next write, which reports it

    def _game_changed(self) -> None:
        cursor = self.cursor
        one_run_on = cursor.ply > 0 and cursor.line[timeline.stop_before(cursor, cursor.ply)] is self._seen_node
        stepping = cursor.node is not self._seen_node and cursor.match.size == self._seen_size
        self._seen_node, self._seen_size = cursor.node, cursor.match.size
        self.visibility.notice_change()
        try:
            self.start_afresh(animate=one_run_on)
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

    def start_afresh(self, *, animate: bool = False) -> None:
        self.draft = Draft(self.cursor)
        self.panels.drop_hints()
        self.thought = None
        self.at += 1
        self.publish(animate=animate)

    def publish(self, *, animate: bool = False) -> None:
        self.serial += 1
        self._animate = animate
        with speaking(PLAIN_ENGLISH):  # the listener goes on to users' own code
            self._on_change()

    def republish(self) -> None:
        """For a change beside the game, which must not cut short the move's animation."""
        self.publish(animate=self._animate)
