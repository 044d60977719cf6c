"""What a card can say (P15-P17), and the cards, rows and numbers of a game (P1-P4, P13), with its moves (P22)."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Final, NamedTuple

from ...core.moves import Move, MoveTable
from ...core.unknown import UNKNOWN
from ...formats.card_data import CardSource, ComponentSet, read_lines, revision
from ...text.errors import TableError, quote
from ...text.messages import Text, msg
from ...text.spelling import Names, fold

COLOURS: Final = ("coral", "kelp", "pearl", "ink")
TOKENS: Final = ("influence", "gold")
EFFECT_KINDS: Final = ("none", *TOKENS, "ally", "location")
TRIGGERS: Final = ("rest", "take", "recruit", "location", "reward")
COUNTS: Final = (*COLOURS, "sets", "allies", "level1", "level2", "level3", "crowns", "location2", "gold")
PASSED: Final = "pass"
"""Stands last among the picks of a turn that has been ended."""
CROWN: Final = "crown"
"""Stands among the cards whose effects are due for the location that a crown earns."""
_MOST: Final = 30


def sign(row: str) -> str:
    """Stands for an unknown card of this row."""
    return f"{row}{UNKNOWN}"


class Effect(NamedTuple):
    """P15. `n` is an amount of tokens, or the level of a deck."""

    kind: str
    n: int


class Ally(NamedTuple):
    name: str
    level: int
    colour: str
    cost_type: str
    cost: int
    points: int
    crowns: int
    effect: Effect


class Location(NamedTuple):
    name: str
    level: int
    colour: str
    points: int
    effect: Effect


class Lord(NamedTuple):
    name: str
    trigger: str
    effect: Effect
    base: int
    counts: str
    each: int
    per: int

    def points_for(self, counted: int) -> int:
        return self.base + self.each * (counted // self.per)


class RowKind(NamedTuple):
    """A face-up row, and the deck behind it."""

    kind: str
    level: int


ROWS: Final = {
    **{f"allies-{level}": RowKind("ally", level) for level in (1, 2, 3)},
    **{f"locations-{level}": RowKind("location", level) for level in (1, 2)},
    "lords": RowKind("lord", 0),
}
ALLY_ROWS: Final = tuple(name for name, row in ROWS.items() if row.kind == "ally")
LOCATION_ROWS: Final = tuple(name for name, row in ROWS.items() if row.kind == "location")
DECK_FOR: Final = {Effect(*row): name for name, row in ROWS.items()}
"""The deck that an effect draws from."""
FREE_LOCATION: Final = Effect("location", 1)


def _effect(card: CardSource) -> Effect:
    if (kind := card.word("effect", EFFECT_KINDS, "none")) == "none":
        card.lacks("n", because="effect")
        return Effect(kind, 0)
    return Effect(kind, card.within("n", 1, {"ally": len(ALLY_ROWS), "location": len(LOCATION_ROWS)}.get(kind, _MOST)))


def read_ally(card: CardSource) -> Ally:
    level, colour = card.within("level", 1, len(ALLY_ROWS)), card.word("colour", COLOURS)
    cost_type, cost, points = card.word("cost_type", TOKENS), card.within("cost", 0, _MOST), _points(card, "points")
    return Ally(card.title(), level, colour, cost_type, cost, points, card.within("crowns", 0, 3, 0), _effect(card))


def read_location(card: CardSource) -> Location:
    level, colour = card.within("level", 1, len(LOCATION_ROWS)), card.word("colour", COLOURS)
    return Location(card.title(), level, colour, _points(card, "points"), _effect(card))


def read_lord(card: CardSource) -> Lord:
    effect = _effect(card)
    trigger = card.word("trigger", TRIGGERS, TRIGGERS[0] if effect.kind == "none" else None)
    each, per = card.within("each", 0, _MOST, 1), card.within("per", 1, _MOST, 1)
    return Lord(card.title(), trigger, effect, _points(card, "base"), card.word("count", COUNTS), each, per)


def _points(card: CardSource, column: str) -> int:
    return card.within(column, 0, 99)


class CardNames(Names):
    """Finds the id of a card from its id or its name. Any other entry has just one spelling."""

    def __init__(self, kind: Text, entries: Collection[str], cards: Mapping[str, Ally | Location | Lord]) -> None:
        self._ids = {cards[card].name: card for card in entries if card in cards}
        super().__init__(kind, [*entries, *self._ids])

    def find(self, given: object) -> str | None:
        name = super().find(given)
        return name and self._ids.get(name, name)


class Moves(MoveTable):
    def __init__(self, cards: Mapping[str, Ally | Location | Lord]) -> None:
        super().__init__()
        allies, locations, lords = ([id for id in cards if type(cards[id]) is kind] for kind in (Ally, Location, Lord))
        self.pass_ = self.add("pass")
        self.take = self.add_each("take", allies)
        self.recruit = self.add_each("recruit", allies)
        self.explore = self.add_each("explore", locations)
        self.claim = self.add_each("claim", lords)
        self.reward = self.add_each("reward", (*TOKENS, "location"))
        self._cards, self._ids = cards, {fold(face.name): card for card, face in cards.items()}
        self._by_verb = {"take": self.take, "recruit": self.recruit, "explore": self.explore, "claim": self.claim}

    def read(self, given: object, legal: Sequence[Move] = ()) -> Move:
        if isinstance(given, str) and not self.find(given):
            by_verb, (verb, _, name) = self._by_verb, fold(given).partition(" ")
            if (card := self._ids.get(name)) and card in by_verb.get(verb, ()):
                return by_verb[verb][card]
            on_offer = {move: self._cards[move.args[0]].name for move in legal if move.verb == verb and verb in by_verb}
            for move, printed in on_offer.items():
                if name in fold(printed).split():
                    raise TableError(f"Unknown move {quote(given)}. Did you mean {quote(move)} ({printed})?")
            # A slip in a name, or the wrong verb for it, is nearer to that card than to any id.
            names = Names(msg("card"), [face.name for face in self._cards.values()])
            if name not in self.reward and (near := names.nearest(name, cutoff=0.75)):
                card = self._ids[fold(near)]
                meant = next(moves for moves in (by_verb.get(verb, {}), *by_verb.values()) if card in moves)[card]
                raise TableError(f"Unknown move {quote(given)}. Did you mean {quote(meant)} ({near})?")
        return super().read(given, legal)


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
        self.row_of = {card: row_of(face) for card, face in cards.items()}
        self.row_of |= {sign(row): row for row in ROWS}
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


def row_of(face: Ally | Location | Lord) -> str:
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
