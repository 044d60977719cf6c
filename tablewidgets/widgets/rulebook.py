"""The rulebook widget."""

from __future__ import annotations

from typing import Any

from ..core.rules import RulesEngine
from ..presenter.reader import Reader
from .widget import Widget


class Rulebook(Widget):
    """A game's rules, or one of them. `tw.rules` makes one. `lang` can be set, observed and linked."""

    def __init__(self, rules: RulesEngine[Any], rule: str | None, lang: str) -> None:
        self._presenter = Reader(rules, rule, lang, self._publish)
        super().__init__()
