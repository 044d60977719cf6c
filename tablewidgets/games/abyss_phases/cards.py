"""The components (P1-P3) and the reward table (P13). Cards go by their ids, such as "A108"."""

from __future__ import annotations

from typing import Final, NamedTuple

from ...formats.card_data import Line, read_lines, revision

COLOURS: Final = ("coral", "kelp", "pearl", "ink")
TOKENS: Final = ("influence", "gold")
EFFECT_KINDS: Final = ("none", *TOKENS, "ally", "location")
TRIGGERS: Final = ("rest", "take", "recruit", "location", "reward")
COUNTS: Final = (*COLOURS, "sets", "allies", "level1", "level2", "level3", "crowns", "location2", "gold")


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


class Row(NamedTuple):
    """A face-up row, and the deck behind it."""

    kind: str
    level: int
    price: int
    """In influence."""
    cards: tuple[str, ...]


def _effect(line: Line) -> Effect:
    return Effect(line.word("effect", EFFECT_KINDS), line.number("n"))


def _ally(line: Line) -> Ally:
    level, cost, points, crowns = map(line.number, ("level", "cost", "points", "crowns"))
    colour, cost_type = line.word("colour", COLOURS), line.word("cost_type", TOKENS)
    return Ally(line["name"], level, colour, cost_type, cost, points, crowns, _effect(line))


def _location(line: Line) -> Location:
    level, points = map(line.number, ("level", "points"))
    return Location(line["name"], level, line.word("colour", COLOURS), points, _effect(line))


def _lord(line: Line) -> Lord:
    base, each, per = map(line.number, ("base", "each", "per"))
    return Lord(
        line["name"], line.word("trigger", TRIGGERS), _effect(line), base, line.word("count", COUNTS), each, per
    )


ALLIES: Final = {line["id"].upper(): _ally(line) for line in read_lines(__package__, "allies")}
LOCATIONS: Final = {line["id"].upper(): _location(line) for line in read_lines(__package__, "locations")}
LORDS: Final = {line["id"].upper(): _lord(line) for line in read_lines(__package__, "lords")}
CARDS: Final[dict[str, Ally | Location | Lord]] = {**ALLIES, **LOCATIONS, **LORDS}


def _row(kind: str, level: int, price: int) -> Row:
    faces = ALLIES if kind == "ally" else LOCATIONS
    return Row(kind, level, price, tuple(sorted(card for card in faces if faces[card].level == level)))


ROWS: Final = {
    "allies-1": _row("ally", 1, 0),
    "allies-2": _row("ally", 2, 2),
    "allies-3": _row("ally", 3, 3),
    "locations-1": _row("location", 1, 0),
    "locations-2": _row("location", 2, 3),
    "lords": Row("lord", 0, 5, tuple(sorted(LORDS))),
}
ALLY_ROWS: Final = tuple(name for name, row in ROWS.items() if row.kind == "ally")
LOCATION_ROWS: Final = tuple(name for name, row in ROWS.items() if row.kind == "location")
ROW_OF: Final = {card: name for name, row in ROWS.items() for card in row.cards}
PRICE: Final = {card: row.price for row in ROWS.values() for card in row.cards}
COST: Final = {card: (ally.cost_type, ally.cost) for card, ally in ALLIES.items()}
CROWNS: Final = {card: ally.crowns for card, ally in ALLIES.items()}
DECK_FOR: Final = {Effect(row.kind, row.level): name for name, row in ROWS.items()}
"""The deck that an effect draws from."""

FREE_LOCATION: Final = Effect("location", 1)
REWARDS: Final = (
    *[{"influence": 1, "gold": 2}] * 3,
    {"influence": 1, "gold": 1},
    {"influence": 1, "gold": 1, "location": FREE_LOCATION.n},
)
"""The picks for each crown in turn, as effects. The last line serves every later crown too."""


def reward_line(picked: int) -> dict[str, int]:
    return REWARDS[picked if picked < len(REWARDS) else -1]


MOST_SEATS: Final = 4
FIRST_INFLUENCE: Final = 5
FIRST_HAND: Final = 3
OWN_INFLUENCE: Final = 10
ALL_INFLUENCE: Final = 40
ALL_GOLD: Final = 30
REST: Final = 2
MOST_RECRUITS: Final = 3
LOCATIONS_TO_END: Final = 5
LORDS_TO_END: Final = 3
LAST_ROUND: Final = 10

REVISION: Final = revision([(card, face[1:]) for card, face in sorted(CARDS.items())])  # all but the names
