"""The widgets that users hold: a game, a lesson or a rulebook on a table."""

import os
from collections.abc import Callable, Sequence
from typing import Any, Final

from ..api.game import Game, cursor_of, game_of
from ..core.rules import RulesEngine
from ..core.viewpoints import Viewpoint
from ..formats.files import FileKind
from ..presenter import LessonPresenter, Presenter, RulebookPresenter
from ..presenter.editor import Editor
from ..presenter.visibility import table_viewpoint
from ..processes.pools import SharedCores
from ..teaching.reading import is_lesson
from ..teaching.script import Script
from ..teaching.staging import Stage
from ..teaching.writing import write_toml
from ..text.errors import TableError, quote, whole_number
from ..text.languages import ENGLISH
from .keeping import keep_games
from .still import paper_only, screen_only
from .widget import Published, Widget

_LESSON: Final = FileKind("a lesson or a puzzle", is_lesson)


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
            self._presenter.cores = SharedCores()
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


class Lesson(Widget):
    """A lesson or a puzzle on a table. `tw.lesson` and `tw.puzzle` make one.

    `progress` is a read-only dict that can be observed. `lang` can be set, observed and linked.
    """

    _presenter: LessonPresenter

    progress: dict[str, Any] = Published(read_only=True)  # type: ignore[assignment]

    def __init__(self, script: Script, stages: Sequence[Stage], lang: str) -> None:
        self._presenter = LessonPresenter(script, stages, lang, self._changed)
        keep_games(self._presenter, for_the_cell=False)
        super().__init__()

    @property
    def game(self) -> Game:
        """The game of the present try. Each step and each retry has a new one."""
        return game_of(self._presenter.cursor)

    def play(self, *moves: str) -> None:
        """Play the learner's moves one by one, or answer a question.

        The rivals reply at once, and `progress` has the verdict.
        """
        with self._locked():
            self._presenter.course.play(moves)

    def retry(self) -> None:
        """Take back a wrong move, or else start the step again."""
        with self._locked():
            self._presenter.course.retry()

    def next(self) -> None:
        """Go to the next step, whether or not this one is passed."""
        with self._locked():
            self._presenter.course.next()

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write the lesson, without the progress, to a TOML file that `tw.lesson` opens.

        To replace a file that is no lesson or puzzle takes `overwrite`.
        """
        _LESSON.write(path, write_toml(self._presenter.course.script), overwrite=overwrite)

    def _published(self) -> list[tuple[str, Callable[[], object]]]:
        return [*super()._published(), ("progress", self._presenter.progress)]


class Rulebook(Widget):
    """A game's rules, or one of them. `tw.rules` makes one. `lang` can be set, observed and linked."""

    _presenter: RulebookPresenter

    def __init__(self, rules: RulesEngine[Any], rule: str | None, lang: str) -> None:
        self._presenter = RulebookPresenter(rules, rule, lang, self._changed)
        super().__init__()

    def _still_picture(self) -> str:
        """On screen the contents are enough."""
        brief = self._presenter.picture()
        return brief if self._presenter.only else screen_only(brief) + paper_only(self._presenter.whole_html())
