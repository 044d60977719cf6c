"""The Table widget."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import traitlets

from ..core.errors import TableError, quote, whole_number
from ..core.game import TABLE_LOCK, Game
from ..core.languages import ENGLISH
from ..core.viewpoints import Viewpoint
from ..presenter import Presenter
from ..presenter.editor import Editor
from ..presenter.sight import table_viewpoint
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
            self._presenter = Presenter(_read_game(game), viewpoint, self._publish, lang=lang, controls=controls)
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
            ("game", lambda: shown.game),
            ("viewpoint", lambda: shown.sight.viewpoint),
            # A linked slider clamps its value to its maximum, so the maximum never drops below the value.
            ("last_ply", lambda: max(self.last_ply, shown.game._tree.last_ply)),
            ("ply", lambda: shown.game.ply),
            ("last_ply", lambda: shown.game._tree.last_ply),
        ]

    @traitlets.validate("game", "ply", "viewpoint")
    def _check(self, proposal: traitlets.Bunch) -> object:
        game = self._presenter.game
        if proposal.trait.name == "ply":
            return whole_number(proposal.value, "The ply", 0, game._tree.last_ply)
        return _read_game(proposal.value) if proposal.trait.name == "game" else table_viewpoint(game, proposal.value)

    @traitlets.observe("game", "ply", "viewpoint")
    def _follow(self, change: traitlets.Bunch) -> None:
        presenter = self._presenter
        if change.name == "game" and self.game is not presenter.game:
            presenter.set_game(self.game)
        elif change.name == "ply" and self.ply != presenter.game.ply:
            presenter.game.goto(self.ply)
        elif change.name == "viewpoint" and self.viewpoint != presenter.sight.viewpoint:
            presenter.set_viewpoint(self.viewpoint)


def _read_game(given: object) -> Game:
    if not isinstance(given, Game):
        raise TableError(f"A table shows a Game, such as tw.new(...) gives, not {quote(given)}.")
    return given
