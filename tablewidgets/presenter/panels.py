"""What a table remembers of the tabs beside the mats, for as long as it shows one game."""

from __future__ import annotations

from ..analysis.study import Study
from ..core.cursor import Cursor
from ..core.tree import Node
from .advice import Hints, Reviewing
from .protocol.views import OpeningTab, ReviewPlace


class Panels:
    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self.listed: dict[int, Node] = {}
        """The moves that the page has been given keys for."""
        self.hints = Hints()
        self.reviewing: Reviewing | None = None
        self.opening: OpeningTab | None = None
        """The tab that a page opens at."""

    @property
    def review_place(self) -> ReviewPlace | None:
        return self.reviewing.place(self._cursor) if self.reviewing else None

    @property
    def study_in_view(self) -> Study | None:
        return self.reviewing.study if self.reviewing and self.reviewing.place(self._cursor)["in_view"] else None

    def begin_review(self, study: Study) -> None:
        self.reviewing = Reviewing(study, self.reviewing.number + 1 if self.reviewing else 1)
