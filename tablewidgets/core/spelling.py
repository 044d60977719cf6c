"""Names as people type them: any letter case, any spacing, and the nearest one for a slip."""

from __future__ import annotations

from collections.abc import Iterable

from .errors import TableError, quote
from .languages import LANGUAGES
from .text import Text, msg, sentence, series

_LISTED = 8


def fold(name: str) -> str:
    return " ".join(name.casefold().split())


class Names:
    """The valid names of one kind of thing."""

    def __init__(self, kind: Text, names: Iterable[str]) -> None:
        self._kind = kind
        self._by_fold = {fold(name): name for name in names}

    def find(self, given: object) -> str | None:
        return self._by_fold.get(fold(given)) if isinstance(given, str) else None

    def get(self, given: object) -> str:
        """Return the proper spelling, or raise a TableError that offers the nearest name."""
        name = self.find(given)
        if name is None:
            raise TableError(sentence(self.complaint(given)))
        return name

    def nearest(self, given: object, cutoff: float = 0.0) -> str | None:
        typed = fold(given[:80] if isinstance(given, str) else quote(given))
        from difflib import get_close_matches  # slow to load in a browser, and seldom needed

        close = get_close_matches(typed, self._by_fold, n=1, cutoff=cutoff)
        return self._by_fold[close[0]] if close else None

    def complaint(self, given: object) -> Text:
        if slip := self.nearest(given, cutoff=0.6):
            advice = msg("Did you mean {name}?", name=quote(slip))
        elif len(self._by_fold) > _LISTED:
            advice = msg("The nearest is {name}.", name=quote(self.nearest(given)))
        elif self._by_fold:
            advice = msg("Choose {names}.", names=series(map(quote, self._by_fold.values()), either=True))
        else:
            advice = msg("There are none.")
        return msg("Unknown {kind} {given}. {advice}", kind=self._kind, given=quote(given), advice=advice)


def read_lang(given: object) -> str:
    """A language's code, from that or its name. A region, as in "sv-SE", is ignored."""
    codes = {fold(name): code for code, each in LANGUAGES.items() for name in (each.name, each.english_name)}
    if (
        isinstance(given, str)
        and (code := codes.get(fold(given), fold(given).replace("_", "-").partition("-")[0])) in LANGUAGES
    ):
        return code
    raise TableError(f"Unknown language {quote(given)}. Choose {sentence(series(map(quote, LANGUAGES), either=True))}.")
