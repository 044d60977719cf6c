"""Names as people type them: in any letter case, spacing and keyboard, and the nearest one for a slip."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Final

from .errors import TableError, quote
from .languages import LANGUAGES
from .messages import Text, msg, sentence, series

LONGEST_TYPED: Final = 1_000
INVISIBLE: Final = (
    "\xad\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
)
"""Direction marks, joiners, the soft hyphen and the byte order mark. They come along when text is copied."""

_LISTED = 8
_LOOK_ALIKES: Final = {
    "": INVISIBLE,
    " ": "\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212",
    "->": "→",
    '"': "“”„«»",
    "'": "‘’\u201a",
    ",": "\N{ARABIC COMMA}",
    ".": "\N{ARABIC DECIMAL SEPARATOR}",
    "?": "\N{ARABIC QUESTION MARK}\N{FULLWIDTH QUESTION MARK}",
    # Arabic-Indic, Persian and full-width digits.
    **{str(digit): "".join(chr(zero + digit) for zero in (0x660, 0x6F0, 0xFF10)) for digit in range(10)},
}
_PLAIN: Final = {ord(typed): meant for meant, alike in _LOOK_ALIKES.items() for typed in alike}


def plain(text: str) -> str:
    """With the digits, dashes, quotes and spaces of ASCII. It is for notation, never for users' own text."""
    return text if text.isascii() else text.translate(_PLAIN)


def fold(name: str) -> str:
    """The form in which names are compared. What is too long to be one is not worked on."""
    if len(name) > LONGEST_TYPED:
        return name
    return " ".join((name.lower() if name.isascii() else name.translate(_PLAIN).casefold()).split())


def unix_lines(text: str) -> str:
    # Not str.splitlines(), which also breaks at characters that a name or a comment may hold.
    return text.replace("\r\n", "\n").replace("\r", "\n")


class Names:
    """The valid names of one kind of thing."""

    def __init__(self, kind: Text, names: Iterable[str]) -> None:
        self._kind = kind
        self._by_fold = {fold(name): name for name in names}

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_fold.values())

    def find(self, given: object) -> str | None:
        if not isinstance(given, str):
            return None
        return self._by_fold.get(given) or self._by_fold.get(fold(given))

    def get(self, given: object) -> str:
        """Return the proper spelling, or raise a TableError that offers the nearest name."""
        name = self.find(given)
        if name is None:
            raise TableError(self.complaint(given))
        return name

    def nearest(self, given: object, cutoff: float = 0.0) -> str | None:
        typed = fold(given[:80] if isinstance(given, str) else quote(given))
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
    typed = fold(given) if isinstance(given, str) else ""
    if (code := codes.get(typed, typed.replace("_", "-").partition("-")[0])) in LANGUAGES:
        return code
    raise TableError(f"Unknown language {quote(given)}. Choose {sentence(series(map(quote, LANGUAGES), either=True))}.")
