"""Every message has a translation in every language, with the same parameters and markup."""

import gettext
import io
import re
import subprocess
from functools import cache

import pytest

from scripts.translations import catalogues, sources
from tablewidgets.text.catalogues import Translation, read_entries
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
def test_msgfmt_passes_a_catalogue_and_gettext_reads_it_as_we_do(game_id, name, lang):
    found = domain(game_id, name)
    compiled = subprocess.run(["msgfmt", "-c", "-o", "-", found.path(lang)], capture_output=True, check=False)
    assert compiled.returncode == 0, compiled.stderr.decode()
    theirs, ours = gettext.GNUTranslations(io.BytesIO(compiled.stdout)), read_entries(found.path(lang))

    for context, wording, plural, _ in found.messages:
        key = wording if context is None else f"{context}\x04{wording}"
        for n in (0, 1, 2, 21) if plural else (1,):
            expected = theirs.ngettext(key, plural, n) if plural else theirs.gettext(key)
            assert ours[key].forms[LANGUAGES[lang].plural_form(n)] == expected


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-8", "\n\n")])
def test_entries_stay_apart_however_the_file_is_saved(tmp_path, encoding, ending):
    lines = [
        *("#: js/a.ts", 'msgid "Pay"', 'msgstr "Beta"', '"la \\"nu\\""'),
        *('msgctxt "verb"', 'msgid "Pass"', 'msgstr "Stå över"'),
        *("#, fuzzy", 'msgid "Take"', 'msgstr "Tag"', 'msgid "Keep"', 'msgstr ""'),
        *('msgid "card"', 'msgid_plural "cards"', 'msgstr[0] "kort"', 'msgstr[1] "korten"'),
        *('#~ msgid "Old"', '#~ msgstr "Gammal"'),
    ]
    (tmp_path / "a.po").write_bytes(ending.join(lines).encode(encoding))

    assert read_entries(tmp_path / "a.po") == {
        "Pay": Translation(('Betala "nu"',), True),
        "verb\x04Pass": Translation(("Stå över",), False),
        "card": Translation(("kort", "korten"), False),
    }


@pytest.mark.parametrize(
    ("translation", "fault"), [("", "missing"), ("Spela {drag}", "mismatched"), ("Spela", "mismatched")]
)
def test_a_missing_message_or_a_wrong_parameter_is_found(translation, fault):
    catalogue = catalogues.updated(domain(None, "table"), "sv")
    catalogue["Play {move}"].string = translation

    assert [found.partition(":")[0] for found in faults(catalogue)] == [fault]
