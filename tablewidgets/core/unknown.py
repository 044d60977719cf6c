"""Pieces that nobody has named.

A state holds such a piece as a sign, never as a guess. The pieces that the signs may stand for are its *pool*. A deck
whose cards cannot be told from them holds signs too, so a pool has exactly as many pieces as there are signs.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import lcm
from typing import Any, Final, NamedTuple

from ..text.errors import TableError, quote
from ..text.messages import Seat, Text, msg
from ..text.spelling import fold

UNKNOWN: Final = "?"
_LARGEST_BAG: Final = 5_000


class Unseen(str):
    """A draw that was not seen. It is written "?", and is played as one of its `readings`."""

    reading: str
    readings: tuple[str, ...]

    def __new__(cls, reading: str = UNKNOWN, readings: tuple[str, ...] = ()) -> Unseen:
        unseen = super().__new__(cls, UNKNOWN)
        unseen.reading, unseen.readings = reading, readings
        return unseen

    def __reduce__(self) -> tuple[Any, ...]:
        return Unseen, (self.reading, self.readings)


def as_played(outcome: str) -> str:
    """What the rules were given for one of a node's outcomes."""
    return outcome.reading if isinstance(outcome, Unseen) else outcome


def is_made_up(outcome: str) -> bool:
    """Whether it is a draw that was not seen and could not stay unknown."""
    return isinstance(outcome, Unseen) and UNKNOWN not in outcome.readings and len(outcome.readings) > 1


class FaceDown(NamedTuple):
    """A place with unknown pieces."""

    place: str
    """What a record calls it, such as "seat 1 hand"."""
    seat: int | None
    size: int
    could_be: tuple[str, ...]
    """Each different outcome that one of them may be."""
    label: Text


class Naming(NamedTuple):
    """What some unknown pieces of a place turn out to be."""

    place: str
    pieces: tuple[str, ...]

    def __str__(self) -> str:
        return f"= {self.place}: {', '.join(self.pieces)}"


def is_unknown(given: object) -> bool:
    return isinstance(given, str) and fold(given) == UNKNOWN


def is_sign(piece: str) -> bool:
    """A game may put what is known of the piece before the mark, as in "crab-?"."""
    return piece[-1] == UNKNOWN


def signs_in(pieces: Iterable[str]) -> int:
    return sum(map(is_sign, pieces))


def named_in(pieces: Iterable[str]) -> tuple[str, ...]:
    return tuple(piece for piece in pieces if not is_sign(piece))


def shown(piece: str) -> str:
    return UNKNOWN if piece[-1] == UNKNOWN else piece


def masked(pieces: Iterable[str]) -> list[str]:
    """A row as a view lists it."""
    return [UNKNOWN if piece[-1] == UNKNOWN else piece for piece in pieces]


def masked_pile(pieces: Sequence[str]) -> list[str]:
    """The same for a pile, which has no order. Its unknown pieces come last."""
    named = [piece for piece in pieces if piece[-1] != UNKNOWN]
    return named + [UNKNOWN] * (len(pieces) - len(named))


def with_one_named(pieces: tuple[str, ...], sign: str, piece: str) -> tuple[str, ...]:
    index = pieces.index(sign)
    return (*pieces[:index], piece, *pieces[index + 1 :])


def weighted_bag(chances: Mapping[str, Fraction]) -> list[str]:
    """Equally likely outcomes with these chances, rounded up where that would take too many."""
    size = min(lcm(*(chance.denominator for chance in chances.values())), _LARGEST_BAG)
    bag: list[str] = []
    for outcome, chance in sorted(chances.items()):
        bag += [outcome] * -(-chance.numerator * size // chance.denominator)
    return bag


def outcome_so_far(winners: Sequence[int]) -> Text:
    """The end of a game whose score is not known."""
    if winners:
        return msg("{who} wins, whatever the unknown cards are.", who=Seat(winners[0]))
    return msg("The game is over, and the result depends on cards that nobody has named.")


def outcome_of_guesses() -> Text:
    return msg("The game is over, and the result may depend on draws that were not seen.")


def cannot_be(place: str, piece: str) -> TableError:
    return TableError(msg("Nothing that is unknown in {place} can be {piece}.", place=quote(place), piece=quote(piece)))
