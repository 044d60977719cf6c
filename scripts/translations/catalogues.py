"""Writes a catalogue for the messages of today, keeping the translations that still apply."""

from __future__ import annotations

import io
import re

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from tablewidgets.text.languages import LANGUAGES

from .sources import Domain

_HEADER = "# Machine-made translation. It has the project's MIT licence."
_DATES = re.compile(r'^"(POT-Creation-Date|PO-Revision-Date|Generated-By|Report-Msgid-Bugs-To): .*\n', re.MULTILINE)


def read(domain: Domain, lang: str) -> Catalog:
    path = domain.path(lang)
    return read_po(io.BytesIO(path.read_bytes() if path.exists() else b""), locale=lang)


def updated(domain: Domain, lang: str) -> Catalog:
    old = read(domain, lang)
    new = Catalog(lang, project="tablewidgets", version="1", header_comment=_HEADER, fuzzy=False)
    new.last_translator = new.language_team = "none"
    # Babel's own table gives Persian one form and French three.
    rule = "(n > 1)" if LANGUAGES[lang].zero_is_singular else "(n != 1)"
    new.mime_headers = [("Plural-Forms", f"nplurals=2; plural={rule};")]
    for context, wording, plural, place in domain.messages:
        known = old.get(wording, context)
        same = known if known and known.pluralizable == bool(plural) else None
        empty = ("", "") if plural else ""
        added = new.add(
            (wording, plural) if plural else wording,
            (same.string[:2] if plural and same.string else same.string) if same else empty,
            locations=[(place, 0)],
            flags=["fuzzy"] if same and same.fuzzy else [],
            user_comments=same.user_comments if same else (),
            context=context,
        )
        added.flags.discard("python-format")
    return new


def as_text(catalogue: Catalog) -> str:
    file = io.BytesIO()
    write_po(file, catalogue, width=120, include_lineno=False)
    return _DATES.sub("", file.getvalue().decode()).rstrip("\n") + "\n"


def write(domain: Domain, lang: str, catalogue: Catalog) -> None:
    path = domain.path(lang)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(as_text(catalogue), "utf-8", newline="\n")
