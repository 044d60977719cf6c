"""One card of a variant, as a game reads it."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping
from typing import Final, TypeVar

from ...core.fields import Fields
from ...text.errors import quote
from ...text.messages import meaning, msg
from ...text.spelling import Names, fold

LONGEST_NAME: Final = 30
_IN_A_NAME: Final = " -'’\N{ZERO WIDTH NON-JOINER}"
_Word = TypeVar("_Word", bound=str)


class CardFields(Fields):
    """It is read as a line of a card file is, but gathers its faults. A bad value reads as a harmless one."""

    def __init__(self, kind: str, data: Mapping[str, object], path: str, parent: Fields) -> None:
        super().__init__(data, path, parent)
        self.kind, self.is_typed = kind, path.startswith(("change", "add"))
        self.is_muddled = False
        """Whether a word could not be read, so that what depends on it cannot be judged."""
        self.id = ""
        """The game sets it, to what `cards()` will have as the card's id, or else as its name."""

    def given(self, column: str) -> bool:
        return self.get(column) is not None

    def title(self) -> str:
        """A name goes into moves and records, so it has none of their signs."""
        given = self.get("name")
        name = unicodedata.normalize("NFC", " ".join(given.split())) if isinstance(given, str) else ""
        plain = all(letter in _IN_A_NAME or unicodedata.category(letter)[0] in "LMN" for letter in name)
        if self._is_there("name", None) and not (plain and name[:1].isalpha() and len(name) <= LONGEST_NAME):
            wrong = msg("A name has up to {most} letters, digits, spaces, hyphens and apostrophes, unlike {given}.")
            self.fault(wrong.given(most=LONGEST_NAME, given=quote(given)), "name")
        return name

    def word(self, column: str, choices: Collection[_Word], default: _Word | None = None) -> _Word:
        kind = meaning("unknown", "effect") if column == "effect" else msg("value")
        found = self.name(column, Names(kind, choices)) if self._is_there(column, default) else default
        if found is None:
            self.is_muddled = True
        return next((choice for choice in choices if choice == found), default or next(iter(choices)))

    def within(self, column: str, low: int, high: int, default: int | None = None) -> int:
        self._is_there(column, default)
        return self.number(column, low if default is None else default, low, high)

    def lacks(self, column: str, because: str) -> None:
        """The value of the column `because` leaves no use for this one."""
        if self.get(column) not in (None, 0) and not self.is_muddled:
            wrong = msg(
                "It has no use where {field} is {value}.", field=because, value=quote(self.get(because) or "none")
            )
            self.fault(wrong, column)

    def _is_there(self, column: str, default: object) -> bool:
        if not self.given(column) and default is None:
            self.fault(msg("It is missing."), column)
        return self.given(column)


def check_names(names: Iterable[tuple[CardFields, str]], reserved: Iterable[str]) -> None:
    """Fault each name that another card has, or that the game's notation needs."""
    taken = {*map(fold, reserved)}
    for card, name in sorted(names, key=lambda each: each[0].is_typed):
        if name and fold(name) in taken:
            card.fault(msg("Something else in the game is called {name}.", name=quote(name)))
        taken.add(fold(name))


def check_count(fields: Fields, what: str, count: int, least: int, most: int) -> None:
    if not least <= count <= most:
        wrong = msg("The game needs {least} to {most} of {what}, and would have {n}.")
        fields.fault(wrong.given(least=least, most=most, what=quote(what), n=count))
