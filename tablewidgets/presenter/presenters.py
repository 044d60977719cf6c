"""What a host holds: a table's state, joined to the table of intents."""

from __future__ import annotations

from .intents import handle
from .lesson_state import LessonState
from .protocol.replies import Reply
from .state import TableState


class Presenter(TableState):
    def handle(self, message: object) -> Reply:
        return handle(self, message)


class LessonPresenter(LessonState, Presenter):
    def untried(self) -> LessonPresenter:
        """A new table with the lesson that this one began with."""
        return LessonPresenter(self.home, self._home_stages, self.lang)
