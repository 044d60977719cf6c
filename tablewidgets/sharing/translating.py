"""A page's own words, and the prose of our teaching notebooks, in every language. It needs the `export` extra."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Final, TypeAlias

from turbohtml import Element, parse_fragment

from ..text.catalogues import catalogue
from ..text.languages import ENGLISH, LANGUAGES, PACKAGE
from ..text.messages import Text, sentence_in
from .cells.markdown import markdown_html

Versions: TypeAlias = Mapping[str, str]
"""The same words by language."""

DOMAIN: Final = "notebooks"


def passages(markdown: str) -> list[str]:
    """The keys of a cell in the catalogue: each heading and paragraph, on one line."""
    return [_one_line(block) for block in re.split(r"\n\s*\n", markdown) if block.strip()]


def translate_prose(body: Element, lang: str) -> None:
    """Put every language into each heading and paragraph that has them. A heading keeps its id, so links hold."""
    for block in body.select(".text_cell :is(h1, h2, h3, h4, h5, h6, p)"):
        english = _one_line(block.text)
        found = {each: _translations(each).get(english) for each in LANGUAGES}
        if any(found.values()):
            versions = {each: markup or block.inner_html for each, markup in found.items()}
            block.set_inner_html(in_every_language(versions, lang))


def in_every_language(markup: Versions, lang: str) -> str:
    """The page's script shows another of these when the reader chooses it."""
    spans = []
    for each, words in markup.items():
        direction = "rtl" if LANGUAGES[each].right_to_left else "ltr"
        spans.append(f'<span data-tw-lang lang="{each}" dir="{direction}"{" hidden" * (each != lang)}>{words}</span>')
    return "".join(spans)


def words_of(element: Element) -> Versions:
    """Its plain text in each language."""
    spans = {str(span.attr("lang")): span for span in element.select("[data-tw-lang]")}
    return {lang: _one_line(spans.get(lang, element).text) for lang in LANGUAGES}


def said(text: Text) -> Versions:
    return {lang: sentence_in(lang, text) for lang in LANGUAGES}


@cache
def _translations(lang: str) -> dict[str, str]:
    """Markup, by the plain text that the English has on the page."""
    entries = {} if lang == ENGLISH else catalogue(PACKAGE, lang, DOMAIN)
    return {
        _one_line(_rendered(english).text): _rendered(entry.forms[0]).inner_html for english, entry in entries.items()
    }


def _rendered(passage: str) -> Element:
    # As a heading, since "1. Lords" alone would be a list.
    return parse_fragment(markdown_html(f"# {_one_line(passage).lstrip('# ')}")).select("h1")[0]


def _one_line(text: str) -> str:
    return re.sub(r"[ \t\r\n]+", " ", text).strip()
