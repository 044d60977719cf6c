"""The languages that a table speaks, and the one in which text is being put into words just now."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Final, NamedTuple

from .catalogues import Translation, catalogue


class Language(NamedTuple):
    name: str
    """Its own name for itself."""
    english_name: str
    zero_is_singular: bool = False
    right_to_left: bool = False

    def plural_form(self, n: int) -> int:
        return int(abs(n) > 1 if self.zero_is_singular else abs(n) != 1)


ENGLISH: Final = "en"
LANGUAGES: Final = {
    ENGLISH: Language("English", "English"),
    "sv": Language("Svenska", "Swedish"),
    "fr": Language("Français", "French", zero_is_singular=True),
    "fa": Language("فارسی", "Persian", zero_is_singular=True, right_to_left=True),
}
PACKAGE: Final = "tablewidgets"


class Voice(NamedTuple):
    """A language, with the messages of the table and of one game."""

    language: Language
    entries: Mapping[str, Translation]


@cache
def voice(lang: str, game_package: str | None = None) -> Voice:
    own = catalogue(game_package, lang, "table") if game_package else {}
    return Voice(LANGUAGES[lang], own | catalogue(PACKAGE, lang, "table"))


PLAIN_ENGLISH: Final = Voice(LANGUAGES[ENGLISH], {})
current_voice: Final = ContextVar("voice", default=PLAIN_ENGLISH)


@contextmanager
def speaking(given: Voice) -> Iterator[None]:
    token = current_voice.set(given)
    try:
        yield
    finally:
        current_voice.reset(token)


def translated(text: str, package: str | None, lang: str, domain: str) -> str:
    """A passage of a game's rulebook or lessons."""
    entry = catalogue(package, lang, domain).get(text) if package else None
    return entry.forms[0] if entry else text
