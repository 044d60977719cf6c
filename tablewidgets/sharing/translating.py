"""A page's own words, and the prose of our teaching notebooks, in every language. It needs the `export` extra."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, Final, TypeAlias

from bs4 import BeautifulSoup, Tag
from nbconvert.filters.markdown_mistune import markdown2html_mistune

from ..core.catalogues import catalogue
from ..core.languages import ENGLISH, LANGUAGES, PACKAGE, speaking, voice
from ..core.text import Text, sentence

Versions: TypeAlias = Mapping[str, str]
"""The same words by language."""

DOMAIN: Final = "notebooks"


def is_translated(notebook: Any) -> bool:
    """Only a notebook that says so, since anybody's may have a heading that is also ours."""
    ours = notebook.metadata.get("tablewidgets")
    return isinstance(ours, Mapping) and ours.get("translated") is True


def passages(markdown: str) -> list[str]:
    """The keys of a cell in the catalogue: each heading and paragraph, on one line."""
    return [_one_line(block) for block in re.split(r"\n\s*\n", markdown) if block.strip()]


def translate_prose(body: BeautifulSoup, lang: str) -> None:
    """Put every language into each heading and paragraph that has them. A heading keeps its id, so links hold."""
    for block in body.select(".text_cell :is(h1, h2, h3, h4, h5, h6, p)"):
        english = _one_line(block.get_text())
        found = {each: _translations(each).get(english) for each in LANGUAGES}
        if any(found.values()):
            written = block.decode_contents()
            block.clear()
            block.append(
                BeautifulSoup(in_every_language({k: v or written for k, v in found.items()}, lang), "html.parser")
            )


def in_every_language(markup: Versions, lang: str) -> str:
    """The page's script shows another of these when the reader chooses it."""
    return "".join(
        f'<span data-tw-lang="{each}" lang="{each}"{"" if each == lang else " hidden"}>{words}</span>'
        for each, words in markup.items()
    )


def words_of(element: Tag) -> Versions:
    """Its plain text in each language."""
    spans = {str(span["lang"]): span for span in element.select("[data-tw-lang]")}
    return {lang: _one_line(spans.get(lang, element).get_text()) for lang in LANGUAGES}


def said(text: Text) -> Versions:
    versions = {}
    for lang in LANGUAGES:
        with speaking(voice(lang)):
            versions[lang] = sentence(text)
    return versions


@cache
def _translations(lang: str) -> dict[str, str]:
    """Markup, by the plain text that the English has on the page."""
    entries = {} if lang == ENGLISH else catalogue(PACKAGE, lang, DOMAIN)
    return {
        _one_line(_rendered(english).get_text()): _rendered(entry.forms[0]).decode_contents()
        for english, entry in entries.items()
    }


def _rendered(passage: str) -> Tag:
    # As a heading, since "1. Lords" alone would be a list.
    soup = BeautifulSoup(markdown2html_mistune(f"# {_one_line(passage).lstrip('# ')}"), "html.parser")
    for link in soup.select(".anchor-link"):
        link.decompose()
    return soup.select("h1")[0]


def _one_line(text: str) -> str:
    return re.sub(r"[ \t\r\n]+", " ", text).strip()
