"""The components (A1-A5). Cards go by their names, such as "crab-3" and "Jailer"."""

from __future__ import annotations

from typing import Final, NamedTuple

from ...formats.card_data import Line, read_lines, revision


class Lord(NamedTuple):
    name: str
    guild: str
    cost: int
    races: int
    required_race: str | None
    points: int
    keys: int
    timing: str
    power: str
    rule: str


class Location(NamedTuple):
    name: str
    base: int
    factor: int
    measure: str
    of: str | None


class Reward(NamedTuple):
    keys: int = 0
    pearls: int = 0
    tokens: int = 0


def _lord(row: Line) -> Lord:
    cost, races, points, keys = (row.number(column) for column in ("cost", "races", "points", "keys"))
    race = row["required_race"] or None
    return Lord(row["name"], row["guild"], cost, races, race, points, keys, row["timing"], row["power"], row["rule"])


_ALLY_ROWS = {f"{row['race']}-{row['value']}": row for row in read_lines(__package__, "allies")}
RACE: Final = {ally: row["race"] for ally, row in _ALLY_ROWS.items()}
VALUE: Final = {ally: row.number("value") for ally, row in _ALLY_ROWS.items()}
COPIES: Final = {ally: row.number("copies") for ally, row in _ALLY_ROWS.items()}
ALLIES: Final = tuple(_ALLY_ROWS)
RACES: Final = tuple(dict.fromkeys(RACE.values()))
MONSTER: Final = "monster"
DECK: Final = tuple(sorted([ally for ally in ALLIES for _ in range(COPIES[ally])] + [MONSTER] * 6))

LORDS: Final = {row["name"]: _lord(row) for row in read_lines(__package__, "lords")}
LOCATIONS: Final = {
    row["name"]: Location(row["name"], row.number("base"), row.number("factor"), row["measure"], row["of"] or None)
    for row in read_lines(__package__, "locations")
}

TOKENS: Final = (2,) * 9 + (3,) * 9 + (4,) * 2
TOKEN_NAMES: Final = {value: f"token-{value}" for value in sorted(set(TOKENS))}
TOKEN_VALUES: Final = {name: value for value, name in TOKEN_NAMES.items()}

REWARDS: Final = {
    1: (Reward(pearls=1), Reward(tokens=1)),
    2: (Reward(pearls=2), Reward(pearls=1, tokens=1), Reward(tokens=2)),
    3: (Reward(keys=1),),
    4: (Reward(keys=1, pearls=1), Reward(keys=1, tokens=1)),
    5: (Reward(keys=1, pearls=2), Reward(keys=1, pearls=1, tokens=1), Reward(keys=1, tokens=2)),
    6: (Reward(keys=2),),
}

MOST_SEATS: Final = 4
TRACK_SLOTS: Final = 5
COURT_SIZE: Final = 6
TOP_THREAT: Final = 6
KEYS_NEEDED: Final = 3
MOST_DRAWN: Final = 4
HAND_LIMIT: Final = 6
SLAVER_PEARLS: Final = 2
BRIBE: Final = 5
LORDS_TO_END: Final = 7
IDLE_ROUNDS: Final = 20

# Of what bears on play, so that rewording a power leaves records alone.
_FACTS = ([lord[:8] for lord in LORDS.values()], [tuple(tile) for tile in LOCATIONS.values()], DECK, TOKENS)
REVISION: Final = revision(_FACTS)
