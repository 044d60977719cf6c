"""The rulebook widget."""

from __future__ import annotations

from typing import Any

from ..core.rules import RulesEngine
from ..presenter.rulebook import RulebookPresenter as Reader
from .still import paper_only, screen_only
from .widget import Widget


class Rulebook(Widget):
    """A game's rules, or one of them. `tw.rules` makes one. `lang` can be set, observed and linked."""

    _presenter: Reader

    def __init__(self, rules: RulesEngine[Any], rule: str | None, lang: str) -> None:
        self._presenter = Reader(rules, rule, lang, self._publish)
        super().__init__()

    def _still_picture(self) -> str:
        """On screen the contents are enough."""
        brief = self._presenter.picture()
        return brief if self._presenter.only else screen_only(brief) + paper_only(self._presenter.whole_html())
