"""A game's rulebook as JSON for the page."""

from typing import Any

from ..core.options import Choice, as_text
from ..core.rules import RulesEngine
from ..teaching.book import Book, Rule
from ..teaching.markdown import parse
from ..text.messages import msg, sentence
from .protocol.book import BookText, CardGroup, ChapterText, RuleText


def book_text(rules: RulesEngine[Any], lang: str) -> BookText:
    book = Book(rules, lang)
    keys = {id(rule): key for key, rule in enumerate(book.rules)}
    chapters: list[ChapterText] = [
        {"title": book.words(title), "rules": [_rule(book, rule, keys[id(rule)]) for rule in own]}
        for title, own in book.chapters
    ]
    cards: list[CardGroup] = [
        {
            "title": sentence(heading),
            "cards": [
                {"id": card.id, "name": sentence(card.name), "text": sentence(card.text), "rule": card.rule}
                for card in group
            ],
        }
        for heading, group in rules.display.reference()
    ]
    return {"chapters": chapters, "cards": cards, "options": options_in_force(rules)}


def options_in_force(rules: RulesEngine[Any]) -> list[str]:
    told = []
    for name, value in rules.changed_options.items():
        option = rules.offered_options[name]
        setting = option.choices[value] if isinstance(option, Choice) else as_text(value)
        told.append(sentence(msg("{option}: {setting}", option=option.label, setting=setting)))
    return told


def _rule(book: Book, rule: Rule, key: int) -> RuleText:
    return {
        "key": key,
        "ids": list(rule.ids),
        "title": book.words(rule.title),
        "text": parse(book.words(rule.text)),
        "ruling": parse(book.words(rule.ruling)),
        "picture": rule.picture is not None,
        "example": rule.example is not None,
    }
