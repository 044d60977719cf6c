"""What the board in js/ is sent. Cards go by their ids, and rows by their names."""

from typing import TypeAlias, TypedDict

Effect: TypeAlias = tuple[str, int]
"""A token and how many, "ally" or "location" and the level of its deck, or "none"."""


class Printed(TypedDict):
    name: str
    row: str
    effect: Effect
    text: str
    """All of the card in words."""


class Card(Printed):
    """An ally, or without a cost a location."""

    level: int
    colour: str
    points: int
    cost: Effect | None
    crowns: int


class Lord(Printed):
    power_text: str
    score_text: str


class Row(TypedDict):
    """Its cards are taken with `verb`, in `phase`."""

    title: str
    kind: str
    level: int
    price: int
    verb: str
    phase: str


class RewardLine(TypedDict):
    title: str
    picks: list[Effect]


class Components(TypedDict):
    cards: dict[str, Card | Lord]
    rows: dict[str, Row]
    phases: list[tuple[str, str]]
    """The id and the name of each."""
    rewards: list[RewardLine]
    locations_to_end: int


class Player(TypedDict):
    influence: int
    gold: int
    hand: list[str] | int
    """A count, if it is hidden."""
    hand_levels: list[int]
    allies: list[str]
    locations: list[str]
    lords: list[str]
    crowns: int
    crown_lines: list[list[int]]
    """For each line of the reward table, the numbers of the crowns to show on it."""
    worth: dict[str, int]
    """What each lord in sight scores, or would score, for this player."""
    too_dear: list[str]
    """The rows, and the cards in hand, that this player cannot pay for now."""


class Gap(TypedDict):
    """Who took which card from a slot in this round."""

    card: str
    seat: int


Slot: TypeAlias = str | Gap | None


class BoardData(TypedDict):
    phase: str
    order: list[int]
    """The seats, as they take their turns in this round."""
    picks: list[str]
    current_line: int | None
    """The line of the reward table from which the next pick is made."""
    last_round: bool
    decks: dict[str, int]
    rows: dict[str, list[Slot]]
    takes: int
    most_lords: int
    most_influence: int | None
    supply: dict[str, int]
    """Of each token that all players share."""
    players: list[Player]


class EventDetails(TypedDict, total=False):
    """Those that set pieces flying."""

    card: str
    laid: list[tuple[str, str]]
    """Each new card of a refill, and its row."""
    source: str
    row: str
    token: str
    gained: int
    paid: str | None
