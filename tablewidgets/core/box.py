"""Where a position puts its cards: counted against those that the game has, and known to rivals or not."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from ..text.errors import quote
from ..text.messages import msg
from ..text.spelling import Names
from .fields import Fields


class Box:
    """The components that a position has not placed. Using more than there are is a fault."""

    def __init__(self, fields: Fields, components: Iterable[str], placed: Iterable[str], coming: Sequence[str]) -> None:
        whole, used = Counter(list(components)), Counter(placed)
        for name in used - whole:
            too_many = msg("The game has {most} of {name}, and the position uses {n}.")
            fields.fault(too_many.given(most=whole[name], name=quote(name), n=used[name]))
        self.left = whole - used
        self._fields, self._coming = fields, coming

    def check_coming(self, returning: Iterable[str] = ()) -> None:
        """Fault the forced draws that are neither left nor among the pieces that can come round again."""
        for name in Counter(self._coming) - self.left - Counter(returning):
            self._fields.fault(msg("{name} cannot be drawn that often: too few are left.", name=quote(name)), "next")

    def deal(self, deck: Iterable[str], count: int, rng: Random) -> tuple[str, ...]:
        """Take out up to `count` different cards for a row, and none that is forced to come later."""
        cards = [card for card in deck if self.left[card] and card not in self._coming]
        row = tuple(rng.sample(cards, min(count, len(cards))))
        self.left -= Counter(row)
        return row

    def pile(self, kinds: Iterable[str]) -> tuple[str, ...]:
        """All that is left of these kinds, sorted."""
        return tuple(sorted(kind for kind in set(kinds) for _ in range(self.left[kind])))


def known_hands(known: Fields, seats: int, names: Names) -> Iterator[tuple[str, tuple[str, ...]]]:
    """For each seat: the key to report faults under, and what a position's `known` lists of that hand."""
    hands = known.items("hands")
    if len(hands) > seats:
        known.fault(msg("There are {n} hands for {seats} players.", n=len(hands), seats=seats), "hands")
    for seat in range(seats):
        key = f"hands[{seat}]"
        yield key, known.nested({key: hands[seat] if seat < len(hands) else None}, "").names(key, names)
