"""The intents of the rulebook: its text, its pictures and its live examples."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

from ..core.options import Choice, as_text
from ..core.rules import RulesEngine
from ..teaching.book import Book, Rule, Scene
from ..teaching.markdown import parse
from ..teaching.scenes import scene_game
from ..text.errors import TableError, whole_number
from ..text.messages import msg, sentence
from . import pointing
from .intents import Intent, Reply

if TYPE_CHECKING:
    from .presenter import Presenter


class Library:
    """It reads only the options of the table's game, never its state."""

    def __init__(self, table: Presenter) -> None:
        self._table = table
        self._examples: dict[int, tuple[Presenter, Scene, object]] = {}

    @property
    def _rules(self) -> RulesEngine[Any]:
        return self._table.cursor.rules

    @property
    def book(self) -> Book:
        return Book(self._rules, self._table.lang)

    def text(self) -> dict[str, Any]:
        book = self.book
        keys = {id(rule): key for key, rule in enumerate(book.rules)}
        chapters = [
            {"title": book.words(title), "rules": [_rule(book, rule, keys[id(rule)]) for rule in rules]}
            for title, rules in book.chapters
        ]
        cards = [
            {
                "title": sentence(heading),
                "cards": [
                    {"id": card.id, "name": sentence(card.name), "text": sentence(card.text), "rule": card.rule}
                    for card in group
                ],
            }
            for heading, group in self._rules.display.reference()
        ]
        return {"chapters": chapters, "cards": cards, "options": options_in_force(self._rules)}

    def picture(self, key: object) -> dict[str, Any]:
        table, scene = self._stage(key, "picture")
        return table.view() | {"moves": [], "excerpt": _excerpt(table, scene, still=True)}

    def _text(self, intent: Intent) -> Reply:
        return {"data": self.text()}

    def _picture(self, intent: Intent) -> Reply:
        return {"data": self.picture(intent.raw("key"))}

    def _example(self, intent: Intent) -> Reply:
        """Open an example, or with `within` carry out an intent of its table."""
        key, reply = intent.field("key", int), None
        if (within := intent.raw("within")) is None or key not in self._examples:
            table, scene = self._stage(key, "example")
            self._examples[key] = table, scene, table.cursor.line[-1]
        table, scene, end = self._examples[key]
        if within is not None:
            reply = table.handle(within)
        excerpt = _excerpt(table, scene, still=False)
        if table.cursor.line[-1] is not end:  # the reader has played on, and may need the rest of the table
            excerpt["only"] = None
        return {"data": {"reply": reply, "view": table.view() | {"excerpt": excerpt}}}

    def _explain(self, intent: Intent) -> Reply:
        table = self._table
        return {
            "data": pointing.explanation(
                intent.field("spots", list), self._rules, table.draft.state, table.visibility.eyes
            )
        }

    def _stage(self, key: object, kind: str) -> tuple[Presenter, Scene]:
        from .presenter import Presenter  # a presenter holds its library, so it imports this module

        book = self.book
        rule = book.rules[whole_number(key, "The rule's key", 0, len(book.rules) - 1)]
        if (scene := rule.picture if kind == "picture" else rule.example) is None:
            raise TableError(f"Rule {rule.ids[0]} has no {kind}.")
        cursor = scene_game(self._rules.game_type, book, rule, scene)
        return Presenter(cursor, "all" if scene.then else 0, lang=self._table.lang, controls=["timeline"]), scene


def options_in_force(rules: RulesEngine[Any]) -> list[str]:
    told = []
    for name, value in rules.changed_options.items():
        option = rules.offered_options[name]
        setting = option.choices[value] if isinstance(option, Choice) else as_text(value)
        told.append(sentence(msg("{option}: {setting}", option=option.label, setting=setting)))
    return told


def _rule(book: Book, rule: Rule, key: int) -> dict[str, Any]:
    return {
        "key": key,
        "ids": list(rule.ids),
        "title": book.words(rule.title),
        "text": parse(book.words(rule.text)),
        "ruling": parse(book.words(rule.ruling)),
        "picture": rule.picture is not None,
        "example": rule.example is not None,
    }


def _excerpt(table: Presenter, scene: Scene, *, still: bool) -> dict[str, Any]:
    only = pointing.spots_of(scene.only, table.cursor.rules, table.draft.state, table.visibility.eyes)
    return {"still": still, "only": only or None}


INTENTS: Final[dict[str, Callable[[Library, Intent], Reply]]] = {
    "book": Library._text,
    "picture": Library._picture,
    "example": Library._example,
    "explain": Library._explain,
}
