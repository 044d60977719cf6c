"""A step that asks for a number, a probability or one of several choices, and answers as people type them."""

import re
from contextlib import suppress
from fractions import Fraction
from math import floor
from typing import Final, Literal, NamedTuple, TypeAlias

from ..text.errors import TableError, quote
from ..text.messages import msg
from ..text.spelling import Names, fold
from .budget import NO_BUDGET, Budget
from .conditions import Condition, Scope

Kind: TypeAlias = Literal["number", "probability", "choice"]
Value: TypeAlias = Fraction | str

MOST_CHOICES: Final = 6
LONGEST_CHOICE: Final = 40
LONGEST_ANSWER: Final = 40
_COARSEST: Final = Fraction(1, 100)
_SIGNS: Final = str.maketrans("\N{ARABIC PERCENT SIGN}\N{FULLWIDTH PERCENT SIGN}\N{FRACTION SLASH}", "%%/")


class Answer(NamedTuple):
    value: Value
    unit: Fraction | None = None
    """What its last digit is worth, if it may have been rounded."""

    def fits(self, right: Value) -> bool:
        """A fraction must be exact. A decimal may be rounded or cut off, to a hundredth or finer."""
        if self.unit is None or isinstance(right, str):
            return self.value == right
        if not self.value or self.value == 1:  # or "impossible" would pass for "rare"
            return self.value == right
        steps = abs(right) / self.unit
        near = {floor(steps), floor(steps + Fraction(1, 2))}
        return self.value in {count * self.unit * (-1 if right < 0 else 1) for count in near}


class Question(NamedTuple):
    kind: Kind
    answer: str
    """As its author wrote it: a choice, a number, or an expression that works one out."""
    choices: tuple[str, ...]

    def read(self, typed: object) -> Answer:
        """A learner's answer. What is no answer at all raises, and so costs no try."""
        if self.kind == "choice":
            return Answer(Names(msg("choice"), self.choices).get(typed))
        answer = read_number(typed)
        if self.kind == "probability" and not 0 <= Fraction(answer.value) <= 1:
            raise TableError(msg("A probability is from 0 to 1. Write it like 1/4, 25% or 0.25."))
        return answer

    def worked_out(self, written: str, scope: Scope, budget: Budget = NO_BUDGET) -> Value:
        """An author's answer, right or wrong, in the step's position."""
        choices = Names(msg("choice"), self.choices)
        if choice := choices.find(written):
            return choice
        if self.kind == "choice":
            with suppress(TableError):
                written = str(Condition(written).value(scope, budget))
            return choices.get(written)
        try:
            value = read_number(written).value
        except TableError:
            value = Condition(written).value(scope, budget)
        if isinstance(value, bool) or not isinstance(value, int | Fraction):
            raise TableError(f"{quote(written)} is {quote(value)}, which is no number.")
        if self.kind == "probability" and not 0 <= value <= 1:
            raise TableError(f"{quote(written)} is {value}, and a probability is from 0 to 1.")
        return Fraction(value)


def read_number(typed: object) -> Answer:
    text = fold(typed).translate(_SIGNS) if isinstance(typed, str) and len(typed) <= LONGEST_ANSWER else ""
    if re.fullmatch(r"0/\d+", text):
        wrong = msg("{given} can be read in two ways, since / is also Persian’s decimal mark. Write it like 0.25 or 0.")
        raise TableError(wrong.given(given=quote(typed)))
    if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", text):
        wrong = msg("{given} can be read in two ways. Write it like 1500 or 1.5.")
        raise TableError(wrong.given(given=quote(typed)))
    if (parts := re.fullmatch(r"(-?\d+) ?/ ?(\d+)", text, re.ASCII)) and int(parts[2]):
        return Answer(Fraction(int(parts[1]), int(parts[2])))
    # Right-to-left text has the sign before the digits.
    bare = text.removeprefix("%") if text.startswith("%") else text.removesuffix("%")
    if not re.fullmatch(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)", digits := bare.strip(), re.ASCII):
        raise TableError(msg("{given} is no number. Write it like 12, 1/4, 25% or 0.25.", given=quote(typed)))
    digits, scale = digits.replace(",", "."), 1 if bare == text else 100
    unit = Fraction(1, scale * 10 ** len(digits.partition(".")[2]))
    return Answer(Fraction(digits) / scale, min(unit, _COARSEST))
