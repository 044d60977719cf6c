"""The cards and numbers that a game is played with (P1-P4, P13), and the tables that follow from them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, Final, TypeVar

from ...formats.card_data import Line, parse_lines, revision
from ...text.messages import msg
from .cards import CROWN, FREE_LOCATION, PASSED, ROWS, Ally, Effect, Location, Lord, read_ally, read_location, read_lord
from .notation import CardNames, Moves

_Face = TypeVar("_Face")


@dataclass(frozen=True, eq=False, repr=False)
class Components:
    """Cards go by their ids, such as "A108". `dataclasses.replace` makes another set.

    A set equals only itself, which makes it a quick key for a cache.
    """

    allies: Mapping[str, Ally]
    locations: Mapping[str, Location]
    lords: Mapping[str, Lord]
    prices: Mapping[str, int] = field(default_factory=lambda: dict(zip(ROWS, (0, 2, 3, 0, 3, 5), strict=True)))
    """The influence that a card of each row costs to take."""
    rewards: tuple[Mapping[str, int], ...] = (
        *[{"influence": 1, "gold": 2}] * 3,
        {"influence": 1, "gold": 1},
        {"influence": 1, "gold": 1, "location": FREE_LOCATION.n},
    )
    """The picks for each of up to five crowns. The last line, the one with a location, serves later crowns too."""
    first_influence: int = 5
    first_hand: int = 3
    own_influence: int = 10
    all_influence: int = 40
    all_gold: int = 30
    rest: int = 2
    most_recruits: int = 3
    last_round: int = 10

    def __reduce__(self) -> str | tuple[Any, ...]:
        return "SHIPPED" if self is SHIPPED else (Components, self._values())

    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, each.name) for each in fields(self))

    @property
    def revision(self) -> str:
        """A digest of all but the cards' names. The numbers join it only if they are not the usual ones."""
        cards = [(card, face[1:]) for card, face in sorted(self.cards.items())]
        numbers, usual = self._values()[3:], Components({}, {}, {})._values()[3:]
        return revision(cards if numbers == usual else (cards, numbers))

    @cached_property
    def cards(self) -> Mapping[str, Ally | Location | Lord]:
        return {**self.allies, **self.locations, **self.lords}

    @cached_property
    def decks(self) -> Mapping[str, tuple[str, ...]]:
        """All the cards of each row, sorted."""
        return {row: tuple(sorted(card for card in self.cards if self.row_of[card] == row)) for row in ROWS}

    @cached_property
    def row_of(self) -> Mapping[str, str]:
        rows = {card: f"allies-{face.level}" for card, face in self.allies.items()}
        rows |= {card: f"locations-{face.level}" for card, face in self.locations.items()}
        return rows | dict.fromkeys(self.lords, "lords")

    @cached_property
    def price_of(self) -> Mapping[str, int]:
        return {card: self.prices[row] for card, row in self.row_of.items()}

    @cached_property
    def effects(self) -> Mapping[str, Effect]:
        """All that can be due."""
        effects = {card: face.effect for card, face in self.cards.items() if face.effect.kind != "none"}
        return effects | {CROWN: FREE_LOCATION}

    @cached_property
    def counted_as(self) -> Mapping[str, tuple[str, ...]]:
        """What each ally and location is to a lord that counts (P17)."""
        return {card: (face.colour, f"location{face.level}") for card, face in self.locations.items()} | {
            card: (face.colour, "allies", f"level{face.level}", *["crowns"] * face.crowns)
            for card, face in self.allies.items()
        }

    @cached_property
    def moves(self) -> Moves:
        return Moves(self.cards)

    @cached_property
    def names(self) -> Mapping[str, CardNames]:
        """What may be typed for each kind of entry in a position."""
        return {
            "ally": CardNames(msg("ally"), self.allies, self.cards),
            "location": CardNames(msg("location"), self.locations, self.cards),
            "lord": CardNames(msg("lord"), self.lords, self.cards),
            "card": CardNames(msg("card"), self.cards, self.cards),
            "pick": CardNames(msg("pick"), (*self.cards, *self.moves.reward, PASSED), self.cards),
            "due": CardNames(msg("card with an effect"), self.effects, self.cards),
        }

    def reward_line(self, picked: int) -> Mapping[str, int]:
        return self.rewards[picked if picked < len(self.rewards) else -1]


def read_components(folder: Traversable) -> Components:
    """The cards of allies.csv, locations.csv and lords.csv, with the usual numbers."""

    def read(file: str, face: Callable[[Line], _Face]) -> dict[str, _Face]:
        return {line["id"].upper(): face(line) for line in parse_lines(file, (folder / file).read_bytes())}

    return Components(read("allies.csv", read_ally), read("locations.csv", read_location), read("lords.csv", read_lord))


SHIPPED: Final = read_components(files(__package__) / "data")
