"""Reading a typed position, gathering every fault instead of stopping at the first."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..text.errors import PositionError, TableError, quote, whole_number
from ..text.messages import Param, Seat, Text, meaning, msg
from ..text.spelling import Names, fold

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
