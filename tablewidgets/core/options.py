"""Rule options: one of a list, or whole numbers."""

import re
from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Final, NamedTuple, TypeAlias

from ..text.errors import TableError, quote, whole_number
from ..text.messages import Text, msg
from ..text.spelling import LONGEST_TYPED, Names, plain

LARGEST: Final = 999_999

Amount: TypeAlias = int | tuple[int, ...]
Value: TypeAlias = str | Amount


class Choice(NamedTuple):
    """One of a few words or numbers. The first is the default."""

    label: Text
    choices: Mapping[Value, Text]

    def default(self, seats: int) -> Value:
        return next(iter(self.choices))

    def read(self, name: str, given: object) -> Value:
        by_text = {str(value): value for value in self.choices}
        if isinstance(given, Integral) and abs(int(given)) <= LARGEST:
            given = str(given)
        return by_text[Names(msg("{name} option", name=name), by_text).get(given)]


class Numbers(NamedTuple):
    """A whole number, or a fixed count of them. `usual` is the default, or one for each seat count."""

    label: Text
    usual: Amount | Mapping[int, Amount]
    low: int = 0
    high: int = LARGEST

    def default(self, seats: int) -> Value:
        return self.usual[seats] if isinstance(self.usual, Mapping) else self.usual

    def read(self, name: str, given: object) -> Value:
        """Take numbers, or the text of them that a record or the menu holds."""
        example = next(iter(self.usual.values())) if isinstance(self.usual, Mapping) else self.usual
        numbers = _numbers_in(given) if isinstance(given, str) else given
        if isinstance(example, int):
            one = numbers[0] if isinstance(given, str) and isinstance(numbers, list) and len(numbers) == 1 else given
            return whole_number(one, msg("The option {name}", name=name), self.low, self.high)
        if isinstance(numbers, str) or not isinstance(numbers, Sequence) or len(numbers) != len(example):
            wrong = msg("The option {name} is {count} whole numbers, such as {example}, not {given}.")
            raise TableError(wrong.given(name=name, count=len(example), example=str(example), given=quote(given)))
        each = msg("Each number of the option {name}", name=name)
        return tuple(whole_number(number, each, self.low, self.high) for number in numbers)


Option: TypeAlias = Choice | Numbers


def as_text(value: Value) -> str:
    return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def as_json(options: Mapping[str, Value]) -> dict[str, str | int | list[int]]:
    return {name: list(value) if isinstance(value, tuple) else value for name, value in options.items()}


def _numbers_in(text: str) -> list[int] | None:
    if len(text) > LONGEST_TYPED:
        return None
    words = re.split(r"[\s,/]+", plain(text).strip().strip("()[]").strip())
    return [int(word) for word in words] if all(re.fullmatch(r"-?\d{1,30}", word) for word in words) else None
