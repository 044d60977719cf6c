"""A plug-in game's cards: where they lie, who sees them, and how the unseen ones are dealt again."""

from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, NamedTuple, TypeAlias

Data: TypeAlias = dict[str, Any]


class DeclaredCard(NamedTuple):
    name: str
    deck: str
    copies: int
    title: str
    text: str
    colour: str
    rule: str


def fresh(data: Any) -> Any:
    """A deep copy of JSON data, several times faster than `deepcopy`."""
    if isinstance(data, dict):
        return {key: fresh(value) if isinstance(value, _NESTED) else value for key, value in data.items()}
    if isinstance(data, list):
        return [fresh(value) if isinstance(value, _NESTED) else value for value in data]
    return data


_NESTED = (dict, list)


class Decks:
    def __init__(
        self, cards: Mapping[str, DeclaredCard], piles: Mapping[str, list[str]], secret: Mapping[str, str]
    ) -> None:
        self.cards = cards
        self.piles = piles
        """For each pile's key, the decks whose cards it may hold."""
        self.secret = secret
        """For each secret pile's key, its one deck."""
        self.by_name: dict[str, Counter[str]] = {}
        """All the cards of each deck."""
        for card in cards.values():
            self.by_name.setdefault(card.deck, Counter())[card.name] = card.copies
        self.verbs: dict[str, list[str]] = {}
        """The verbs of the moves that name each card."""

    def places(self, data: Data) -> Iterator[tuple[int | None, Data, str]]:
        """The owner, the dict and the key of every pile but the decks."""
        for owner, holder in [(None, data), *enumerate(data["players"])]:
            for key in self.piles:
                if key in holder:
                    yield owner, holder, key

    def in_sight(self, data: Data) -> Counter[str]:
        piles = (holder[key] for _, holder, key in self.places(data))
        return Counter(card for pile in piles if isinstance(pile, list) for card in pile)

    def unseen(self, data: Data) -> dict[str, list[str]]:
        """For each deck, its cards that lie in none of the piles on show."""
        seen = self.in_sight(data)
        return {name: sorted((deck - seen).elements()) for name, deck in self.by_name.items()}

    def lay_open(self, state: Data) -> Data:
        """The view of someone who sees every pile. A deck has no order, so it is only a count."""
        return {key: len(value) if key in self.by_name else fresh(value) for key, value in state.items()}

    def hide(self, state: Data, seat: int | None) -> Data:
        view = self.lay_open(state)
        for owner, holder, key in self.places(view):
            if key in self.secret and (seat is None or owner != seat):
                holder[key] = len(holder[key])
        return view

    def redeal(self, view: Data, rng: Random) -> Data:
        state: Data = fresh(view)
        pools = self.unseen(view)
        for pool in pools.values():
            rng.shuffle(pool)
        for _, holder, key in self.places(state):
            if isinstance(size := holder[key], int):
                pool = pools[self.secret[key]]
                holder[key], pool[:] = sorted(pool[:size]), pool[size:]
        return state | {name: sorted(pool) for name, pool in pools.items()}
