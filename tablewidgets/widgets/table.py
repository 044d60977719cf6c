"""The Table widget."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import traitlets

from ..api.game import Game, cursor_of, game_of
from ..core.match import TABLE_LOCK
from ..core.viewpoints import Viewpoint
from ..presenter import Presenter
from ..presenter.editor import Editor
from ..presenter.visibility import table_viewpoint
from ..text.errors import TableError, quote, whole_number
from ..text.languages import ENGLISH
from .keeping import keep_games
from .widget import Checked, Widget


class Table(Widget):
    """A game on a table. `tw.play` makes one.

    `ply`, `viewpoint` and `lang` can be set, observed and linked. `last_ply` is read-only. `game` is the Game on show,
    which the table's new-game menu replaces.
    """

    game: Game = Checked()  # type: ignore[assignment]
    ply: int = Checked(0).tag(sync=True)  # type: ignore[assignment]
    viewpoint: Viewpoint = Checked().tag(sync=True)  # type: ignore[assignment]
    last_ply = traitlets.Int(read_only=True).tag(sync=True)

    def __init__(
        self,
        game: Game,
        viewpoint: Viewpoint | None = None,
        *,
        lang: str = ENGLISH,
        controls: Sequence[str] | None = None,
    ) -> None:
        with TABLE_LOCK:  # another thread's move must not find half a table
            self._presenter = Presenter(
                cursor_of(_read_game(game)), viewpoint, self._publish, lang=lang, controls=controls
            )
            keep_games(self._presenter, for_the_cell=True)
            super().__init__()

    @property
    def position_call(self) -> str:
        """The `tw.position(...)` call that rebuilds the position in the editor, or else the one on show.

        While the editor's position is impossible, this raises a TableError with its faults.
        """
        with TABLE_LOCK:
            return (self._presenter.editor or Editor(self._presenter)).call()

    def _published(self) -> list[tuple[str, Callable[[], object]]]:
        shown = self._presenter
        return [
            ("game", lambda: game_of(shown.cursor)),
            ("viewpoint", lambda: shown.visibility.viewpoint),
            # A linked slider clamps its value to its maximum, so the maximum never drops below the value.
            ("last_ply", lambda: max(self.last_ply, shown.cursor.last_ply)),
            ("ply", lambda: shown.cursor.ply),
            ("last_ply", lambda: shown.cursor.last_ply),
        ]

    @traitlets.validate("game", "ply", "viewpoint")
    def _check(self, proposal: traitlets.Bunch) -> object:
        cursor = self._presenter.cursor
        if proposal.trait.name == "ply":
            return whole_number(proposal.value, "The ply", 0, cursor.last_ply)
        return _read_game(proposal.value) if proposal.trait.name == "game" else table_viewpoint(cursor, proposal.value)

    @traitlets.observe("game", "ply", "viewpoint")
    def _follow(self, change: traitlets.Bunch) -> None:
        presenter = self._presenter
        if change.name == "game" and cursor_of(self.game) is not presenter.cursor:
            presenter.set_game(cursor_of(self.game))
        elif change.name == "ply" and self.ply != presenter.cursor.ply:
            presenter.cursor.goto(self.ply)
        elif change.name == "viewpoint" and self.viewpoint != presenter.visibility.viewpoint:
            presenter.set_viewpoint(self.viewpoint)


def _read_game(given: object) -> Game:
    if not isinstance(given, Game):
        raise TableError(f"A table shows a Game, such as tw.new(...) gives, not {quote(given)}.")
    return given
