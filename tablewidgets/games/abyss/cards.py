"""What a card can say, and the numbers that the rules fix (A1-A5). `components.py` has the cards themselves."""

from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, TypeAlias, get_args

Effect: TypeAlias = Literal[
    "none", "surcharge", "discard", "fine", "assassinate", "hand_limit", "lower_threat", "steal_token",
    "council_pearls", "pearls", "income", "sell", "shield", "extra_turn", "take_pile", "clear", "second_pile", "trade",
    "affiliate_any", "replace", "bribe", "summon", "any_race", "discount", "scheme", "draw_locations",
]  # fmt: skip
"""What a lord's power does. docs/abyss.md explains each."""
Measure: TypeAlias = Literal[
    "lords_of_guild", "affiliated_of_race", "distinct_guilds", "lowest_lord_points", "highest_lord_points", "lords",
    "lords_with_key", "lords_without_key", "sum_lowest_affiliated_per_race", "affiliated", "best_rival_location",
    "nothing",
]  # fmt: skip
"""What a location counts. One that counts "nothing" may be swapped as it is gained (A67)."""

EFFECTS: Final[tuple[Effect, ...]] = get_args(Effect)
ATTACKS: Final = ("surcharge", "discard", "fine", "assassinate", "hand_limit", "lower_threat", "steal_token")
"""The effects that "shield" wards off (A52)."""
TURN_EFFECTS: Final[tuple[Effect, ...]] = ("sell", "clear", "replace")
"""Those used once a turn (A48). Each is also the verb of its move."""
PHASE_EFFECTS: Final[dict[str, Effect]] = {
    "jailer": "discard", "commander": "hand_limit", "hunter": "steal_token", "theft": "steal_token",
    "assassin": "assassinate", "alchemist": "second_pile", "apprentice": "take_pile", "corruptor": "bribe",
    "traitor": "summon", "summon": "summon", "schemer": "scheme", "scheme": "scheme", "illusionist": "trade",
    "exchange": "trade",
}  # fmt: skip
"""The effect that brings each phase about. Positions store these names, so they stay whatever a lord is called."""

RACES: Final = ("crab", "jellyfish", "seahorse", "shellfish", "squid")
GUILDS: Final = ("soldier", "merchant", "mage", "politician", "farmer", "ambassador")
MONSTER: Final = "monster"
KEY: Final = "key"
"""Stands for a key token among the things picked."""

MOST_SEATS: Final = 4
MOST_VALUE: Final = 9
"""An ally's value is one digit, so that the names of a race sort by value."""
TRACK_SLOTS: Final = 5
COURT_SIZE: Final = 6
KEYS_NEEDED: Final = 3
MOST_DRAWN: Final = 4
LORDS_TO_END: Final = 7
IDLE_ROUNDS: Final = 20


class Ally(NamedTuple):
    race: str
    value: int
    copies: int

    @property
    def name(self) -> str:
        return f"{self.race}-{self.value}"


@dataclass(frozen=True, slots=True)  # prices are read at every turn, and slots are quicker to read than a NamedTuple
class Lord:
    name: str
    guild: str
    cost: int
    races: int
    required_race: str | None
    points: int
    keys: int
    timing: str
    effect: Effect
    n: int
    """The effect's number, or 0 if it has none."""
    power: str
    """The power in words."""
    rule: str


class Location(NamedTuple):
    name: str
    base: int
    factor: int
    measure: Measure
    of: str | None


class Reward(NamedTuple):
    keys: int = 0
    pearls: int = 0
    tokens: int = 0
