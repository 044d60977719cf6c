"""python -m scripts.translations [game [domain]]: bring the catalogues up to date, and say what is untranslated."""

from __future__ import annotations

import sys

from tablewidgets.text.languages import ENGLISH, LANGUAGES

from .catalogues import updated, write
from .sources import ROOT, domain, domain_names


def main() -> None:
    asked = sys.argv[1:]
    names = [(game, name) for game, name in domain_names() if [game or "shared", name][: len(asked)] == asked]
    if not names:
        domains = '"table", "book", "lessons" or "notebooks"'
        sys.exit(f'{__doc__}\nThe game is an id or "shared", and the domain is {domains}.')
    for game_id, name in names:
        found = domain(game_id, name)
        for lang in [lang for lang in LANGUAGES if lang != ENGLISH]:
            write(found, lang, catalogue := updated(found, lang))
            forms = [[each.string] if isinstance(each.string, str) else each.string for each in catalogue if each.id]
            missing = sum(not all(each or [""]) for each in forms)
            print(f"{found.path(lang).relative_to(ROOT)}: {len(forms)} messages, {missing} untranslated")


if __name__ == "__main__":
    main()
