"""The widget of a lesson or a puzzle."""

import os
from collections.abc import Callable, Sequence
from typing import Any, Final

from ..api.game import Game, game_of
from ..formats.file_kinds import FileKind
from ..presenter import LessonPresenter
from ..teaching.reading import is_lesson
from ..teaching.script import Script
from ..teaching.staging import Stage
from ..teaching.writing import write_toml
from .keeping import keep_games
from .widget import Published, Widget

_LESSON: Final = FileKind("a lesson or a puzzle", is_lesson)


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
        """Play the learner's moves one by one. The rivals reply at once, and `progress` has the verdict."""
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
