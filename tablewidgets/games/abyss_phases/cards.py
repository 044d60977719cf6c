"""What a card can say (P1, P15-P17), and the rows in which cards lie (P3)."""

from typing import Final, NamedTuple

from ...formats.card_data import CsvLine

COLOURS: Final = ("coral", "kelp", "pearl", "ink")
TOKENS: Final = ("influence", "gold")
EFFECT_KINDS: Final = ("none", *TOKENS, "ally", "location")
TRIGGERS: Final = ("rest", "take", "recruit", "location", "reward")
COUNTS: Final = (*COLOURS, "sets", "allies", "level1", "level2", "level3", "crowns", "location2", "gold")
PASSED: Final = "pass"
"""Stands last among the picks of a turn that has been ended."""
CROWN: Final = "crown"
"""Stands among the cards whose effects are due for the location that a crown earns."""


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


def _effect(line: CsvLine) -> Effect:
    return Effect(line.word("effect", EFFECT_KINDS), line.number("n"))


def _level(line: CsvLine, rows: tuple[str, ...]) -> int:
    return int(line.word("level", [str(ROWS[row].level) for row in rows]))


def read_ally(line: CsvLine) -> Ally:
    level, (cost, points, crowns) = _level(line, ALLY_ROWS), map(line.number, ("cost", "points", "crowns"))
    colour, cost_type = line.word("colour", COLOURS), line.word("cost_type", TOKENS)
    return Ally(line["name"], level, colour, cost_type, cost, points, crowns, _effect(line))


def read_location(line: CsvLine) -> Location:
    level, points = _level(line, LOCATION_ROWS), line.number("points")
    return Location(line["name"], level, line.word("colour", COLOURS), points, _effect(line))


def read_lord(line: CsvLine) -> Lord:
    base, each, per = map(line.number, ("base", "each", "per"))
    trigger, counts = line.word("trigger", TRIGGERS), line.word("count", COUNTS)
    return Lord(line["name"], trigger, _effect(line), base, counts, each, per)
