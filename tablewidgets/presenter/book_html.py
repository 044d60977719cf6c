"""A whole rulebook as plain HTML, for printing where no table lives."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape
from typing import Any

from ..core.rules import RulesEngine
from ..drawing.picture import to_svg
from ..drawing.stills import image_html
from ..teaching.book import Book, Rule
from ..teaching.markdown import parse
from ..teaching.scenes import scene_game
from ..text.languages import LANGUAGES
from ..text.messages import msg, sentence
from .book import options_in_force


def book_html(rules: RulesEngine[Any], title: str, lang: str) -> str:
    """Call it while a table speaks `lang`."""
    book = Book(rules, lang)
    parts = [_text("h2", title), *(_text("p", option) for option in options_in_force(rules))]
    for number, (chapter, own) in enumerate(book.chapters, 1):
        parts.append(_text("h3", f"{number}. {book.words(chapter)}"))
        parts += (_tag("section", "".join(_rule(rules, book, rule, lang))) for rule in own)
    for heading, cards in rules.display.reference():
        parts.append(_text("h3", sentence(heading)))
        parts += (
            _tag("p", f"{_text('b', sentence(card.name))} ({escape(card.rule)}) {escape(sentence(card.text))}")
            for card in cards
        )
    return f'<div lang="{lang}" dir="{"rtl" if LANGUAGES[lang].right_to_left else "ltr"}">{"".join(parts)}</div>'


def _rule(rules: RulesEngine[Any], book: Book, rule: Rule, lang: str) -> Iterator[str]:
    yield _text("h4", book.words(rule.title) + f" ({', '.join(rule.ids)})" * (rule.title not in rule.ids))
    yield _markup(parse(book.words(rule.text)))
    if rule.ruling:
        yield _tag("blockquote", _text("b", sentence(msg("Our ruling"))) + _markup(parse(book.words(rule.ruling))))
    if scene := rule.picture:
        svg = to_svg(scene_game(rules.game_type, book, rule, scene), 0, lang=lang, only=list(scene.only) or None)
        yield image_html(svg, "") + _tag("p", _text("i", book.words(scene.say)))


def _markup(parsed: object) -> str:
    match parsed:
        case str(words) | {"words": words}:
            return escape(words)
        case [*parts]:
            return "".join(map(_markup, parts))
        case {"paragraph": parts}:
            return _tag("p", _markup(parts))
        case {"heading": parts}:
            return _tag("h5", _markup(parts))
        case {"bold": parts}:
            return _tag("b", _markup(parts))
        case {"italic": parts}:
            return _tag("i", _markup(parts))
        case {"code": words}:
            return _tag("code", _text("bdi", words))
        case {"rule": words}:
            return f"({escape(words)})"
        case {"bullets": items}:
            return _tag("ul", "".join(_tag("li", _markup(item)) for item in items))
        case {"numbers": items}:
            return _tag("ol", "".join(_tag("li", _markup(item)) for item in items))
        case {"table": rows}:
            return _tag("table", "".join(_tag("tr", "".join(_tag("td", _markup(c)) for c in row)) for row in rows))
    return ""  # an icon, which stands beside its word


def _tag(name: str, markup: str) -> str:
    return f"<{name}>{markup}</{name}>"


def _text(name: str, words: str) -> str:
    return _tag(name, escape(words))
