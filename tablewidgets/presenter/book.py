"""A game's rulebook: as JSON for the page, and as plain HTML for printing where no table lives."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import Any, Final

from ..core.options import Choice, as_text
from ..core.rules import GameType, RulesEngine
from ..drawing.picture import to_svg
from ..drawing.stills import image_html
from ..teaching.book import Book, Rule, scene_game
from ..teaching.markdown import parse
from ..teaching.schema import Block, Inline
from ..text.languages import LANGUAGES
from ..text.messages import msg, sentence
from .protocol.book import BookText, CardGroup, ChapterText, RuleText

_TAGS: Final = {"paragraph": "p", "heading": "h5", "quotation": "blockquote", "bold": "b", "italic": "i"}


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


def differences(game_type: GameType) -> list[str]:
    return [sentence(each.text) for each in game_type.variant.differences] if game_type.variant else []


def in_force(rules: RulesEngine[Any]) -> list[str]:
    """All that is not as usual."""
    return [*differences(rules.game_type), *options_in_force(rules)]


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
        "text": parse(book.text(rule)),
        "ruling": parse(book.words(rule.ruling)),
        "picture": rule.picture is not None,
        "example": rule.example is not None,
    }


def book_html(rules: RulesEngine[Any], title: str, lang: str) -> str:
    """Call it while a table speaks `lang`."""
    book = Book(rules, lang)
    parts = [_text("h2", title), *(_text("p", option) for option in in_force(rules))]
    for number, (chapter, own) in enumerate(book.chapters, 1):
        parts.append(_text("h3", f"{number}. {book.words(chapter)}"))
        parts += (_tag("section", "".join(_rule_html(rules, book, rule, lang))) for rule in own)
    for heading, cards in rules.display.reference():
        parts.append(_text("h3", sentence(heading)))
        parts += (
            _tag("p", f"{_text('b', sentence(card.name))} ({escape(card.rule)}) {escape(sentence(card.text))}")
            for card in cards
        )
    return f'<div lang="{lang}" dir="{"rtl" if LANGUAGES[lang].right_to_left else "ltr"}">{"".join(parts)}</div>'


def _rule_html(rules: RulesEngine[Any], book: Book, rule: Rule, lang: str) -> Iterator[str]:
    yield _text("h4", book.heading(rule))
    yield _markup(parse(book.text(rule)))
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
