"""The odds of a draw, with unknown pieces counted among the unseen."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from ....core.piles import Odds
from ....core.unknown import UNKNOWN, named_in
from ....core.viewpoints import ALL, Viewpoint, hidden_from
from ..components import MONSTER
from ..state import AbyssState
from . import trails, ways
from .places import Place
from .pool import DECK, DISCARD, ally_signs, pool_of, race_of, read, seen_in_deck


def from_a_pile(held: Sequence[str], pool: Sequence[str]) -> dict[str, Fraction]:
    chances = defaultdict[str, Fraction](Fraction)
    for piece in named_in(held):
        chances[piece] += Fraction(1, len(held))
    for piece in pool if UNKNOWN in held else ():
        chances[piece] += Fraction(held.count(UNKNOWN), len(held) * len(pool))
    return dict(sorted(chances.items()))


def by_the_trail(s: AbyssState, place: Place, viewpoint: Viewpoint, *, doubtful: bool = False) -> dict[str, Fraction]:
    kind, held = trails.kind_of(place), read(s, place)
    in_sight = () if kind == "token" else seen_in_deck(s) if place == DECK else named_in(held)
    chances = defaultdict(Fraction, {card: Fraction(n, len(held)) for card, n in Counter(in_sight).items()})
    if len(in_sight) < len(held):
        trail = trails.as_known(s, kind, viewpoint, doubtful=doubtful)
        for piece, chance in ways.chances(trail, trails.end_of(place)).items():
            chances[piece] += chance * (len(held) - len(in_sight)) / len(held)
    return dict(sorted(chances.items()))


def exploration(s: AbyssState, viewpoint: Viewpoint, *, doubtful: bool) -> Odds:
    """If the newest card is `doubtful`, it may be a monster as well as an ally."""
    deck, rivals = s.deck or s.discard, hidden_from(viewpoint, s.players)  # A16
    council = () if viewpoint == ALL else s.council_unseen
    unseen = [*council, *(ally for rival in rivals for ally in rival.unseen)]
    cards, needed = Counter([*pool_of(s, "card"), *unseen]), ally_signs(s)
    signs = deck.count(UNKNOWN)
    elsewhere = cards.total() - signs if signs else 0
    if signs and "card" in s.trails:
        return Odds(by_the_trail(s, DECK if s.deck else DISCARD, viewpoint, doubtful=doubtful), elsewhere)
    allies_elsewhere = needed.total() + len(unseen) - doubtful
    del needed[UNKNOWN]
    needed.update([*map(race_of, council), *(race for rival in rivals for race in rival.unseen_races)])
    races = Counter(race_of(card) for card in cards.elements() if card != MONSTER)
    # Whole weights over one denominator, since sums of fractions would be most of the cost of a replay.
    whole, weights = 1, Counter[str]()
    if signs:
        # Of the allies that no known race accounts for, `spare` in `free` lie where a monster could lie too.
        spare, free = races.total() - allies_elsewhere, races.total() - needed.total() or 1
        common = lcm(*races.values())
        whole = (cards.total() - allies_elsewhere) * free * common
        shares = {race: spare * (n - needed[race]) * (common // n) for race, n in races.items()}
        weights.update({card: n * signs * shares.get(race_of(card), free * common) for card, n in cards.items()})
    for card in named_in(deck):
        weights[card] += whole
    return Odds({card: Fraction(n, whole * len(deck)) for card, n in sorted(weights.items()) if n}, elsewhere)
