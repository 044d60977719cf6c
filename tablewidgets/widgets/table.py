"""The Table widget."""

from collections.abc import Callable, Sequence

from ..api.game import Game, cursor_of, game_of
from ..core.viewpoints import Viewpoint
from ..presenter import Presenter
from ..presenter.editor import Editor
from ..presenter.visibility import table_viewpoint
from ..text.errors import TableError, quote, whole_number
from ..text.languages import ENGLISH
from .keeping import keep_games
from .widget import Published, Widget


class Table(Widget):
    """A game on a table. `tw.play` makes one.

    `ply`, `viewpoint` and `lang` can be set, observed and linked. `last_ply` is read-only. `game` is the Game on show,
    which the table's new-game menu replaces.
    """

    game: Game = Published()  # type: ignore[assignment]
    ply: int = Published(0).tag(sync=True)  # type: ignore[assignment]
    viewpoint: Viewpoint = Published().tag(sync=True)  # type: ignore[assignment]
    last_ply: int = Published(0, read_only=True).tag(sync=True)  # type: ignore[assignment]

    def __init__(
        self,
        game: Game,
        viewpoint: Viewpoint | None = None,
        *,
        lang: str = ENGLISH,
        controls: Sequence[str] | None = None,
    ) -> None:
        cursor = cursor_of(_read_game(game))
        with cursor.match.lock:  # another thread's move must not find half a table
            self._presenter = Presenter(cursor, viewpoint, self._changed, lang=lang, controls=controls)
            keep_games(self._presenter, for_the_cell=True)
            super().__init__()

    @property
    def position_call(self) -> str:
        """The `tw.position(...)` call that rebuilds the position in the editor, or else the one on show.

        While the editor's position is impossible, this raises a TableError with its faults.
        """
        with self._locked():
            return (self._presenter.editor or Editor(self._presenter.draft)).call()

    def _published(self) -> list[tuple[str, Callable[[], object]]]:
        shown = self._presenter
        return [
            *super()._published(),
            ("game", lambda: game_of(shown.cursor)),
            ("viewpoint", lambda: shown.visibility.viewpoint),
            # A linked slider clamps its value to its maximum, so the maximum never drops below the value.
            ("last_ply", lambda: max(self.last_ply, shown.cursor.last_ply)),
            ("ply", lambda: shown.cursor.ply),
            ("last_ply", lambda: shown.cursor.last_ply),
        ]

    def _change(self, name: str, value: object) -> None:
        presenter = self._presenter
        coming = [cursor_of(_read_game(value))] if name == "game" else []
        with presenter.locked(*coming):
            cursor = presenter.cursor
            if coming and coming[0] is not cursor:
                presenter.set_game(coming[0])
            elif name == "ply" and (ply := whole_number(value, "The ply", 0, cursor.last_ply)) != cursor.ply:
                cursor.goto(ply)
            elif name == "viewpoint" and (eyes := table_viewpoint(cursor, value)) != presenter.visibility.viewpoint:
                presenter.set_viewpoint(eyes)
            super()._change(name, value)


def _read_game(given: object) -> Game:
    if not isinstance(given, Game):
        raise TableError(f"A table shows a Game, such as tw.new(...) gives, not {quote(given)}.")
    return given
