"""A whole rulebook as plain HTML, for printing where no table lives."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import Any, Final

from ..core.rules import RulesEngine
from ..drawing.picture import to_svg
from ..drawing.stills import image_html
from ..teaching.book import Book, Rule
from ..teaching.markdown import parse
from ..teaching.scenes import scene_game
from ..teaching.schema import Block, Inline
from ..text.languages import LANGUAGES
from ..text.messages import msg, sentence
from .book import options_in_force

_TAGS: Final = {"paragraph": "p", "heading": "h5", "quotation": "blockquote", "bold": "b", "italic": "i"}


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
    yield _text("h4", book.heading(rule))
    yield _markup(parse(book.words(rule.text)))
    if rule.ruling:
        yield _tag("blockquote", _text("b", sentence(msg("Our ruling"))) + _markup(parse(book.words(rule.ruling))))
    if scene := rule.picture:
        svg = to_svg(scene_game(rules.game_type, book, rule, scene), 0, lang=lang, only=list(scene.only) or None)
        yield image_html(svg, "") + _tag("p", _text("i", book.words(scene.say)))


def _markup(parts: Sequence[Inline | Block]) -> str:
    return "".join(map(_part, parts))


def _part(part: Inline | Block) -> str:
    match part:
        case str(words) | {"words": str(words)}:
            return escape(words)
        case {"code": str(words)}:
            return _tag("code", _text("bdi", words))
        case {"listing": str(words)}:
            return f'<pre dir="ltr">{escape(words)}</pre>'
        case {"rule": str(words)}:
            return f"({escape(words)})"
        case {"bullets": list(items)}:
            return _tag("ul", _each("li", items))
        case {"numbers": list(items), "start": int(start)}:
            return _tag("ol", _each("li", items)) if start == 1 else f'<ol start="{start}">{_each("li", items)}</ol>'
        case {"table": list(rows)}:
            return _tag("table", "".join(_tag("tr", _each("td", row)) for row in rows))
    # An icon is left out, since it stands beside its word.
    return "".join(_tag(_TAGS[kind], _markup(inner)) for kind, inner in part.items() if isinstance(inner, list))


def _each(name: str, items: Sequence[Sequence[Inline | Block]]) -> str:
    return "".join(_tag(name, _markup(item)) for item in items)


def _tag(name: str, markup: str) -> str:
    return f"<{name}>{markup}</{name}>"


def _text(name: str, words: str) -> str:
    return _tag(name, escape(words))
