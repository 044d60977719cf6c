"""What a card can say, and one set of cards and tokens with its moves (A1-A5). Elsewhere such a set is called `c`."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import astuple, dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Final, Literal, NamedTuple, TypeAlias, get_args

from ...core.moves import MoveTable
from ...core.unknown import UNKNOWN, is_sign
from ...formats.card_data import ComponentSet, CsvLine, read_lines, revision
from ...text.errors import TableError, quote
from ...text.spelling import fold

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


_REWARDS: Final = (
    (Reward(pearls=1), Reward(tokens=1)),
    (Reward(pearls=2), Reward(pearls=1, tokens=1), Reward(tokens=2)),
    (Reward(keys=1),),
    (Reward(keys=1, pearls=1), Reward(keys=1, tokens=1)),
    (Reward(keys=1, pearls=2), Reward(keys=1, pearls=1, tokens=1), Reward(keys=1, tokens=2)),
    (Reward(keys=2),),
)
_MOST: Final = 99
_MOST_N: Final = {
    **dict.fromkeys(("surcharge", "discard", "fine", "hand_limit", "lower_threat", "council_pearls"), _MOST),
    **dict.fromkeys(("pearls", "income", "sell", "bribe", "discount"), _MOST),
    "draw_locations": MOST_DRAWN,
}
"""The effects that have a number."""
_FIRST_POWERS: Final = 0x67073760
"""The digest of the powers and rewards that stored records were played with, which their revision leaves out."""


class Moves(MoveTable):
    """Ids follow the cards and their order, so records hold a move's text."""

    def __init__(
        self, allies: Collection[str], lords: Collection[str], locations: Collection[str], rewards: Iterable[Reward]
    ) -> None:
        super().__init__()
        self.plot = self.add("plot")
        self.explore = self.add("explore")
        self.buy = self.add("buy")
        self.pass_ = self.add("pass")
        self.take = self.add("take")
        self.continue_ = self.add("continue")
        self.fight = {
            reward: self.add("fight", *["key"] * reward.keys, *["pearl"] * reward.pearls, *["token"] * reward.tokens)
            for reward in dict.fromkeys(rewards)
        }
        self.reward_of = {move: reward for reward, move in self.fight.items()}
        self.council = self.add_each("council", RACES)

        self.recruit = self.add_each("recruit", lords)
        self.pay = self.add_each("pay", allies)
        self.confirm = self.add("confirm")
        self.affiliate = self.add_each("affiliate", allies)

        self.draw = {count: self.add("draw", str(count)) for count in range(1, MOST_DRAWN + 1)}
        self.claim = self.add_each("claim", locations)
        self.cover = self.add_each("cover", lords)
        self.spend_key = self.add("spend", KEY)
        self.swap = self.add_each("swap", locations)

        self.discard = self.add_each("discard", allies)
        self.hunt = {seat: self.add("hunt", str(seat)) for seat in range(MOST_SEATS)}
        self.assassinate = self.add_each("assassinate", lords)
        self.sell = self.add_each("sell", allies)
        self.clear = self.add_each("clear", RACES)
        self.replace = self.add_each("replace", lords)
        self.bribe = self.add_each("bribe", lords)
        self.dismiss = self.add_each("dismiss", lords)
        self.summon = self.add_each("summon", lords)
        self.trade = self.add_each("trade", locations)

        # The rules list the moves on the pieces of a place, and one of those may be unknown.
        on_lords = (self.assassinate, self.replace, self.bribe, self.dismiss, self.summon)
        for moves in (self.sell, self.discard, *on_lords, self.claim, self.swap, self.trade):
            unseen = self.unseen(next(iter(moves.values())).verb)
            moves.update(dict.fromkeys((UNKNOWN, *(f"{race}-{UNKNOWN}" for race in RACES)), unseen))


@dataclass(eq=False, repr=False)
class Components(ComponentSet):
    ally_cards: tuple[Ally, ...]
    lord_cards: tuple[Lord, ...]
    location_cards: tuple[Location, ...]
    monsters: int = 6
    tokens: tuple[int, ...] = (2,) * 9 + (3,) * 9 + (4,) * 2
    threat_track: tuple[tuple[Reward, ...], ...] = _REWARDS

    def _derive(self) -> None:
        allies, lords = {ally.name: ally for ally in self.ally_cards}, {lord.name: lord for lord in self.lord_cards}
        locations = {tile.name: tile for tile in self.location_cards}
        if lacking := [kind for kind, has in {"ally": allies, "lord": lords, "location": locations}.items() if not has]:
            raise TableError(f"The game needs at least one {lacking[0]}.")
        self.token_names = {value: f"token-{value}" for value in sorted(set(self.tokens))}
        self.token_values = {name: value for value, name in self.token_names.items()}
        names = [card.name for group in (self.ally_cards, self.lord_cards, self.location_cards) for card in group]
        _check_names([*names, *self.token_values, *RACES, MONSTER, KEY])
        self.allies, self.lords, self.locations = tuple(allies), lords, locations
        self.race = {name: ally.race for name, ally in allies.items()}
        self.value = {name: ally.value for name, ally in allies.items()}
        deck = [name for name, ally in allies.items() for _ in range(ally.copies)] + [MONSTER] * self.monsters
        self.deck = tuple(sorted(deck))
        self.by_effect = {each: tuple(lord for lord in lords.values() if lord.effect == each) for each in EFFECTS}
        self.with_turn_power = frozenset(name for name, lord in lords.items() if lord.effect in TURN_EFFECTS)
        self.swappable = frozenset(name for name, tile in locations.items() if tile.measure == "nothing")
        self.rewards, self.top_threat = dict(enumerate(self.threat_track, 1)), len(self.threat_track)
        self.moves = Moves(allies, lords, locations, [reward for row in self.threat_track for reward in row])

    @property
    def revision(self) -> str:
        """Of what bears on play, so that rewording a power leaves records alone."""
        lords = [astuple(lord)[:8] for lord in self.lord_cards]
        faces = (lords, [*map(tuple, self.location_cards)], self.deck, self.tokens)
        powers = (
            [(lord.effect, lord.n) for lord in self.lord_cards],
            [[*map(tuple, row)] for row in self.threat_track],
        )
        return f"{int(revision(faces), 16) ^ int(revision(powers), 16) ^ _FIRST_POWERS:08x}"


def _check_names(names: list[str]) -> None:
    counts = Counter(map(fold, names))
    for name in names:
        if not name:
            raise TableError("Every lord and location needs a name.")
        if is_sign(name):
            raise TableError(f"A name cannot end in a question mark, as {quote(name)} does.")
        if counts[fold(name)] > 1:
            raise TableError(f"Two things in the game are called {quote(name)}.")


def read_components(folder: Traversable) -> Components:
    """From `allies.csv`, `lords.csv` and `locations.csv`. A bad cell raises a TableError that says where it is."""
    return Components(
        tuple(map(_ally, read_lines(folder / "allies.csv"))),
        tuple(map(_lord, read_lines(folder / "lords.csv"))),
        tuple(map(_location, read_lines(folder / "locations.csv"))),
    )


def _ally(line: CsvLine) -> Ally:
    return Ally(line.word("race", RACES), line.within("value", 1, MOST_VALUE), line.within("copies", 0, _MOST))


def _lord(line: CsvLine) -> Lord:
    effect = line.word("effect", EFFECTS)
    return Lord(
        line["name"],
        line.word("guild", GUILDS),
        line.within("cost", 0, _MOST),
        line.within("races", 1, len(RACES)),
        line.word("required_race", RACES) if line["required_race"] else None,
        line.number("points"),
        line.within("keys", 0, 1),
        line.word("timing", ("none", "once", "ongoing", "turn")),
        effect,
        line.within("n", 1, _MOST_N[effect]) if effect in _MOST_N else line.within("n", 0, 0) if line["n"] else 0,
        line["power"],
        line["rule"],
    )


def _location(line: CsvLine) -> Location:
    measure: Measure = line.word("measure", get_args(Measure))
    kinds = {"lords_of_guild": GUILDS, "affiliated_of_race": RACES}.get(measure)
    of = line.word("of", kinds) if kinds else None
    return Location(line["name"], line.number("base"), line.number("factor"), measure, of)


SHIPPED: Final = read_components(files(__package__) / "data")
