"""The Table widget: a presenter wired to traits and messages."""

from __future__ import annotations

from importlib.resources import files
from typing import Any

import anywidget
import traitlets
from IPython.display import display

from ..core.errors import TableError, quote, whole_number
from ..core.game import Game
from ..core.viewpoints import Viewpoint
from ..presenter import Presenter
from ..presenter.editor import Editor
from ..presenter.sight import table_viewpoint

_STATIC = files(__package__) / "static"


class _Checked(traitlets.Any):
    """Passes every value to the table's validator, whose errors are TableErrors. Plain Any lets None slip past it."""

    allow_none = False


class Table(anywidget.AnyWidget):
    """A game on a table. `tw.play` makes one.

    `ply` and `viewpoint` can be set, observed and linked. `last_ply` is read-only. `game` is the Game on show,
    which the table's new-game menu replaces.
    """

    # Text, not paths: anywidget watches a path, which keeps closed widgets alive.
    _esm = (_STATIC / "table.js").read_text(encoding="utf-8")
    _css = (_STATIC / "table.css").read_text(encoding="utf-8")

    _static = traitlets.Dict().tag(sync=True)
    _view = traitlets.Dict().tag(sync=True)
    _static_key: object = None

    game: Game = _Checked()  # type: ignore[assignment]
    ply: int = _Checked(0).tag(sync=True)  # type: ignore[assignment]
    viewpoint: Viewpoint = _Checked().tag(sync=True)  # type: ignore[assignment]
    last_ply = traitlets.Int(read_only=True).tag(sync=True)

    def __init__(self, game: Game, viewpoint: Viewpoint | None = None) -> None:
        self._presenter = Presenter(_read_game(game), viewpoint, self._publish)
        super().__init__()
        self.on_msg(self._receive)
        self._publish()

    def show(self) -> None:
        """Display the table here, even if this is not the last line of the cell."""
        display(self)  # type: ignore[no-untyped-call]

    @property
    def position_call(self) -> str:
        """The `tw.position(...)` call that rebuilds the position in the editor, or else the one on show.

        While the editor's position is impossible, this raises a TableError with its faults.
        """
        with self._presenter.game._lock:
            return (self._presenter.editor or Editor(self._presenter)).call()

    def close(self) -> None:
        if hasattr(self, "_presenter"):  # __del__ closes a table whose arguments were refused
            self._presenter.close()
        super().close()

    def __repr__(self) -> str:
        return self._presenter.game._text_board(self._presenter.sight.eyes)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        # anywidget cuts the text short; the whole board lets nbval catch a wrong position.
        bundle = super()._repr_mimebundle_(**kwargs)
        return bundle and (bundle[0] | {"text/plain": repr(self)}, bundle[1])

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        self.send(self._presenter.handle(message))

    def _publish(self) -> None:
        presenter = self._presenter
        game = presenter.game
        with self.hold_sync():
            if self._static_key != presenter.static_key:
                self._static, self._static_key = presenter.static(), presenter.static_key
            self._view = presenter.view()
            self.game, self.viewpoint = game, presenter.sight.viewpoint
            # A linked slider clamps its value to its maximum, so the maximum never drops below the value.
            self.set_trait("last_ply", max(self.last_ply, game._tree.last_ply))
            self.ply = game.ply
            self.set_trait("last_ply", game._tree.last_ply)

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
