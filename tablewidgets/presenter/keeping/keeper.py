"""Which of a table's games are kept, and the offer to go on with the one that its cell had before."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import Flag, auto
from typing import Final, NamedTuple, Protocol

from ...core.cursor import Cursor
from ...core.players import Player
from ...text.errors import TableError
from ...text.messages import Text, msg, sentence
from ..editor import Editor
from ..visibility import is_finished
from .progress import KeptLessons
from .saving import SAVING, WriteStatus
from .store import Store, digest, is_blank

EXPORTING: Final = "TABLEWIDGETS_EXPORTING"
"""Set in the kernel that runs a notebook for export, which keeps nothing."""


class Work(Flag):
    """What an intent's changes count as, and so what is kept of them."""

    NONE = 0
    GAME = auto()
    """A person's own, which makes the game their cell's newest."""
    SKETCH = auto()
    """The editor's. If it closes the editor, the unfinished set-up is dropped."""
    LESSON = auto()
    """A learner's progress."""
    REPLY = auto()
    """A bot's, which is progress too where it answers a learner."""


class _KeptTable(Protocol):
    cursor: Cursor
    lang: str
    editor: Editor | None

    @property
    def keeps_its_game(self) -> bool: ...
    def show_troubles(self) -> None: ...
    def publish(self) -> None: ...
    def republish(self) -> None: ...


class Offer(NamedTuple):
    name: str
    is_sketch: bool


class Keeper:
    def __init__(self, table: _KeptTable, store: Store, cell: str | None, *, served: bool = False) -> None:
        """Tables that the same cell makes have the same `cell`.

        A table that is `served` to many visitors from one account shows each of them only their own games.
        """
        self._table, self.store, self._served = table, store, served
        self._made_by, self._cell = cell, None if served else cell
        self._offer: tuple[Offer, Cursor] | None = None
        self._on_a_page = self._used = False
        self._visitor: str | None = None
        self._status = WriteStatus(table.show_troubles)
        self.arrived()

    @property
    def offer_label(self) -> Text | None:
        if self._offer is None:
            return None
        offer, cursor = self._offer
        if offer.is_sketch:
            return msg("Continue your set-up")
        _, stage = describe(cursor, self._table.lang)
        return msg("Continue your game ({stage})", stage=stage[:1].lower() + stage[1:])

    @property
    def trouble(self) -> Text | None:
        failed = msg("This game cannot be kept for later ({why}). Play goes on, and each move tries again.")
        return failed.given(why=why) if (why := self._status.why) else None

    def listing(self) -> list[tuple[str, float]]:
        """The games that this table's page may know of, as the store lists them."""
        return self.store.listing([self._cell or "", self._sketches or ""] if self._served else None)

    def lessons(self) -> KeptLessons | None:
        """The progress of whoever is at this table, once that is known."""
        return None if self._served and not self._visitor else self.store.lessons(self._visitor)

    def offered(self) -> Offer | None:
        """The cell's newest game, unless this table has been played on. Outside the editor a set-up comes second."""
        if not self._cell or self._used:
            return None
        games, both = (self.store.listing(cells) for cells in ([self._cell], [self._cell, self._sketches or ""]))
        newest = (both if self._table.editor else games or both)[:1]
        return Offer(newest[0][0], newest[0] not in games) if newest else None

    @property
    def _sketches(self) -> str | None:
        """What stands for the cell in the names of its editor's unfinished set-ups."""
        return self._cell and digest(self._cell, "sketch")

    def greet(self, visitor: object) -> None:
        """Only a table on a page looks for its earlier game, so that cells without one give the same every time."""
        self._on_a_page = True
        if self._served:
            self._visitor, self._cell = digest(visitor), self._made_by and digest(self._made_by, visitor)
        self.renew_offer()

    def renew_offer(self) -> None:
        before, self._offer = self._offer, None
        if (offer := self.offered()) and offer.name != self.store.name_of(self._table.cursor):
            with suppress(TableError):  # the menu lists it as damaged
                cursor = self.store.peek(offer.name)
                self._offer = None if _is_done(cursor) else (offer, cursor)
        if self._offer != before:
            self._table.publish()

    def arrived(self) -> None:
        self._wanted = self._table.keeps_its_game
        if self._wanted and not is_blank(self._table.cursor):
            self.store.recognise(self._table.cursor)

    def leaving(self) -> None:
        if self._wanted and not is_blank(self._table.cursor):
            self.store.keep(self._table.cursor, self._status)

    def changed(self, *, stepping: bool) -> None:
        cursor = self._table.cursor
        from_python = self._on_a_page and not SAVING.in_click and not stepping and not is_blank(cursor)
        if self._wanted and (from_python or self.store.follows(cursor)):
            self.store.keep(cursor, self._status)

    @contextmanager
    def watching(self, work: Work) -> Iterator[None]:
        """Keep what a person makes with an intent."""
        table = self._table
        cursor, changes, editor = table.cursor, table.cursor.match.changes, table.editor
        sketch = editor and editor.sketch
        try:
            yield
        finally:  # an observer may raise after the move is made
            played = Work.GAME in work and (table.cursor is not cursor or cursor.match.changes != changes)
            if played and self._wanted:
                self.store.keep(table.cursor, self._status, self._cell)
            sketched = editor is not None and editor is table.editor and editor.sketch is not sketch
            if editor and sketched:
                self.store.keep_latest(editor, cursor, editor.cursor, self._status, self._sketches)
            elif editor and editor is not table.editor and Work.SKETCH in work:
                self.store.drop_sketch(editor, self._status)
            if played or sketched or table.cursor is not cursor:
                self.withdraw_offer()

    def withdraw_offer(self) -> None:
        self._used, offered, self._offer = True, self._offer, None
        if offered:
            self._table.republish()


def _is_done(cursor: Cursor) -> bool:
    """A finished game's score sheet may still have entries to settle, or pieces to name."""
    if transcript := cursor.match.transcript:
        state = cursor.line[-1].moment().state
        return is_finished(cursor) and not transcript.waiting and cursor.rules.score_is_known(state)
    return is_finished(cursor)


def describe(cursor: Cursor, lang: str) -> tuple[str, str]:
    """The game's title, and how far it has come."""
    display = cursor.rules.display
    with display.speaking(lang):
        stage = msg("The game is over.") if is_finished(cursor) else display.stage(cursor.view())
        title = msg("{title}, score sheet", title=display.title) if cursor.match.transcript else display.title
        return sentence(title), sentence(stage)


def seat_own_bots(cursor: Cursor, players: Sequence[Player]) -> None:
    """A record holds a function's name but not its code. One of `players` may be that function."""
    own = {player.name: player for player in players if player.bot and not player.bot._recordable}
    for seat, (name, bot) in enumerate(cursor.match.players):
        if name in own and not bot:
            cursor.reseat([*cursor.match.players[:seat], own[name], *cursor.match.players[seat + 1 :]], settled=seat)
