"""The rulebook widget."""

from typing import Any

from ..core.rules import RulesEngine
from ..presenter.rulebook import RulebookPresenter
from .still import paper_only, screen_only
from .widget import Widget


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
