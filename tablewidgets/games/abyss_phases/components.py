"""The cards and numbers that a game is played with (P1-P4, P13), and the tables that follow from them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Final

from ...core.components import ComponentSet
from ...formats.card_data import read_lines, revision
from ...text.messages import Text, msg
from .cards import CROWN, FREE_LOCATION, PASSED, ROWS, Ally, Location, Lord, read_ally, read_location, read_lord
from .notation import CardNames, Moves


@dataclass(eq=False, repr=False)
class Components(ComponentSet):
    """Cards go by their ids, such as "A108"."""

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

    def _derive(self) -> None:
        self.cards: Mapping[str, Ally | Location | Lord] = {**self.allies, **self.locations, **self.lords}
        cards, self.moves = self.cards, Moves(self.cards)
        self.row_of = {card: _row_of(face) for card, face in cards.items()}
        self.price_of = {card: self.prices[row] for card, row in self.row_of.items()}
        self.decks = {row: tuple(card for card in sorted(cards) if self.row_of[card] == row) for row in ROWS}
        """All the cards of each row, sorted."""
        self.effects = {card: face.effect for card, face in cards.items() if face.effect.kind != "none"}
        """Of all that can be due."""
        self.effects[CROWN] = FREE_LOCATION
        self.counted_as = {card: _counted_as(face) for card, face in cards.items() if not isinstance(face, Lord)}
        """What each ally and location is to a lord that counts (P17)."""
        entries: dict[str, tuple[Text, Collection[str]]] = {
            "ally": (msg("ally"), self.allies),
            "location": (msg("location"), self.locations),
            "lord": (msg("lord"), self.lords),
            "card": (msg("card"), cards),
            "pick": (msg("pick"), (*cards, *self.moves.reward, PASSED)),
            "due": (msg("card with an effect"), self.effects),
        }
        self.names = {key: CardNames(kind, names, cards) for key, (kind, names) in entries.items()}
        """What may be typed for each kind of entry in a position."""

    @property
    def revision(self) -> str:
        """A digest of all but the cards' names. The numbers join it only if they are not the usual ones."""
        cards = [(card, face[1:]) for card, face in sorted(self.cards.items())]
        numbers, usual = (tuple(each.facts().values())[3:] for each in (self, Components({}, {}, {})))
        return revision(cards if numbers == usual else (cards, numbers))

    def reward_line(self, picked: int) -> Mapping[str, int]:
        return self.rewards[picked if picked < len(self.rewards) else -1]


def _row_of(face: Ally | Location | Lord) -> str:
    return "lords" if isinstance(face, Lord) else f"{'allies' if isinstance(face, Ally) else 'locations'}-{face.level}"


def _counted_as(face: Ally | Location) -> tuple[str, ...]:
    if isinstance(face, Location):
        return face.colour, f"location{face.level}"
    return face.colour, "allies", f"level{face.level}", *["crowns"] * face.crowns


def read_components(folder: Traversable) -> Components:
    """The cards of allies.csv, locations.csv and lords.csv, with the usual numbers."""
    return Components(
        {line["id"].upper(): read_ally(line) for line in read_lines(folder / "allies.csv")},
        {line["id"].upper(): read_location(line) for line in read_lines(folder / "locations.csv")},
        {line["id"].upper(): read_lord(line) for line in read_lines(folder / "lords.csv")},
    )


SHIPPED: Final = read_components(files(__package__) / "data")
