"""The errors that a user can cause."""

from __future__ import annotations

import operator
import reprlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from .messages import Param, Text, msg, printable, sentence


class TableError(ValueError):
    """Bad input of any kind. The game is left as it was."""

    _line = 0
    """Of a record: the line at fault."""
    _open_game: Callable[[], Any] | None = None

    def __init__(self, *args: object) -> None:
        # What a click can cause is given as a message, so that a table says it in its own language.
        super().__init__(*(sentence(each) if isinstance(each, Text) else each for each in args))

    def __str__(self) -> str:
        return printable(super().__str__())

    @cached_property
    def game(self) -> Any:
        """Of a record that fails to load: the Game up to the line at fault. Otherwise, or with no such game, None."""
        return self._open_game and self._open_game()  # only now, so that a refusal stays quick


class Refusal:
    """Why a move cannot be played. `str()` gives one sentence and `rule` the id of the rule behind it."""

    __slots__ = ("_names", "_text", "rule")

    def __init__(self, rule: str, text: Text, names: Sequence[str] = ()) -> None:
        self.rule, self._text, self._names = rule, text, tuple(names)

    def _naming(self, names: Sequence[str]) -> Refusal:
        return Refusal(self.rule, self._text, names)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Refusal) and (self.rule, self._text) == (other.rule, other._text)

    def __str__(self) -> str:
        return sentence(self._text, self._names)

    def __repr__(self) -> str:
        return f"{self.rule}: {self}"


def no(rule: str, key: str, /, **params: Param) -> Refusal:
    return Refusal(rule, Text(key, params))


class IllegalMove(TableError):
    """A move that the rules do not allow now. `rule` is the id of the rule that forbids it."""

    def __init__(self, move: str, refusal: Refusal) -> None:
        super().__init__(move, refusal)
        self.rule = refusal.rule
        self._move = move
        self._refusal = refusal

    def __str__(self) -> str:
        move, refusal = quote(self._move), str(self._refusal)
        return sentence(msg("Cannot play {move}. {why} (rule {rule})", move=move, why=refusal, rule=self.rule))


class ListedFaults(TableError):
    _heading: Text

    def __init__(self, faults: Sequence[Text]) -> None:
        super().__init__(faults)
        self._faults = faults

    def __str__(self) -> str:
        return "\n- ".join(map(sentence, [self._heading, *self._faults]))


class PositionError(ListedFaults):
    """An impossible position, with every fault in it."""

    _heading = msg("This position is impossible:")


class _Short(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        return "a huge number" if x.bit_length() > 256 else super().repr_int(x, level)  # repr() refuses the hugest

    def repr_instance(self, x: object, level: int) -> str:
        text = super().repr_instance(x, level)
        return f"<{type(x).__name__}>" if "\n" in text else printable(text)  # a Game shows itself as a whole board


_SHORT = _Short()
_SHORT.maxstring = _SHORT.maxother = 80


def quote(value: object) -> str:
    """Show a user's input in an error, cut short if it is long."""
    return _SHORT.repr(str(value) if isinstance(value, str) else value)


def whole_number(value: Any, what: str | Text, low: int, high: int) -> int:
    """Return `value` as an int from `low` to `high`. NumPy's integers count; booleans do not."""
    with suppress(TypeError):
        if not isinstance(value, bool) and low <= (number := operator.index(value)) <= high:
            return int(number)
    wrong = msg("{what} must be a whole number from {low} to {high}, not {given}.")
    raise TableError(wrong.given(what=what, low=low, high=high, given=quote(value)))


def check_switches(**switches: object) -> None:
    for name, value in switches.items():
        if not isinstance(value, bool):
            raise TableError(f"{name} is True or False, not {quote(value)}.")
