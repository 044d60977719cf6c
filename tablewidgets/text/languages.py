"""The languages that a table speaks, their translations in gettext's PO files, and the one in use just now."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import as_file, files
from pathlib import Path
from typing import Final, NamedTuple

import polib

IN_CONTEXT: Final = "\x04"
"""Between a message's context and its wording, as in gettext's own keys."""


class Translation(NamedTuple):
    forms: tuple[str, ...]
    """The translation, or one for each plural form."""
    on_page: bool
    """Whether the page's own code may ask for it."""


@cache
def catalogue(package: str, lang: str, domain: str) -> dict[str, Translation]:
    """The entries of `locale/<lang>/<domain>.po` in a package, by their English key. A missing file has none."""
    file = files(package) / "locale" / lang / f"{domain}.po"
    if not file.is_file():
        return {}
    with as_file(file) as path:
        return read_entries(path)


def read_entries(path: Path) -> dict[str, Translation]:
    """Those that are translated in full, and neither fuzzy nor obsolete."""
    return {
        entry.msgid_with_context: Translation(
            tuple(entry.msgstr_plural.values()) or (entry.msgstr,),
            any(place.startswith(("js/", "vocabulary")) for place, _ in entry.occurrences),
        )
        for entry in polib.pofile(str(path), encoding="utf-8").translated_entries()
    }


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
