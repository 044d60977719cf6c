"""The translations in gettext's PO files, as translators save them."""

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
