"""A table's, a lesson's or a rulebook's behaviour on any host: an intent goes in, a JSON view comes out."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..core.cursor import Cursor
from ..core.rules import RulesEngine
from ..core.viewpoints import SPECTATOR
from ..drawing.stills import prose_html
from ..teaching.book import Book, Rule
from ..teaching.markdown import plain
from ..text.messages import msg, sentence
from .book import book_html, in_force
from .intents import handle
from .lesson_state import LessonState
from .protocol.replies import Reply
from .protocol.views import View
from .state import TableState


class Presenter(TableState):
    def handle(self, message: object) -> Reply:
        return handle(self, message)


class LessonPresenter(LessonState, Presenter):
    def untried(self) -> LessonPresenter:
        """A new table with the lesson that this one began with."""
        return LessonPresenter(self.home, self.home_stages, self.lang)


class RulebookPresenter(Presenter):
    """Cards are drawn by the board's own parts, which need a game. It has one of its own, which it never shows."""

    def __init__(
        self, rules: RulesEngine[Any], rule: object, lang: object, on_change: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__(Cursor.deal(rules, 0), SPECTATOR, on_change, lang=lang, controls=["rules"])
        self.only = None if rule is None else self.book.find(rule).ids[0]

    def _view(self) -> View:
        return {**super()._view(), "reading": {"only": self.only}, "log": [], "events": []}

    def title(self) -> str:
        with self.speaking():
            return sentence(msg("{title}: the rules", title=self.cursor.rules.display.title))

    def whole_html(self) -> str:
        with self.speaking():
            return book_html(self.cursor.rules, self.title(), self.lang)

    def _picture(self) -> str:
        book = self.book
        if self.only:
            return prose_html(*_plain_rule(book, book.find(self.only)).split("\n"))
        chapters = (
            f"{number}. {book.words(title)}: {' · '.join(book.words(rule.title) for rule in rules)}"
            for number, (title, rules) in enumerate(book.chapters, 1)
        )
        return prose_html(self.title(), *in_force(self.cursor.rules), *chapters)

    def _text(self) -> str:
        book = self.book
        if self.only:
            return _plain_rule(book, book.find(self.only))
        lines = [self.title(), *in_force(self.cursor.rules)]
        for number, (title, rules) in enumerate(book.chapters, 1):
            lines += ["", f"{number}. {book.words(title)}", *(f"\n{_plain_rule(book, rule)}" for rule in rules)]
        return "\n".join(lines)


def _plain_rule(book: Book, rule: Rule) -> str:
    lines = [book.heading(rule), plain(book.words(rule.text))]
    ruling = f"{sentence(msg('Our ruling'))}: {plain(book.words(rule.ruling))}"
    return "\n".join([*lines, ruling] if rule.ruling else lines)
