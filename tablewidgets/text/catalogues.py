"""Reads gettext's PO files as translators save them. The standard library reads only the compiled form."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple

IN_CONTEXT: Final = "\x04"
"""Between a message's context and its wording, as in gettext's own keys."""

_LINE = r'(\w+(?:\[\d\])?)?\s*"(.*)"'
_ESCAPES = {"n": "\n", "t": "\t"}


class Entry(NamedTuple):
    forms: tuple[str, ...]
    """The translation, or one for each plural form."""
    on_page: bool
    """Whether the page's own code may ask for it."""


@cache
def catalogue(package: str, lang: str, domain: str) -> dict[str, Entry]:
    """The entries of `locale/<lang>/<domain>.po` in a package, by their English key. A missing file has none."""

    file = files(package) / "locale" / lang / f"{domain}.po"
    return dict(read_entries(file.read_text("utf-8-sig"))) if file.is_file() else {}


def read_entries(text: str) -> Iterator[tuple[str, Entry]]:
    for block in re.split(r"\n\s*\n", text):
        fields: dict[str, str] = {}
        comments, field = "", ""
        for line in map(str.strip, block.split("\n")):
            if line.startswith("#"):
                comments += f"\n{line}"
            elif parts := re.fullmatch(_LINE, line):
                field = parts[1] or field
                fields[field] = fields.get(field, "") + re.sub(r"\\(.)", lambda m: _ESCAPES.get(m[1], m[1]), parts[2])
        forms = tuple(words for name, words in fields.items() if name.startswith("msgstr"))
        if fields.get("msgid") and forms and all(forms) and not re.search(r"\n#,.*\bfuzzy\b", comments):
            context = fields["msgctxt"] + IN_CONTEXT if "msgctxt" in fields else ""
            yield context + fields["msgid"], Entry(forms, bool(re.search(r"\n#:.* (js/|vocabulary)", comments)))
