"""One set of cards and tokens (A1-A4), and the tables derived from it. Elsewhere such a set is called `c`.

Cards go by their names, such as "crab-3" and "Jailer". What a card does is found by its effect or its measure.
"""

from collections import Counter
from dataclasses import astuple, dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Final, get_args

from ...core.components import ComponentSet
from ...formats.card_data import CsvLine, read_lines, revision
from ...text.errors import TableError, quote
from ...text.spelling import fold
from . import cards
from .cards import EFFECTS, GUILDS, KEY, MONSTER, RACES, TURN_EFFECTS, Ally, Location, Lord, Measure, Reward
from .notation import Moves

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
    "draw_locations": cards.MOST_DRAWN,
}
"""The effects that have a number."""
_FIRST_POWERS: Final = 0x67073760
"""The digest of the powers and rewards that stored records were played with, which their revision leaves out."""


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
    return Ally(line.word("race", RACES), line.within("value", 1, cards.MOST_VALUE), line.within("copies", 0, _MOST))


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
