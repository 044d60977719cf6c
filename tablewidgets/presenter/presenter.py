"""One table: it keeps up with its game, and routes the page's intents."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

from ..core.errors import IllegalMove, TableError, quote
from ..core.game import Game
from ..core.languages import ENGLISH, PLAIN_ENGLISH, speaking, voice
from ..core.players import Thought
from ..core.spelling import read_lang
from ..core.stills import image_html
from ..core.text import msg, printable, sentence
from ..core.viewpoints import ALL, SPECTATOR, Viewpoint
from . import desk, editor, library, looking, page, playing, timeline
from .advice import Hints
from .bench import Bench
from .controls import allows, left_out, read_controls
from .drafts import Draft
from .editor import Editor
from .intents import Intent, Reply, intent_id, refusal
from .library import Library
from .sight import TURN, Sight, people

if TYPE_CHECKING:
    from .autosave import Autosave


class Presenter:
    """One table. It calls `on_change` whenever `view()` would give something new."""

    game: Game
    sight: Sight
    draft: Draft
    desk: desk.Desk
    bench: Bench
    library: Library
    editor: Editor | None

    def __init__(
        self,
        game: Game,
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
        self.earlier: tuple[Game, Viewpoint] | None = None
        """The game that was last replaced, so that a slip loses nothing."""
        self._saver: Autosave | None = None
        self._sit_down(game, viewpoint)

    def static(self) -> dict[str, Any]:
        """What changes only with `static_key`."""
        with self.speaking():
            editing = {"editor": editor.static(self.game._rules.display)} if self.editor else {}
            return page.static(self.game, self.lang) | editing

    @property
    def static_key(self) -> tuple[str, str, str, bool]:
        rules = self.game._rules
        return rules.id, rules.display.edition, self.lang, self.editor is not None

    @property
    def controls(self) -> frozenset[str]:
        return self._controls

    @property
    def paused(self) -> bool:
        """Whether the table takes no move for now, whoever is to make it."""
        return False

    def view(self) -> dict[str, Any]:
        with self.game._lock, self.speaking():
            return self._view()

    def text(self) -> str:
        """What stands for the page where there is none."""
        with self.game._lock, self.speaking():
            return printable(self._text())

    def title(self) -> str:
        with self.speaking():
            return sentence(self.game._rules.display.title)

    def picture(self) -> str:
        """HTML that stands for the page where that cannot live."""
        with self.game._lock, self.speaking():
            return self._picture()

    def speaking(self) -> AbstractContextManager[None]:
        return speaking(voice(self.lang, self.game._rules.display.package))

    def set_lang(self, lang: object) -> None:
        with self.game._lock:
            self.lang = read_lang(lang)
            if self.editor:
                self.editor.redraw()
            self.publish()

    def set_game(self, game: Game, viewpoint: object = None) -> None:
        self.game._unwatch(self._game_changed)
        self.earlier = self.game, self.sight.viewpoint
        self._sitting += 1
        self._sit_down(game, viewpoint)
        self._save()
        self._start_afresh()

    def set_viewpoint(self, viewpoint: object) -> None:
        with self.game._lock:
            self.sight = Sight(self.game, viewpoint)
            self._start_afresh()

    def set_editor(self, opened: Editor | None) -> None:
        with self.game._lock:
            self.editor = opened
            self.publish()

    def save_with(self, saver: Autosave) -> None:
        with self.game._lock:
            self._saver, saver.on_trouble = saver, self.publish
            self._save()
            self.publish()

    def close(self) -> None:
        self.game._unwatch(self._game_changed)
        if self._saver:
            self._saver.close()

    def handle(self, message: object) -> Reply:
        """Carry out one intent and return the reply for the page. It never raises: a handler's errors reach no cell."""
        identity = intent_id(message)
        with self.game._lock, self.speaking():
            try:
                reply = self._dispatch(Intent(message), identity) or {}
            except IllegalMove as error:
                reply = refusal(error._refusal._text, error.rule)
            except TableError as error:
                reply = refusal(msg("{error}", error=str(error)))
            except Exception as error:
                reply = {"error": f"{type(error).__name__}: {error}"[:500]}
            return {"id": identity, "serial": self._serial, **reply}

    def _view(self) -> dict[str, Any]:
        own: dict[str, Any] = {"serial": self._serial, "at": self._at, "animate": self._animate}
        own |= self.desk.view() | {"sitting": self._sitting, "earlier": self.earlier is not None}
        own |= {"bots": self.bench.levels(), "controls": sorted(self.controls)}
        if self._saver and self._saver.trouble:
            own["unsaved"] = sentence(self._saver.trouble)
        table = page.view(self.game, self.sight, self.draft, paused=self.paused)
        return own | table | (self.editor.view if self.editor else {})

    def _text(self) -> str:
        return self.game._text_board(self.sight.eyes)

    def _picture(self) -> str:
        game, eyes = self.game, self.sight.eyes
        if self.editor and (sketched := self.editor.game()):
            game, eyes = sketched, ALL
        elif self.sight.viewpoint == TURN and len(people(game)) > 1:
            eyes = SPECTATOR  # whoever opens the saved notebook has lifted no curtain
        return image_html(game.to_svg(eyes, lang=self.lang), game._caption(eyes))

    def _dispatch(self, intent: Intent, identity: str | None) -> Reply | None:
        kind = intent.field("type", str)
        if identity is not None:
            if identity in self._handled:
                return {"stale": True}
            self._handled.append(identity)
        if (kind in _TIMELY or kind in desk.TIMELY) and (intent.field("at", int) != self._at or self.editor):
            return {"stale": True}
        if not allows(self.controls, kind):
            raise left_out()
        return self._carry_out(kind, intent)

    def _carry_out(self, kind: str, intent: Intent) -> Reply | None:
        if own := _TIMELY.get(kind) or _ANY_TIME.get(kind):
            return own(self, intent)
        if desks := desk.TIMELY.get(kind) or desk.ANY_TIME.get(kind):
            return desks(self.desk, intent)
        if reading := library.INTENTS.get(kind):
            return reading(self.library, intent)
        raise TableError(f"The page asked for {quote(kind)}, which a table cannot do.")

    # Keeping up with the game

    def _sit_down(self, game: Game, viewpoint: object) -> None:
        with game._lock:
            self.sight = Sight(game, viewpoint)
            self.game = game
            self.draft, self.desk, self.bench = Draft(game), desk.Desk(self), Bench(game)
            self.editor, self.library = None, Library(self)
            self._seen_node, self._animate = game._tree.cursor, False
            game._watch(self._game_changed)

    def _game_changed(self) -> None:
        tree = self.game._tree
        one_run_on = tree.ply > 0 and tree.line[timeline.stop_before(tree, tree.ply)] is self._seen_node
        self._seen_node = tree.cursor
        self.sight.notice_move()
        self._save()
        self._start_afresh(animate=one_run_on)

    def _save(self) -> None:
        if self._saver:
            self._saver.keep(self.game)

    def _start_afresh(self, *, animate: bool = False) -> None:
        self.draft = Draft(self.game)
        self.desk.hints, self.thought = Hints(), None
        self._at += 1
        self.publish(animate=animate)

    def publish(self, *, animate: bool = False) -> None:
        self._serial += 1
        self._animate = animate
        with speaking(PLAIN_ENGLISH):  # the listener goes on to users' own code
            self._on_change()


_TIMELY = playing.TIMELY | looking.TIMELY
_ANY_TIME = playing.ANY_TIME | looking.ANY_TIME | {"edit": editor.handle, "ping": lambda table, intent: None}
