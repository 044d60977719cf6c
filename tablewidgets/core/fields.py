"""Reading a typed position, gathering every fault instead of stopping at the first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from numbers import Integral
from random import Random
from typing import Any

from ..text.errors import PositionError, TableError, quote, whole_number
from ..text.messages import Param, Seat, Text, meaning, msg
from ..text.spelling import Names, fold
from .unknown import UNKNOWN, is_sign, is_unknown

_LONGEST_LIST = 500
MOST_FAULTS = 50
_PLACED = msg("{place}: {fault}")
_BY_NUMBER = (msg("seat {number}"), msg("Seat {number}"))


def split_fault(fault: Text) -> tuple[str, Text]:
    """A fault's place, such as "players[0].hand" or "" for the whole position, and what is wrong there."""
    wrong = fault.params.get("fault")
    return (str(fault.params["place"]), wrong) if fault.key == _PLACED.key and isinstance(wrong, Text) else ("", fault)


def by_number(seat: int, *, capital: bool = False) -> Text:
    """A seat in a fault. A typed position knows it by its number, and the editor by its player's name."""
    return _BY_NUMBER[capital].given(number=seat)


def numbered_seat(given: Param) -> Seat | None:
    """The seat that `by_number` was given, if that made this parameter."""
    number = given.params["number"] if isinstance(given, Text) and given._replace(params={}) in _BY_NUMBER else None
    return Seat(number) if isinstance(number, int) else None


class Fields:
    """One dict of a position. A reader asks for each key it knows; a bad value is noted and reads as the default."""

    def __init__(self, data: object, path: str = "", parent: Fields | None = None) -> None:
        self.version = 0
        """Of a whole position: the format that it is read in."""
        self.whole: Fields = parent.whole if parent else self
        """The outermost dict."""
        self._path = path
        self._faults: list[Text] = parent._faults if parent else []
        self._family: list[Fields] = parent._family if parent else []
        self._family.append(self)
        self._asked: dict[str, None] = {}
        self._data: dict[object, Any] = {}
        self._typed: dict[object, object] = {}
        if not isinstance(data, Mapping):
            self.fault(msg("Expected a dict, not {given}.", given=quote(data)))
            return
        for key, value in data.items():
            folded = fold(key) if isinstance(key, str) else key
            if folded in self._data:
                self.fault(msg("The key {key} is given twice.", key=quote(folded)))
            self._data[folded], self._typed[folded] = value, key

    def fault(self, text: Text, key: str = "") -> None:
        place = self._place(key)
        if len(self._faults) < MOST_FAULTS:
            self._faults.append(_PLACED.given(place=place, fault=text) if place else text)
        elif len(self._faults) == MOST_FAULTS:
            self._faults.append(msg("There are more faults than these."))

    def finish(self) -> None:
        """Raise a PositionError if anything was wrong, keys that nobody asked for included."""
        for fields in self._family:
            for key in [key for key in fields._data if key not in fields._asked]:
                if len(self._faults) <= MOST_FAULTS:
                    fields.fault(Names(meaning("unknown", "key"), fields._asked).complaint(fields._typed[key]))
        if self._faults:
            raise PositionError(self._faults)

    def ignore(self) -> None:
        """Leave this dict unread without faulting its keys."""
        self._data.clear()

    def has(self, key: str) -> bool:
        """Whether the key is given, if only as None."""
        return key in self._data

    def get(self, key: str) -> Any:
        """The raw value, or None if it is not given."""
        self._asked[key] = None
        return self._data.get(key)

    def number(self, key: str, default: int, low: int = 0, high: int = 999_999) -> int:
        value = self.get(key)
        number = None if value is None else self._within(value, low, high, key)
        return default if number is None else number

    def numbers(self, key: str, low: int, high: int) -> list[int]:
        return [number for item in self.items(key) if (number := self._within(item, low, high, key)) is not None]

    def flag(self, key: str) -> bool:
        value = self.get(key)
        if value is not None and not isinstance(value, bool):
            self.fault(msg("Expected true or false, not {given}.", given=quote(value)), key)
        return value is True

    def items(self, key: str) -> list[Any]:
        value = self.get(key)
        if isinstance(value, list | tuple) and len(value) <= _LONGEST_LIST:
            return list(value)
        if isinstance(value, list | tuple):
            self.fault(msg("A list of {n} is longer than the game allows.", n=len(value)), key)
        elif value is not None:
            self.fault(msg("Expected a list, not {given}.", given=quote(value)), key)
        return []

    def name(self, key: str, names: Names) -> str | None:
        value = self.get(key)
        return None if value is None else self.spell(value, names, key)

    def names(self, key: str, names: Names) -> tuple[str, ...]:
        return tuple(name for item in self.items(key) if (name := self.spell(item, names, key)))

    def piece(self, key: str, names: Names) -> str | None:
        return UNKNOWN if is_unknown(self.get(key)) else self.name(key, names)

    def values(self, key: str, low: int, high: int) -> list[int]:
        """Like `numbers`, with 0 for each that is unknown."""
        read = (0 if is_unknown(item) else self._within(item, low, high, key) for item in self.items_or_count(key))
        return [value for value in read if value is not None]

    def pieces(self, key: str, names: Names) -> tuple[str, ...]:
        """Like `names`, for a place that may hold unknown pieces."""
        spelt = (UNKNOWN if is_unknown(item) else self.spell(item, names, key) for item in self.items_or_count(key))
        return tuple(filter(None, spelt))

    def items_or_count(self, key: str) -> list[Any]:
        """A count stands for so many of "?"."""
        if isinstance(self.get(key), Integral):
            return [UNKNOWN] * self.number(key, 0, 0, _LONGEST_LIST)
        return self.items(key)

    def check_count(self, key: str, count: int) -> None:
        """For a deck, which a view counts. Its size follows from the rest, so a position can only agree."""
        if self.get(key) is not None and (given := len(self.items_or_count(key))) != count and not self._faults:
            wrong = msg("The rest of the position leaves {count} here, not {given}. Correct this or leave it out.")
            self.fault(wrong.given(count=count, given=given), key)

    def spell(self, given: object, names: Names, key: str) -> str | None:
        name = names.find(given)
        if name is None and len(self._faults) <= MOST_FAULTS:  # the search for the nearest name is slow
            self.fault(names.complaint(given), key)
        return name

    def child(self, key: str) -> Fields:
        value = self.get(key)
        return self.nested({} if value is None else value, key)

    def children(self, key: str) -> list[Fields]:
        return [self.nested(item, f"{key}[{index}]") for index, item in enumerate(self.items(key))]

    def nested(self, data: object, key: str) -> Fields:
        return Fields(data, self._place(key), self)

    def _within(self, value: object, low: int, high: int, key: str) -> int | None:
        try:
            return whole_number(value, key, low, high)
        except TableError:
            wrong = msg("Expected a whole number from {low} to {high}, not {given}.")
            self.fault(wrong.given(low=low, high=high, given=quote(value)), key)
            return None

    def _place(self, key: str) -> str:
        return ".".join(filter(None, (self._path, key)))


class Box:
    """The components that a position has not placed. Using more than there are is a fault."""

    def __init__(self, fields: Fields, components: Iterable[str], placed: Iterable[str], coming: Sequence[str]) -> None:
        whole, used = Counter(list(components)), Counter(piece for piece in placed if not is_sign(piece))
        for name in used - whole:
            too_many = msg("The game has {most} of {name}, and the position uses {n}.")
            fields.fault(too_many.given(most=whole[name], name=quote(name), n=used[name]))
        self.left = whole - used
        self._fields, self._coming = fields, coming

    def check_coming(self, returning: Iterable[str] = ()) -> None:
        """Fault the forced draws that are neither left nor among the pieces that can come round again."""
        for name in Counter(self._coming) - self.left - Counter(returning):
            self._fields.fault(msg("{name} cannot be drawn that often: too few are left.", name=quote(name)), "next")

    def deal(self, deck: Iterable[str], count: int, rng: Random, unknown: int = 0) -> tuple[str, ...]:
        """Take out up to `count` different cards for a row: none that is forced to come later, and not the last few."""
        cards = [card for card in deck if self.left[card] and card not in self._coming]
        count = max(0, min(count, len(cards) - unknown))
        row = tuple(rng.sample(cards, min(count, len(cards))))
        self.left -= Counter(row)
        return row

    def pile(self, kinds: Iterable[str]) -> tuple[str, ...]:
        """All that is left of these kinds, sorted."""
        return tuple(sorted(kind for kind in set(kinds) for _ in range(self.left[kind])))

    def deck_and_pool(self, kinds: Iterable[str], unknown: int, sign: str = UNKNOWN) -> tuple[tuple[str, ...], ...]:
        """The same where so many of them lie elsewhere, unknown: the deck is then signs, and the pool has the names."""
        left = self.pile(kinds)
        if unknown > len(left):
            self._fields.fault(too_many_unknown(unknown, len(left)))
        return ((sign,) * (len(left) - unknown), left) if unknown else (left, ())


def too_many_unknown(unknown: int, left: int) -> Text:
    return msg("Too many pieces of one kind are unknown: {n}, with {left} left for them to be.", n=unknown, left=left)


def known_hands(known: Fields, seats: int, names: Names) -> Iterator[tuple[str, tuple[str, ...]]]:
    """For each seat: the key to report faults under, and what a position's `known` lists of that hand."""
    hands = known.items("hands")
    if len(hands) > seats:
        known.fault(msg("There are {n} hands for {seats} players.", n=len(hands), seats=seats), "hands")
    for seat in range(seats):
        key = f"hands[{seat}]"
        yield key, known.nested({key: hands[seat] if seat < len(hands) else None}, "").names(key, names)
