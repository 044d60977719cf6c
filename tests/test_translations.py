"""Every message has a translation in every language, with the same parameters and markup."""

import gettext
import io
import re
from functools import cache

import pytest
from babel.messages.mofile import write_mo

from scripts.translations import catalogues, sources
from tablewidgets.text.catalogues import read_entries
from tablewidgets.text.languages import LANGUAGES

LANGS = [lang for lang in LANGUAGES if lang != "en"]
every_catalogue = pytest.mark.parametrize(
    ("game_id", "name", "lang"), [(*names, lang) for names in sources.domain_names() for lang in LANGS]
)
domain = cache(sources.domain)


def fixed_parts(text):
    """What a translation must carry over: parameters, rule links, icons and code."""
    return set(re.findall(r"\{\w*\}?|\[[A-Z]\d+\]|:[a-z][a-z0-9-]*:|`[^`]+`", text))


def keys(catalogue):
    return {(each.context, each.id, *sorted(path for path, _ in each.locations)) for each in catalogue}


def faults(catalogue):
    found = []
    for message in list(catalogue)[1:]:
        english, forms = (message.id, message.string) if message.pluralizable else ([message.id], [message.string])
        allowed = set().union(*map(fixed_parts, english))
        for wording, form in zip(english, forms, strict=True):
            if not form or message.fuzzy:
                found.append(f"missing: {wording}")
            # "One card" needs no number in English, but French and Persian use that form for 0 too.
            elif not fixed_parts(wording) <= fixed_parts(form) <= allowed | ({"{n}"} if len(forms) > 1 else set()):
                found.append(f"mismatched: {wording} / {form}")
            elif form.count("**") % 2 or re.search("[يك٠-٩۰-۹]", form):
                found.append(f"stray mark, Arabic letter or digit: {form}")
    return found


@every_catalogue
def test_a_catalogue_is_whole_and_up_to_date(game_id, name, lang):
    found = domain(game_id, name)
    catalogue, kept = catalogues.updated(found, lang), catalogues.read(found, lang)

    assert found.messages
    assert faults(catalogue) == []
    assert keys(kept) == keys(catalogue), "Run python -m scripts.translations"


@every_catalogue
def test_our_reader_agrees_with_gettext(game_id, name, lang):
    found, compiled = domain(game_id, name), io.BytesIO()
    write_mo(compiled, catalogues.read(found, lang))
    theirs = gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
    ours = dict(read_entries(found.path(lang).read_text("utf-8")))

    for context, wording, plural, _ in found.messages:
        key = wording if context is None else f"{context}\x04{wording}"
        for n in (0, 1, 2, 21) if plural else (1,):
            expected = theirs.ngettext(key, plural, n) if plural else theirs.gettext(key)
            assert ours[key].forms[LANGUAGES[lang].plural_form(n)] == expected


@pytest.mark.parametrize(
    ("translation", "fault"), [("", "missing"), ("Spela {drag}", "mismatched"), ("Spela", "mismatched")]
)
def test_a_missing_message_or_a_wrong_parameter_is_found(translation, fault):
    catalogue = catalogues.updated(domain(None, "table"), "sv")
    catalogue["Play {move}"].string = translation

    assert [found.partition(":")[0] for found in faults(catalogue)] == [fault]
