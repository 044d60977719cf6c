"""What the board in js/ is sent. A number in place of a list counts hidden pieces, and "?" in a list is unknown."""

from typing import TypedDict


class Lord(TypedDict):
    title: str
    guild: str
    cost: int
    races: int
    required_race: str | None
    points: int
    keys: int
    timing: str
    power: str
    n: int
    """The number in its power, or 0."""
    description: str
    """All of its face but the name and the cost, in sentences."""
    rule: str


class Location(TypedDict):
    title: str
    formula: str
    of: str | None
    """The guild or race that it counts."""
    rule: str


class Prize(TypedDict):
    keys: int
    loot: int
    """How many things, each a pearl or a monster token."""


class BoardComponents(TypedDict):
    lords: dict[str, Lord]
    locations: dict[str, Location]
    rewards: list[Prize]
    """From threat 1 upwards."""
    slots: int
    court_size: int
    keys_needed: int


class OwnedLord(TypedDict):
    name: str
    under: str | None
    assassinated: bool


class PlayerData(TypedDict):
    pearls: int
    keys: int
    key_tokens: int
    hand: list[str] | int
    monster_tokens: list[int | str] | int
    token_points: int
    """What the monster tokens in sight score."""
    affiliated: list[str]
    lords: list[OwnedLord]
    locations: list[str]
    hides_points: bool
    worth: dict[str, int]
    """What each location in sight scores, or would score, for this player."""
    prices: dict[str, int]
    powers: dict[str, str]
    """By its verb, the lord of each turn power that is ready."""


class PaymentData(TypedDict):
    lord: str
    price: int
    races: int
    races_picked: list[str]
    race_wanted: str | None
    """The required race, until it is picked."""
    races_open: int
    """How many more races must be picked, besides that one."""
    value: int
    """Of the allies picked."""
    pearls: int
    """Those that fill the gap, as far as the player has any."""
    paid: int
    """Allies and pearls together."""
    short: int
    over: int
    affiliate: list[str]


class BoardData(TypedDict):
    phase: str
    turn: int
    victim: int | None
    """The rival one of whose lords is to be assassinated."""
    strays: int
    """How many of the council's cards lie in a pile that nobody knows."""
    deck: int
    discard: int
    track: list[str]
    council: dict[str, list[str] | int]
    threat: int
    court: list[str]
    lord_deck: int
    locations: list[str]
    stack: list[str] | int
    picked: list[str]
    drawn: list[str]
    payment: PaymentData | None
    players: list[PlayerData]


class EventDetails(TypedDict, total=False):
    """Those that make pieces fly."""

    card: str
    cards: list[str]
    allies: list[str]
    lord: str
    location: str
    race: str
    slot: int
    seller: int
    victim: int
    pearls: int
    keys: int
