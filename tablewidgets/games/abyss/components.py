"""What a card can say, and one set of cards and tokens with its moves (A1-A5). Elsewhere such a set is called `c`."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import astuple, dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Final, Literal, NamedTuple, TypeAlias, get_args

from ...core.moves import MoveTable
from ...core.unknown import UNKNOWN, is_sign
from ...formats.card_data import CardSource, ComponentSet, read_lines, revision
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
_POWERS: Final[dict[Effect, tuple[str, str]]] = {
    "surcharge": ("ongoing", "A53"),
    "discard": ("once", "A54"),
    "fine": ("once", "A54"),
    "assassinate": ("once", "A55"),
    "hand_limit": ("ongoing", "A56"),
    "lower_threat": ("ongoing", "A57"),
    "steal_token": ("once", "A54"),
    "council_pearls": ("ongoing", "A58"),
    "pearls": ("once", "A46"),
    "income": ("ongoing", "A58"),
    "sell": ("turn", "A59"),
    "shield": ("ongoing", "A52"),
    "extra_turn": ("once", "A60"),
    "take_pile": ("once", "A61"),
    "clear": ("turn", "A59"),
    "second_pile": ("ongoing", "A61"),
    "trade": ("once", "A62"),
    "affiliate_any": ("ongoing", "A63"),
    "replace": ("turn", "A59"),
    "bribe": ("once", "A64"),
    "summon": ("once", "A65"),
    "any_race": ("ongoing", "A53"),
    "discount": ("ongoing", "A53"),
    "scheme": ("once", "A65"),
    "none": ("none", ""),
    "draw_locations": ("once", "A66"),
}
"""When each effect works, and its rule."""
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
    effect: Effect
    n: int
    """The effect's number, or 0 if it has none."""

    @property
    def timing(self) -> str:
        return _POWERS[self.effect][0]

    @property
    def rule(self) -> str:
        return _POWERS[self.effect][1]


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
_MOST_FACTOR: Final = 20
_FACTORS: Final = {
    **dict.fromkeys(("lowest_lord_points", "highest_lord_points", "sum_lowest_affiliated_per_race"), (1, _MOST_FACTOR)),
    "best_rival_location": (1, 1),
    "nothing": (0, 0),
}
"""The least and the most for the measures that cannot cost points. One with no choice has no base either."""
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
        """Records hold this mark, so what it is made from is fixed."""
        lords = [(*astuple(lord)[:7], lord.timing) for lord in self.lord_cards]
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
        tuple(map(read_ally, read_lines(folder / "allies.csv"))),
        tuple(map(read_lord, read_lines(folder / "lords.csv"))),
        tuple(map(read_location, read_lines(folder / "locations.csv"))),
    )


def read_ally(card: CardSource) -> Ally:
    return Ally(card.word("race", RACES), card.within("value", 1, MOST_VALUE), card.within("copies", 1, _MOST, 1))


def read_lord(card: CardSource) -> Lord:
    effect: Effect = card.word("effect", EFFECTS, "none")
    if effect not in _MOST_N:
        card.lacks("n", because="effect")
    return Lord(
        card.title(),
        card.word("guild", GUILDS),
        card.within("cost", 0, _MOST),
        card.within("races", 1, len(RACES)),
        card.word("required_race", RACES) if card.given("required_race") else None,
        card.within("points", 0, _MOST),
        card.within("keys", 0, 1, 0),
        effect,
        card.within("n", 1, _MOST_N[effect]) if effect in _MOST_N else 0,
    )


def read_location(card: CardSource) -> Location:
    measure: Measure = card.word("measure", get_args(Measure))
    if not (kinds := {"lords_of_guild": GUILDS, "affiliated_of_race": RACES}.get(measure)):
        card.lacks("of", because="measure")
    low, high = _FACTORS.get(measure, (-_MOST_FACTOR, _MOST_FACTOR))
    base, factor = card.within("base", 0, _MOST * (low < high), 0), card.within("factor", low, high, min(1, high))
    return Location(card.title(), base, factor, measure, card.word("of", kinds) if kinds else None)


SHIPPED: Final = read_components(files(__package__) / "data")
